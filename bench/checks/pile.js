import { gap } from './geometry.js';

const SKIN = 2; // px of overlap that a soft solver may leave
const MAX_SUNK_SHARE = 0.05;
/** The share of the heap that is bodies. Less means that they hang in the air, or have not fallen. */
const LEAST_PACKING = 0.55;
/** In the median tick, at least this share of the bodies must move. */
const LEAST_MOVING = 0.25;

/** @param {Shape} shape */
const areaOf = ({ circle, w, h }) => w * h * (circle ? Math.PI / 4 : 1);

/** @param {Pile} scene */
export function watchPile({ bodies, width, height }) {
  const last = Float64Array.from(bodies.flatMap(({ x, y }) => [x, y]));
  /** @type {number[]} */
  const movingShares = [];
  /** @param {Float64Array} centres */
  function observe(centres) {
    const moves = (/** @type {number} */ id) => Math.hypot(centres[2 * id] - last[2 * id], centres[2 * id + 1] - last[2 * id + 1]) > 0.01;
    movingShares.push(bodies.filter((_, id) => moves(id)).length / bodies.length);
    last.set(centres);
  }
  function check() {
    const heap = bodies.map((body, id) => ({ ...body, x: last[2 * id], y: last[2 * id + 1] }));
    const escaped = heap.filter(({ x, y }) => !(x > 0 && x < width && y < height)).length;
    const sunk = heap.filter((a) => heap.some((b) => a !== b && gap(a, b) < -SKIN)).length;
    const area = heap.reduce((sum, body) => sum + areaOf(body), 0);
    const meanHeight = heap.reduce((sum, body) => sum + areaOf(body) * (height - body.y), 0) / area;
    const packing = area / (2 * meanHeight * width);
    const moving = movingShares.toSorted((a, b) => a - b)[movingShares.length >> 1];
    const ok = escaped === 0 && sunk <= MAX_SUNK_SHARE * heap.length && packing >= LEAST_PACKING && moving >= LEAST_MOVING;
    return { ok, escaped, sunk, packing, moving };
  }
  return { observe, check };
}
