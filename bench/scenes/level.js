import { createRandom } from './random.js';

// The map is a lattice of closed halls. Each has low blocks on its floor, walkers, crates and one platform.
const TILE = 16;
const HALL = { columns: 96, rows: 8, walkers: 20, crates: 5 };
const BLOCK_SPACING = 16; // tiles
const TICKS = 180;
const PLATFORM = { w: 64, h: 8, speed: 60, ticks: 60, height: 60 };
const BULLET = { w: 6, h: 4, speed: 360, ticks: 40, height: 20, perHall: 0.1 };

/**
 * Each walker turns, and jumps, about every second and a half.
 * @param {Random} random
 * @param {number} id
 * @param {Orders[]} script
 */
function scriptWalker(random, id, script) {
  let [run, letGo] = [random.integer(0, 1) * 2 - 1, -1];
  script.forEach(({ drives }, tick) => {
    const turns = random.integer(0, 89) === 0;
    const jumps = tick > letGo && random.integer(0, 89) === 0;
    if (turns) run = -run;
    if (jumps) letGo = tick + 20;
    if (tick === 0 || turns || jumps || tick === letGo) drives.push({ id, run, jump: tick < letGo });
  });
}

/**
 * A fifth of `n` walkers, with a hall for every twenty.
 * @param {number} n
 * @param {number} seed
 * @returns {Level}
 */
export function generateLevel(n, seed) {
  const random = createRandom(seed);
  const across = Math.ceil(Math.sqrt(n / 5 / HALL.walkers));
  const down = Math.ceil(n / 5 / HALL.walkers / across);
  const [columns, rows] = [across * HALL.columns + 1, down * HALL.rows + 1];
  const tiles = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const isBlock = row % HALL.rows === HALL.rows - 1 && column % BLOCK_SPACING === 0;
      return Number(row % HALL.rows === 0 || column % HALL.columns === 0 || isBlock);
    }),
  );
  const halls = Array.from({ length: across * down }, (_, hall) => ({
    left: (hall % across) * HALL.columns * TILE,
    floor: (Math.floor(hall / across) + 1) * HALL.rows * TILE,
  }));
  const stretches = HALL.columns / BLOCK_SPACING;
  /** The x of a place between two blocks, `tiles` on from the first. @type {(stretch: number, tiles: number) => number} */
  const between = (stretch, tiles) => ((stretch % stretches) * BLOCK_SPACING + tiles) * TILE;

  const platforms = halls.map(({ left, floor }) => {
    const { w, h, speed, height } = PLATFORM;
    return { x: left + between(random.integer(1, stretches - 2), 8), y: floor - height + h / 2, w, h, vx: speed, vy: 0 };
  });
  const walkers = halls.flatMap(({ left, floor }, hall) =>
    Array.from({ length: HALL.walkers }, (_, i) => {
      const rides = i === 0;
      const x = rides ? platforms[hall].x : left + between(i, random.between(2, 11));
      return { x, y: floor - 12 - (rides ? PLATFORM.height : 0), w: 12, h: 24 };
    }),
  );
  const crates = halls.flatMap(({ left, floor }) =>
    Array.from({ length: HALL.crates }, (_, i) => ({ x: left + between(i, 12.5), y: floor - 8, w: 16, h: 16 })),
  );

  /** @type {Orders[]} */
  const script = Array.from({ length: TICKS }, (_, tick) => ({
    drives: [],
    fired: [],
    spent: [],
    platformSpeed: tick > 0 && tick % PLATFORM.ticks === 0 ? PLATFORM.speed * (-1) ** (tick / PLATFORM.ticks) : undefined,
  }));
  walkers.forEach((_, id) => scriptWalker(random, id, script));
  /** @type {Mover[]} */
  const bullets = [];
  script.forEach(({ fired }, tick) => {
    for (let i = 0; i < halls.length * BULLET.perHall; i++) {
      const { left, floor } = halls[random.integer(0, halls.length - 1)];
      const x = left + random.between(2, HALL.columns - 1) * TILE;
      const vx = BULLET.speed * (random.integer(0, 1) * 2 - 1);
      fired.push(bullets.length);
      script[tick + BULLET.ticks]?.spent.push(bullets.length);
      bullets.push({ x, y: floor - BULLET.height, w: BULLET.w, h: BULLET.h, vx, vy: 0 });
    }
  });
  const feel = { dt: 1 / 60, gravity: 1200, runSpeed: 120, jumpHeight: 40 };
  return { ...feel, tileSize: TILE, tiles, walkers, crates, platforms, bullets, script };
}
