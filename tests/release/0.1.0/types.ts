// Names every type of release 0.1.0. It only has to compile.
import { init, Stage, World } from 'footlight';
import type {
  Body, BodyOptions, ChannelResponse, Channels, Contact, ControllerOptions, Kind, Mask, Point, Pointing, Rect, Shape,
  Snapshot, Sprite, StageEvents, Unsubscribe, WorldEvents,
} from 'footlight';
import type { FootlightGame, FootlightGameEventMap, GameState } from 'footlight/game';
import { loadLevel, type Level, type Thing } from 'footlight/tiled';

export async function engine(image: CanvasImageSource, parent: ShadowRoot): Promise<unknown[]> {
  await init(new URL('https://example.com/engine_bg.wasm'));
  const responses: ChannelResponse[] = ['ignore', 'overlap', 'block'];
  const channels: Channels = { coin: { '*': responses[0] } };
  const kinds: Kind[] = ['static', 'kinematic', 'dynamic'];
  const at: Point = [0, 0];
  const mask: Mask = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
  const shapes: Shape[] = [{ box: [1, 1] }, { circle: 1 }, { polygon: [at] }, { mask }];
  const sprite: Sprite = { image, frames: [[0, 0, 1, 1]], fps: 5 };
  const controller: ControllerOptions = { runSpeed: 1, jumpHeight: 1, coyoteTime: 0, jumpBuffer: 0, stepHeight: 0 };
  const options: BodyOptions = { ...shapes[0], at, kind: kinds[0], controller, sprite };
  const world = new World({ gravity: 0, channels });
  const body: Body = world.add(options);
  const bounds: Rect = body.bounds;
  const snapshot: Snapshot = world.snapshot();
  const stage = new Stage({ parent, world, width: 1, height: 1 });
  const stops: Unsubscribe[] = [
    body.on('crush', (event: Contact) => event.other.remove()),
    body.on('pointerenter', (event: Pointing) => event.body.remove()),
    world.on('click', (event: Pointing<Body | null>) => event.body?.remove()),
    world.on('collisionstart', (event: WorldEvents['collisionstart']) => event.normal[0]),
    stage.on('draw', (event: StageEvents['draw']) => event.context.save()),
  ];
  const level: Level = await loadLevel('map.tmx', { read: async (url: URL) => new Uint8Array(url.href.length) });
  const bodies: Body[] = world.addLevel(level, { spawn: (thing: Thing) => (thing.figure === 'tile' ? {} : undefined) });
  return [bounds, snapshot, stops, bodies];
}

export function element(): GameState {
  const game: FootlightGame = document.createElement('footlight-game');
  game.addEventListener('roomcomplete', ({ detail }: FootlightGameEventMap['roomcomplete']) => detail.ticks / 60);
  game.addEventListener('error', (event) => event.message);
  return game.state;
}
