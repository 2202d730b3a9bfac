// The public API of `footlight`. Pixels and seconds, y down, 60 ticks a second.

/** Loads the wasm, once however often it is called. Needs no argument in a browser, a bundler or Node. */
export function init(wasm?: string | URL | BufferSource): Promise<void>;

export type Point = [x: number, y: number];
export type Rect = { left: number; top: number; right: number; bottom: number };
export type ChannelResponse = 'ignore' | 'overlap' | 'block';
/** Profiles by channel: `{ coin: { '*': 'ignore', hero: 'overlap' }, hero: {} }`. */
export type Channels = Record<string, Record<string, ChannelResponse>>;
export type Unsubscribe = () => void;

export type Shape =
  | { box: [width: number, height: number] }
  | { circle: number }
  /** Any simple polygon. The bottom centre of its bounds is put at the feet. */
  | { polygon: Point[] }
  | { mask: Mask };

/** One byte a pixel (non-zero is set), or RGBA as in ImageData (alpha from 128 is set). */
export type Mask = { width: number; height: number; data: Uint8Array | Uint8ClampedArray };

/** Read once, when it is first used. To change one, make another. */
export interface Sprite {
  image: CanvasImageSource;
  /** Source rectangles, which may differ in size. Each is drawn with its bottom centre at the feet. */
  frames?: [x: number, y: number, width: number, height: number][];
  /** Default 10. Frames advance with ticks. Assigning the same sprite again does not restart them. */
  fps?: number;
  /** Default true. One that does not loop stays on its last frame, with an `animationend`. */
  loop?: boolean;
}

/** Changes the picture, and what `pick: 'sprite'` hits, never the collider. */
export interface Look {
  /** 0 to 1. */
  alpha?: number;
  /** A CSS colour, painted over the picture's own pixels: 'white' is a flash, and '#f008' a blush. */
  tint?: string;
  /** About the feet, as `angle` is. */
  scale?: number | Point;
  /** Radians, clockwise. */
  angle?: number;
  offset?: Point;
}

export interface ControllerOptions {
  /** px/s. Default 240. */
  runSpeed?: number;
  /** px, with jump held throughout. Default 108. */
  jumpHeight?: number;
  /** Seconds. Default 0.1, both. */
  coyoteTime?: number;
  jumpBuffer?: number;
  /** The highest ledge that it walks onto, in px. Default 4. */
  stepHeight?: number;
  /** px/s², to speed up and to brake. By default it reaches `runSpeed` in 5 ticks, or 7 in the air. Low values are ice. */
  acceleration?: number;
  airAcceleration?: number;
  /** Further jumps before landing. Default 0. */
  airJumps?: number;
  /** px/s. No limit by default. */
  maxFall?: number;
  /** px/s: the fastest fall while pressing into a wall. */
  wallSlide?: number;
  /** px/s away from the wall, and up: both positive. Without it there is no wall jump. */
  wallJump?: Point;
  /** Whether a jump keeps the sideways speed of the ground. Default false. */
  momentum?: boolean;
  /** px/s on a ladder. Default 120. */
  climbSpeed?: number;
}

export type Kind = 'static' | 'kinematic' | 'dynamic';

/** With a sprite and no shape, the collider is the current frame's box. */
export type BodyOptions = (Shape | { sprite: Sprite }) & {
  /** The feet. */
  at: Point;
  /** Default 'dynamic'. */
  kind?: Kind;
  /** Default 'default'. */
  channel?: string;
  velocity?: Point;
  gravityScale?: number;
  /** 0 to 1. Default 0. */
  bounce?: number;
  oneWay?: boolean;
  pushable?: boolean;
  controller?: ControllerOptions;
  /** Higher is in front, for drawing and picking. Default 0. */
  layer?: number;
  /** A body with neither colour nor sprite is drawn only as a debug outline. */
  color?: string;
  sprite?: Sprite;
  flipX?: boolean;
  /** A controller that overlaps it can climb it, and stand on its top. */
  ladder?: boolean;
  /** px/s at which its top carries what stands on it: a conveyor. */
  surfaceSpeed?: number;
  /** px/s² by which its sideways speed runs down while it is grounded. Default 0. */
  friction?: number;
  /** It moves, flips, is drawn and is removed with this body, in the same tick. `at` is then from the parent's feet. */
  parent?: Body;
  /**
   * What the pointer hits, if not the collider. 'sprite' is the opaque pixels of the present frame, as drawn;
   * where the browser refuses or scrambles them, it is the frame's box.
   */
  pick?: 'sprite' | Shape;
  look?: Look;
  /** The game's own JSON data, of which the body gets a copy. It is part of snapshots and saves. */
  data?: unknown;
};

/** A channel skips what it ignores. `only` lists the channels that count. */
export type Filter = string | { channel?: string; only?: string[]; except?: Body };

/** On a body's listener, `body` is that body. On the world's, each pair comes once. */
export type Contact = { body: Body; other: Body; tick: number };
export type Pointing<B = Body> = { body: B; x: number; y: number };

export interface WorldEvents {
  /** `normal` is a unit vector that points from `other` toward `body`. `time` is how far into the tick they met, from 0 to 1. */
  collisionstart: Contact & { point: Point; normal: Point; time: number };
  collisionend: Contact;
  crush: Contact;
  animationend: { body: Body };
  pointerenter: Pointing;
  pointerleave: Pointing;
  pointerdown: Pointing<Body | null>;
  pointerup: Pointing<Body | null>;
  click: Pointing<Body | null>;
}

/** One handle per body, so `===` and Map keys work. It stays readable after removal. */
export interface Body {
  /** Counts up from 0 in the order of adding. Only `restore` and `load` free one. */
  readonly id: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  kind: Kind;
  channel: string;
  gravityScale: number;
  layer: number;
  color?: string;
  sprite?: Sprite;
  flipX: boolean;
  bounce: number;
  /** Assigning changes the fields that are given, and `undefined` takes the controller away. */
  controller?: ControllerOptions;
  /** Assigning replaces all of it. Assigning one of its fields changes that one. */
  look: Look;
  // So that a game can read its own fields without a cast.
  data: any;
  /** Which of the sprite's frames shows, from 0. */
  readonly frame: number;
  readonly climbing: boolean;
  /** -1 or 1 while it touches a wall on that side, else 0. */
  readonly wall: number;
  readonly bounds: Rect;
  readonly grounded: boolean;
  /** What it stands on. */
  readonly ground: Body | null;
  /** As of the last tick. `inside` is false where the two only touch. */
  contacts(): { other: Body; normal: Point; inside: boolean }[];
  readonly removed: boolean;
  /** What is held down, until the next call. Needs `controller`. `run` is -1 to 1, and `climb` -1 (up) to 1. */
  drive(input: { run?: number; jump?: boolean; drop?: boolean; climb?: number }): void;
  /** Sets the velocity, and keeps the controller from braking or steering it for `seconds` (0.25): a dash, a knock-back. */
  launch(vx: number, vy: number, seconds?: number): void;
  /** A kinematic body arrives there in the next tick, carrying and pushing, and then stops: for tweens. */
  moveTo(x: number, y: number): void;
  /** Whether this shape, at its feet, would be clear of blockers: room to stand up. */
  fits(shape: Shape): boolean;
  setShape(shape: Shape): void;
  /** Clears the pixels of a mask whose centres lie in this circle, in world coordinates. */
  carve(x: number, y: number, radius: number): void;
  /** Does nothing the second time. */
  remove(): void;
  on<K extends keyof WorldEvents>(type: K, listener: (event: WorldEvents[K]) => void): Unsubscribe;
}

/** Opaque and in memory only: for undo and rollback, not for storing. */
export interface Snapshot {
  readonly tick: number;
  /** Frees it now, as a rollback loop needs to. */
  free(): void;
}

/** Needs no DOM. */
export class World {
  constructor(options?: {
    /** Downward, in px/s². Default 1800. */
    gravity?: number;
    /** Declares channels and their profiles. */
    channels?: Channels;
    /** No gravity, ground or carrying, and all four directions behave alike. `climb` steers up and down. */
    topDown?: boolean;
  });
  gravity: number;
  readonly tick: number;
  /** Declares or redeclares these channels, from the next tick. Others keep their profiles. */
  declareChannels(channels: Channels): void;
  add(options: BodyOptions): Body;
  /**
   * Adds the level's ground, on the channel `terrain`. A Stage on this world draws the level. `spawn` sees
   * each object, and each tile that has a class, properties or a role, or is in one of `layers`. What it returns
   * becomes a body that takes over the thing's picture, with its feet and box as defaults. Returns the ground, then those bodies.
   */
  addLevel(
    level: import('./tiled.js').Level,
    options?: { spawn?(thing: import('./tiled.js').Thing): Partial<BodyOptions> | undefined; layers?: string[] },
  ): Body[];
  /** Changes a cell of a level's tile layer, both ground and picture. `gid` is 0 for empty, or a tile that the map has in that layer. */
  setTile(layer: string, column: number, row: number, gid: number): void;
  body(id: number): Body | undefined;
  /** Runs the listeners after each tick. Changes made between ticks raise their events in the next. */
  step(ticks?: number): void;
  on<K extends keyof WorldEvents>(type: K, listener: (event: WorldEvents[K]) => void): Unsubscribe;

  /** Where the pointer is, and its button. A Stage sets both. Each change of the button is queued with its point. */
  pointer: Point | null;
  pointerDown: boolean;
  readonly hovered: Body | null;
  /** Queries see the world as it is now, with no step needed. */
  pick(x: number, y: number): Body | null;
  query(area: Rect, filter?: Filter): Body[];
  raycast(from: Point, to: Point, filter?: Filter): { body: Body; point: Point; normal: Point } | null;

  /** For crowds, as copies: id, x, y for each body that is not static. */
  positions(): Float64Array;
  /** For the last tick: 1 (start) or 0 (end), lower id, higher id. */
  contactEvents(): Uint32Array;

  snapshot(): Snapshot;
  /** Rewinds ids, contacts and hover too, with no events. Handles to bodies in the snapshot work again; others stay removed. */
  restore(snapshot: Snapshot): void;
  /** The whole simulation, without pictures or listeners, in a versioned format that later releases read. */
  save(): Uint8Array;
  /**
   * Replaces this world's state. It then runs exactly as the saved one does. Damaged bytes throw, and change nothing.
   * A body whose id is in both keeps its handle, its listeners and, if the frames are the same, its sprite.
   */
  load(bytes: Uint8Array): void;
  /** Equal for equal simulation states. */
  hash(): string;
  destroy(): void;
}

export interface StageEvents {
  /** Before each tick. */
  update: { tick: number };
  /** Before and after the world is drawn, with the camera's transform set. */
  drawbackground: { context: CanvasRenderingContext2D };
  draw: { context: CanvasRenderingContext2D };
  /** After `draw`, in view pixels, whatever the camera does. */
  drawhud: { context: CanvasRenderingContext2D };
  /** The secondary button. While this has a listener, the browser's menu stays shut. */
  contextclick: Pointing<Body | null>;
  /** The world's, passed on. */
  pointerdown: Pointing<Body | null>;
  pointerup: Pointing<Body | null>;
  click: Pointing<Body | null>;
}

export interface Follow {
  /** The camera shows nothing outside this. */
  within?: Rect;
  /** How many seconds it lags behind. Default 0. */
  smooth?: number;
  /** From the feet to the point that is kept in the middle. */
  offset?: Point;
}

/** A canvas that steps and draws a world, and feeds it the pointer. It starts at once. */
export class Stage {
  constructor(options: {
    /** One of the two. A canvas of the page's own keeps its CSS size, and stays after `destroy`. */
    parent?: Element | ShadowRoot;
    canvas?: HTMLCanvasElement;
    world: World;
    /** The view, in world pixels at zoom 1. It fills the canvas's content box, letterboxed. */
    width: number;
    height: number;
    background?: string;
    pixelArt?: boolean;
    debug?: boolean;
    /** Codes kept from scrolling the page while it has focus. Default: the arrows and Space. */
    captureKeys?: string[];
  });
  world: World;
  /** A finger scrolls the page until the stage has focus. */
  readonly canvas: HTMLCanvasElement;
  /** `x` and `y` are the world point at the view's top left. Default 0, 0, zoom 1. */
  readonly camera: {
    x: number;
    y: number;
    zoom: number;
    /** A `Rect` alone is `within`. */
    follow(body: Body | null, options?: Rect | Follow): void;
    /** Dies away over `seconds`, and leaves `x` and `y` as they are. It does nothing for a player who asks for reduced motion. */
    shake(px: number, seconds: number): void;
    /** The world point under a point of the page. */
    toWorld(clientX: number, clientY: number): Point;
  };
  /** Every finger or button that is down, in view pixels: for on-screen controls. */
  readonly pointers: { id: number; x: number; y: number }[];
  /** The first standard pad, by the standard's own indices. */
  readonly gamepad: { readonly axes: number[]; isDown(button: number): boolean; wasPressed(button: number): boolean };
  /** Its feet as this frame draws them. */
  drawnAt(body: Body): Point;
  /** By `KeyboardEvent.code`. */
  readonly keys: { isDown(code: string): boolean; wasPressed(code: string): boolean };
  debug: boolean;
  on<K extends keyof StageEvents>(type: K, listener: (event: StageEvents[K]) => void): Unsubscribe;
  /** Draws one frame now. While paused, that is the present state, not interpolated. */
  render(): void;
  pause(): void;
  resume(): void;
  destroy(): void;
}
