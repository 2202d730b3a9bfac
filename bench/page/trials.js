// How each scene drives an adapter. Only `step` is timed; `observe` and `check` are not.
import { checkCrowd } from '../checks/crowd.js';
import { checkDraw } from '../checks/draw.js';
import { watchLevel } from '../checks/level.js';
import { checkPick } from '../checks/pick.js';
import { watchPile } from '../checks/pile.js';
import { watchRain } from '../checks/rain.js';
import { generateCrowd } from '../scenes/crowd.js';
import { generateDraw } from '../scenes/draw.js';
import { generateLevel } from '../scenes/level.js';
import { generatePick } from '../scenes/pick.js';
import { generatePile } from '../scenes/pile.js';
import { generateRain } from '../scenes/rain.js';

/** @type {Trial<Crowd, CrowdAdapter>} */
export const crowd = {
  generate: generateCrowd,
  async open(start, scene) {
    const world = await start(scene);
    /** @type {PairEvents[]} */
    const log = [];
    /** @type {number[]} */
    let begins = [];
    /** @type {number[]} */
    let ends = [];
    /** @type {PairListener} */
    const begin = (a, b) => void begins.push(a, b);
    /** @type {PairListener} */
    const end = (a, b) => void ends.push(a, b);
    return {
      steps: scene.ticks,
      step() {
        begins = [];
        ends = [];
        world.tick(begin, end);
      },
      observe: () => log.push({ begins, ends }),
      check: () => checkCrowd(scene, log, world.lag ?? 0),
    };
  },
};

/**
 * A scene in which bodies fall, and only their centres are read.
 * @template {Rain | Pile} Scene
 * @param {(n: number, seed: number) => Scene} generate
 * @param {(scene: Scene) => { observe(centres: Float64Array): void, check: Run['check'] }} watch
 * @returns {Trial<Scene, Adapter<[Scene], { tick(centres: Float64Array): void }>>}
 */
const falling = (generate, watch) => ({
  generate,
  async open(start, scene) {
    const world = await start(scene);
    const centres = new Float64Array(2 * scene.bodies.length);
    const watcher = watch(scene);
    return {
      steps: scene.ticks,
      step: () => world.tick(centres),
      observe: () => watcher.observe(centres),
      check: watcher.check,
    };
  },
});

export const rain = falling(generateRain, watchRain);
export const pile = falling(generatePile, watchPile);

/** @type {Trial<Level, LevelAdapter>} */
export const level = {
  generate: generateLevel,
  async open(start, scene) {
    const world = await start(scene);
    const centres = new Float64Array(2 * (scene.walkers.length + scene.crates.length));
    const watcher = watchLevel(scene);
    /** @type {Set<number>} */
    const flying = new Set();
    /** @type {number[]} */
    const hits = [];
    /** @param {number} bullet */
    const hit = (bullet) => void hits.push(bullet);
    let tick = 0;
    return {
      steps: scene.script.length,
      step() {
        // Only the warm-up runs past the end of the script.
        const { drives, fired, spent, platformSpeed } = scene.script[tick % scene.script.length];
        for (const { id, run, jump } of drives) world.drive(id, run, jump);
        if (platformSpeed !== undefined) world.steerPlatforms(platformSpeed);
        for (const bullet of [...hits.splice(0), ...spent]) if (flying.delete(bullet)) world.remove(bullet);
        for (const bullet of tick++ < scene.script.length ? fired : []) {
          world.fire(bullet);
          flying.add(bullet);
        }
        world.tick(centres, hit);
      },
      observe: () => watcher.observe(centres, hits),
      check: watcher.check,
    };
  },
};

/** @type {Trial<Picking, PickAdapter>} */
export const pick = {
  generate: generatePick,
  async open(start, scene) {
    const world = await start({ width: scene.width, height: scene.height, shapes: scene.shapes });
    const { points } = scene;
    const answers = new Int32Array(points.length);
    return {
      steps: 6,
      settlingSteps: 1,
      operationsPerStep: points.length,
      step() {
        for (let i = 0; i < points.length; i++) answers[i] = world.pick(points[i].x, points[i].y);
      },
      check: () => checkPick(scene, answers),
    };
  },
};

/** @type {Trial<Drawing, DrawAdapter>} */
export const draw = {
  generate: generateDraw,
  async open(start, scene) {
    const { width, height, pixels } = scene.atlas;
    const atlas = await createImageBitmap(new ImageData(pixels, width, height));
    const canvas = Object.assign(document.createElement('canvas'), { width: scene.width, height: scene.height });
    // Fixed here so that every contender meets the same rasteriser; reading a pixel forces it to finish.
    const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!context) throw new Error('the canvas has no 2D context');
    const world = await start(scene, canvas, atlas);
    return {
      steps: scene.ticks,
      step() {
        world.tick();
        context.getImageData(0, 0, 1, 1);
      },
      check: () => checkDraw(scene, context.getImageData(0, 0, scene.width, scene.height).data),
    };
  },
};
