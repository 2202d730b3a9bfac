import { gap } from './geometry.js';

const SKIN = 2; // px of overlap with a tile that does not count as being inside it
const MAX_STUCK_SHARE = 0.005;
/** Blocks and crates hold walkers up, so they cover only some of what a free run would. */
const RUN_SHARE = [0.6, 1.05];
/** Of the height of all the jumps that were asked for. Some are asked for in the air, or under a platform. */
const RISE_SHARE = [0.6, 1.1];
/** Engines differ on whether they test before or after the tick's move, and on a graze. */
const HIT_SLACK_TICKS = 2;
const LEAST_RIGHT_BULLETS = 0.95;

/**
 * @param {Level} scene
 * @param {Shape} shape
 * @param {number} skin
 */
function isInTile({ tiles, tileSize }, { x, y, w, h }, skin) {
  const cell = (/** @type {number} */ at) => Math.floor(at / tileSize);
  for (let row = cell(y - h / 2 + skin); row <= cell(y + h / 2 - skin); row++) {
    for (let column = cell(x - w / 2 + skin); column <= cell(x + w / 2 - skin); column++) {
      if (tiles[row]?.[column] !== 0) return true;
    }
  }
  return false;
}

/** @param {Level} scene */
export function watchLevel(scene) {
  const { walkers, crates, bullets, script, dt } = scene;
  const bodies = [...walkers, ...crates].map((body) => ({ ...body }));
  const moved = bodies.slice(0, walkers.length);
  /** By the engine's own positions, the tick in which each bullet hits, and the one that it reported. */
  const [due, reported] = [bullets.map(() => Infinity), bullets.map(() => Infinity)];
  /** @type {Map<number, Mover>} */
  const flying = new Map();
  let [tick, run, rise, pushed] = [0, 0, 0, 0];

  /**
   * @param {Float64Array} centres
   * @param {number[]} hits
   */
  function observe(centres, hits) {
    bodies.forEach((body, id) => {
      const [x, y] = [centres[2 * id], centres[2 * id + 1]];
      if (id < walkers.length) [run, rise] = [run + Math.abs(x - body.x), rise + Math.max(body.y - y, 0)];
      else pushed += Math.abs(x - body.x);
      [body.x, body.y] = [x, y];
    });
    for (const id of script[tick].spent) flying.delete(id);
    for (const id of script[tick].fired) flying.set(id, { ...bullets[id] });
    for (const [id, bullet] of flying) {
      bullet.x += bullet.vx * dt;
      const meets = (/** @type {Shape} */ walker) => Math.abs(walker.y - bullet.y) < walker.h && gap(bullet, walker) <= 0;
      if (isInTile(scene, bullet, 0) || moved.some(meets)) {
        due[id] = tick;
        flying.delete(id);
      }
    }
    for (const id of hits) reported[id] = Math.min(reported[id], tick);
    tick++;
  }

  function check() {
    const stuck = bodies.filter((body) => isInTile(scene, body, SKIN)).length;
    const presses = walkers.map(() => false);
    let jumps = 0;
    for (const { id, jump } of script.flatMap(({ drives }) => drives)) {
      jumps += Number(jump && !presses[id]);
      presses[id] = jump;
    }
    const runShare = run / (walkers.length * scene.runSpeed * dt * tick);
    const riseShare = rise / (jumps * scene.jumpHeight);
    const isRight = (/** @type {number} */ id) => due[id] === reported[id] || Math.abs(due[id] - reported[id]) <= HIT_SLACK_TICKS;
    const rightBullets = bullets.filter((_, id) => isRight(id)).length / bullets.length;
    /** @type {(value: number, range: number[]) => boolean} */
    const within = (value, [least, most]) => value >= least && value <= most;
    const ok =
      stuck <= MAX_STUCK_SHARE * bodies.length &&
      within(runShare, RUN_SHARE) &&
      within(riseShare, RISE_SHARE) &&
      pushed > crates.length * scene.tileSize &&
      rightBullets >= LEAST_RIGHT_BULLETS;
    return { ok, stuck, runShare, riseShare, crateTravel: pushed / crates.length, rightBullets };
  }
  return { observe, check };
}
