import { createRandom } from './random.js';
import { randomShape } from './shapes.js';

const SPACING = 36; // px; more than the largest body, so that none starts inside another
const WALL = 64;

/**
 * A tenth of `n` bodies, in loose rows above a pit. The top row lands as the scene ends.
 * @param {number} n
 * @param {number} seed
 * @returns {Pile}
 */
export function generatePile(n, seed) {
  const random = createRandom(seed);
  const count = Math.ceil(n / 10);
  const columns = Math.ceil(Math.sqrt(count) * 0.8);
  const [width, height] = [columns * SPACING, (Math.ceil(count / columns) + 1) * SPACING];
  const bodies = Array.from({ length: count }, (_, id) => ({
    ...randomShape(random),
    x: ((id % columns) + 0.5) * SPACING + random.between(-1.5, 1.5),
    y: height - (Math.floor(id / columns) + 1) * SPACING,
    vx: random.between(-30, 30),
    vy: 0,
  }));
  const solids = [
    { x: width / 2, y: height + WALL / 2, w: width + 2 * WALL, h: WALL },
    { x: -WALL / 2, y: 0, w: WALL, h: 2 * height },
    { x: width + WALL / 2, y: 0, w: WALL, h: 2 * height },
  ];
  return { dt: 1 / 60, ticks: 120, gravity: 600, width, height, solids, bodies };
}
