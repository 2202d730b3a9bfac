// The scenes, and what an adapter does with each. An adapter is a module that exports one async
// function for each scene that it supports. It must not change the scene.
//
// Pixels, y down. `x, y` is a shape's centre and `w, h` its full size. Ids are array indices.

type Shape = { circle?: boolean; x: number; y: number; w: number; h: number };
type Mover = Shape & { vx: number; vy: number };
type Area = { width: number; height: number };
type Random = ReturnType<typeof import('./scenes/random.js').createRandom>;
type Adapter<Inputs extends unknown[], Running> = (...inputs: Inputs) => Promise<Running>;

/** Channels a and b meet if `masks[a] & (1 << b)`. Bodies may leave the area. */
type Crowd = Area & { dt: number; ticks: number; masks: number[]; bodies: (Mover & { channel: number })[] };
/** Takes the two ids in either order. */
type PairListener = (a: number, b: number) => void;
type PairEvents = { begins: number[]; ends: number[] };
/** `lag` is 1 if events describe the positions before the tick's move, not after it. */
type CrowdAdapter = Adapter<[Crowd], { lag?: 0 | 1; tick(begin: PairListener, end: PairListener): void }>;

/** Bodies bounce off solids and ignore each other. */
type Rain = Area & { dt: number; ticks: number; gravity: number; restitution: number; solids: Shape[]; bodies: Mover[] };
/** A tick writes each body's centre as x0, y0, x1, y1, ... */
type RainAdapter = Adapter<[Rain], { tick(centres: Float64Array): void }>;

/** Bodies block one another, with no bounce and no friction. The pit's floor is at `height`. */
type Pile = Area & { dt: number; ticks: number; gravity: number; solids: Shape[]; bodies: Mover[] };
type PileAdapter = Adapter<[Pile], { tick(centres: Float64Array): void }>;

/** What the game does before a tick. `fired` and `spent` are bullets. */
type Orders = { drives: { id: number; run: number; jump: boolean }[]; fired: number[]; spent: number[]; platformSpeed?: number };
/** A tile is 1 if it is solid. Walkers pass one another and push crates. Bullets meet walkers and tiles, and stop nothing. */
type Level = {
  dt: number; gravity: number; runSpeed: number; jumpHeight: number; tileSize: number; tiles: number[][];
  walkers: Shape[]; crates: Shape[]; platforms: Mover[]; bullets: Mover[]; script: Orders[];
};
type LevelAdapter = Adapter<[Level], {
  /** What a walker holds until the next call. */
  drive(walker: number, run: number, jump: boolean): void;
  steerPlatforms(speed: number): void;
  fire(bullet: number): void;
  remove(bullet: number): void;
  /** Writes the centres of the walkers and then the crates, and tells of each bullet that has hit something. */
  tick(centres: Float64Array, hit: (bullet: number) => void): void;
}>;

type Picking = Area & { shapes: Shape[]; points: { x: number; y: number }[] };
/** Gives the id of the shape at a point that has the greatest bottom y, the later on a tie, or -1. */
type PickAdapter = Adapter<[Omit<Picking, 'points'>], { pick(x: number, y: number): number }>;

type Sprite = { left: number; top: number; dx: number; dy: number; frame: number };
type Atlas = Area & { frames: number; pixels: Uint8ClampedArray<ArrayBuffer> };
type Drawing = Area & { ticks: number; size: number; atlas: Atlas; sprites: Sprite[] };
/** A tick adds dx, dy to left, top, modulo the area, clears to black, and draws by rising top, then id. */
type DrawAdapter = Adapter<[Drawing, HTMLCanvasElement, ImageBitmap], { tick(): void }>;

/** A scene under way. Only `step` is timed. */
type Run = {
  steps: number;
  settlingSteps?: number;
  operationsPerStep?: number;
  step(): void;
  observe?(): void;
  check(): { ok: boolean } & Record<string, number | boolean>;
};
type Trial<Scene, Start> = { generate(n: number, seed: number): Scene; open(start: Start, scene: Scene): Promise<Run> };

type Task = { scene: string; n: number; seed: number };
/** A result is `slow` when a step takes so long that the run is dropped unchecked. */
type Timing = {
  adapter: string;
  status?: 'ok' | 'wrong' | 'slow' | 'error';
  error?: string;
  ms?: number;
  roundsMs?: number[];
  setupMs?: number;
  check?: Record<string, number | boolean>;
};
