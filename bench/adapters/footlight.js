// Footlight, through the public API of the built package.
import { Stage, World, init } from 'footlight';
import { loadLevel } from 'footlight/tiled';
import { bodyOf, crowdWorld, pileWorld, rainWorld, stepAndRead } from './shared/footlight-worlds.js';

/** @type {CrowdAdapter} */
export async function crowd(scene) {
  await init();
  const world = crowdWorld(scene);
  return {
    tick(begin, end) {
      world.step();
      const events = world.contactEvents();
      for (let i = 0; i < events.length; i += 3) (events[i] ? begin : end)(events[i + 1], events[i + 2]);
    },
  };
}

/** @type {RainAdapter} */
export async function rain(scene) {
  await init();
  return { tick: stepAndRead(rainWorld(scene), scene.bodies) };
}

/** @type {PileAdapter} */
export async function pile(scene) {
  await init();
  return { tick: stepAndRead(pileWorld(scene, false), scene.bodies) };
}

/**
 * The tiles as a Tiled map, read as a game would read it.
 * @param {Level} scene
 */
function loadTiles({ tiles, tileSize }) {
  const size = { width: tiles[0].length, height: tiles.length, tilewidth: tileSize, tileheight: tileSize };
  const tilesets = [{ firstgid: 1, source: '/tests/level/fixtures/tiles.tsx' }];
  const map = JSON.stringify({ ...size, tilesets, layers: [{ type: 'tilelayer', name: 'ground', data: tiles.flat() }] });
  /** @param {URL} url */
  const read = async (url) => new Uint8Array(await (url.pathname === '/map' ? new Response(map) : await fetch(url)).arrayBuffer());
  return loadLevel('/map', { read });
}

/** @type {LevelAdapter} */
export async function level(scene) {
  await init();
  const { gravity, runSpeed, jumpHeight } = scene;
  const world = new World({
    gravity,
    channels: { walker: { walker: 'ignore' }, bullet: { '*': 'ignore', walker: 'overlap', terrain: 'overlap' } },
  });
  const walkers = scene.walkers.map((spec) => world.add({ ...bodyOf(spec), channel: 'walker', controller: { runSpeed, jumpHeight } }));
  for (const spec of scene.crates) world.add({ ...bodyOf(spec), pushable: true });
  const platforms = scene.platforms.map((spec) => world.add({ ...bodyOf(spec), kind: 'kinematic', velocity: [spec.vx, 0] }));
  world.addLevel(await loadTiles(scene));
  const step = stepAndRead(world, [...scene.walkers, ...scene.crates]);
  /** @type {import('footlight').Body[]} */
  const bullets = [];
  // Bullets are fired in order, so their bodies' ids are too.
  let firstBullet = Infinity;
  return {
    drive: (id, run, jump) => walkers[id].drive({ run, jump }),
    steerPlatforms: (speed) => platforms.forEach((platform) => (platform.vx = speed)),
    fire(id) {
      const spec = scene.bullets[id];
      bullets[id] = world.add({ ...bodyOf(spec), kind: 'kinematic', channel: 'bullet', velocity: [spec.vx, 0] });
      firstBullet = bullets[0].id;
    },
    remove: (id) => bullets[id].remove(),
    tick(centres, hit) {
      step(centres);
      const events = world.contactEvents();
      for (let i = 0; i < events.length; i += 3) if (events[i] && events[i + 2] >= firstBullet) hit(events[i + 2] - firstBullet);
    },
  };
}

/** @type {PickAdapter} */
export async function pick({ shapes }) {
  await init();
  const world = new World();
  for (const shape of shapes) world.add({ ...bodyOf(shape), kind: 'static' });
  return { pick: (x, y) => world.pick(x, y)?.id ?? -1 };
}

/** @type {DrawAdapter} */
export async function draw({ width, height, size, sprites, atlas: { frames } }, canvas, image) {
  await init();
  const world = new World({ channels: { default: { '*': 'ignore' } } });
  /** @type {import('footlight').Sprite[]} */
  const looks = Array.from({ length: frames }, (_, frame) => ({ image, frames: [[frame * size, 0, size, size]] }));
  const movers = sprites.map(({ left, top, dx, dy, frame }) => {
    const body = world.add({
      sprite: looks[frame],
      at: [left + size / 2, top + size],
      kind: 'kinematic',
      velocity: [60 * dx, 60 * dy],
    });
    return { body, left, top, dx, dy };
  });
  // A stage takes its resolution from the canvas's place in the page.
  canvas.style.cssText = `position: fixed; left: 0; top: 0; width: ${width}px; height: ${height}px; visibility: hidden`;
  document.body.append(canvas);
  const stage = new Stage({ canvas, world, width, height, background: '#000', pixelArt: true });
  stage.pause();
  return {
    tick() {
      world.step();
      for (const mover of movers) {
        const [left, top] = [mover.left + mover.dx, mover.top + mover.dy];
        mover.left = (left + width) % width;
        mover.top = (top + height) % height;
        if (mover.left !== left) mover.body.x = mover.left + size / 2;
        if (mover.top !== top) mover.body.y = mover.top + size;
      }
      stage.render();
    },
  };
}
