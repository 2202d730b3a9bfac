// Scenes about dynamic bodies that meet each other and the floor.
import { COLORS, paintLine } from '../look.js';
import { FLOOR } from '../rig.js';

/** @import { Scene } from '../rig.js' */

/** @type {Scene} */
export const stacks = {
  name: 'stacks',
  title: 'Stacks',
  about: 'Ten crates of 32 px come to rest with no sinking and no jitter. Click a crate to take it away, or the backdrop to drop another.',
  channels: { hero: {}, prop: {} },
  build(rig) {
    rig.room();
    const tower = Array.from({ length: 10 }, (_, i) => rig.crate([220 + 5 * Math.sin(2 * i), FLOOR - 20 - 42 * i]));
    for (let row = 0; row < 4; row++) {
      for (let i = 0; i < 4 - row; i++) rig.crate([400 + 20 * row + 40 * i, FLOOR - 60 - 70 * row]);
    }
    rig.hero([80, FLOOR]);
    rig.on('pointerdown', ({ body, x, y }) => {
      if (body?.channel === 'prop') body.remove();
      else if (!body && y < FLOOR) rig.crate([x, y + 16]);
    });
    rig.eachTick(() => {
      const left = tower.filter((crate) => !crate.removed);
      const height = FLOOR - Math.min(...left.map((crate) => crate.bounds.top));
      rig.say(left.length ? `The tower has ${left.length} of its crates, and is ${height} px tall.` : 'The tower is gone.');
    });
  },
};

/** @type {Scene} */
export const pushedRows = {
  name: 'pushed-rows',
  title: 'Pushed rows',
  about: 'Run into the crates. He shoves the whole row, and what stands on it, until the far one is flush with the wall.',
  channels: { hero: {}, prop: {} },
  build(rig) {
    rig.room();
    rig.platform('block', [580, 320, 640, FLOOR]);
    for (const x of [170, 230, 262, 340, 400]) rig.crate([x, FLOOR], { pushable: true });
    for (const y of [32, 64]) rig.crate([246, FLOOR - y], { pushable: true });
    rig.hero([70, FLOOR]);
  },
};

/** @type {Scene} */
export const bounce = {
  name: 'bounce',
  title: 'Bounce',
  about: 'A body returns its bounce times the speed with which it hit. At 1 it comes back to the line every time. Click one to drop it again.',
  channels: { prop: {} },
  build(rig) {
    const line = 120;
    const colors = [COLORS.wood, COLORS.puppet, COLORS.ghost, COLORS.lamp, COLORS.ember];
    rig.room();
    const balls = [0, 0.5, 0.75, 0.9, 1].map((bounce, i) => {
      const x = 100 + 110 * i;
      rig.label(`bounce ${bounce}`, [x, 56]);
      return rig.add(`ball ${bounce}`, { circle: 20, at: [x, line], channel: 'prop', bounce, color: colors[i] });
    });
    /** @param {import('footlight').Body | null} ball */
    const drop = (ball) => ball?.channel === 'prop' && Object.assign(ball, { y: line, vy: 0 });
    rig.on('click', ({ body }) => drop(body));
    rig.button('Drop all', () => balls.forEach(drop));
    rig.on('drawbackground', ({ context }) => paintLine(context, [[40, line], [600, line]], COLORS.paper, [2, 6]));
  },
};
