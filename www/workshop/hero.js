// The stagehand in pixels, and the keys that drive him.
import { COLORS, picture } from './look.js';

const PIXEL = 2;
const CELL = { width: 32, height: 48 };

/** @type {Record<string, string>} */
const INKS = {
  c: COLORS.lamp,
  d: COLORS.beads,
  f: COLORS.paper,
  e: COLORS.ink,
  s: COLORS.velvet,
  j: '#3E8F99',
  k: '#2A6570',
  l: COLORS.wood,
};

const HEAD = [
  '.....cccccc.....',
  '...cccccccccc...',
  '..cccccccccccc..',
  '..cccccccccccc..',
  '..dddddddddddd..',
  '...llffffffddd..',
  '...llffeffef....',
  '...lfffeffef....',
  '...fffffffff....',
  '....ffffsff.....',
];
const CHEST = [
  '...sssssssss....',
  '..ssssssssss....',
  '..ssjjjjjjjj....',
  '..skjjjjcjjjk...',
  '...kjjjjjjjjk...',
  '...fjjjjcjjjf...',
  '....jjjjjjjj....',
  '....kkkkkkkk....',
];
const CHEST_IN_WIND = [
  'ss.sssssssss....',
  '.sssssssssss....',
  '....jjjjjjjj.ff.',
  '..kkjjjjcjjjkk..',
  '.ff.jjjjjjjj....',
  ...CHEST.slice(6),
  '....kkkkkkkk....',
];
const TOGETHER = [...Array(4).fill('.....kk..kk.....'), '.....lll.lll....', '.....lll.lll....'];
const APART = ['....kkk..kkk....', '..kkkk....kk....', 'lllk......kkk.l.', 'll.........klll.', '...........lll..'];
const PASSING = ['.....kkkkk......', '....kkk.kk......', '...lll..kk......', '...ll...kk......', '........lll.....', '........lll.....'];
const TUCKED = ['...kkkk..kkkk...', '..lll......lll..', '..ll.......lll..'];

const POSES = [
  [...HEAD, ...CHEST, ...TOGETHER],
  [...HEAD, ...CHEST, ...TOGETHER.slice(1)],
  [...HEAD, ...CHEST_IN_WIND, ...APART],
  [...HEAD, ...CHEST_IN_WIND, ...PASSING],
  [...HEAD, ...CHEST_IN_WIND, ...TUCKED],
];

const image = picture(POSES.length * CELL.width, CELL.height, (context) => {
  POSES.forEach((rows, pose) => {
    rows.forEach((row, y) => {
      [...row].forEach((ink, x) => {
        context.fillStyle = INKS[ink] ?? 'transparent';
        context.fillRect(pose * CELL.width + x * PIXEL, y * PIXEL, PIXEL, PIXEL);
      });
    });
  });
});

/**
 * Frames differ in height, so a collider that follows them can be seen to.
 * @param {number} fps
 * @param {number[]} poses
 * @returns {import('footlight').Sprite}
 */
function animation(fps, poses) {
  return { image, fps, frames: poses.map((pose) => [pose * CELL.width, 0, CELL.width, POSES[pose].length * PIXEL]) };
}

export const STANDING = animation(2, [0, 1]);
const RUNNING = animation(9, [2, 3]);
const LEAPING = animation(1, [4]);

/**
 * @param {import('footlight').Body} hero
 * @param {import('footlight').Stage['keys']} keys
 * @param {{ upClimbs?: boolean, topDown?: boolean }} scene
 */
export function driveHero(hero, keys, { upClimbs, topDown }) {
  /** @param {string[]} codes */
  const held = (...codes) => codes.some((code) => keys.isDown(code) || keys.wasPressed(code));
  const run = Number(held('ArrowRight', 'KeyD')) - Number(held('ArrowLeft', 'KeyA'));
  const [up, down, jump] = [held('ArrowUp', 'KeyW'), held('ArrowDown', 'KeyS'), held('Space')];
  const climb = upClimbs ? Number(down) - Number(up) : 0;
  hero.drive(upClimbs ? { run, jump, climb } : { run, jump: jump || up, drop: down });
  if (run !== 0) hero.flipX = run < 0;
  if (!hero.grounded && !hero.climbing && !topDown) hero.sprite = LEAPING;
  else hero.sprite = run || climb ? RUNNING : STANDING;
}
