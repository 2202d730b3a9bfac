// Scenes about the ways to move that a game opts into.
import { COLORS, HEIGHT, WIDTH, paintLine, picture } from '../look.js';
import { FLOOR } from '../rig.js';

/** @import { Point } from 'footlight' */
/** @import { Rig, Scene } from '../rig.js' */

const RUNGS = picture(28, 200, (context) => {
  context.fillStyle = COLORS.wood;
  for (const x of [0, 24]) context.fillRect(x, 0, 4, 200);
  for (let y = 0; y < 200; y += 16) context.fillRect(0, y, 28, 4);
});

/** @type {Scene} */
export const acrobat = {
  name: 'acrobat',
  title: 'Ladders and walls',
  about: 'Up and Down climb. Space jumps, again in the air, and off a wall, down which he slides while he presses into it. X is a dash: a launch that the controller does not brake.',
  channels: { hero: {} },
  upClimbs: true,
  build(rig) {
    rig.room();
    rig.platform('loft', [0, 240, 150, 256]);
    rig.add('ladder', { sprite: { image: RUNGS }, at: [164, FLOOR], kind: 'static', channel: 'terrain', ladder: true, layer: -1 });
    rig.platform('far loft', [330, 170, 440, 186]);
    rig.platform('chimney', [440, 170, 464, 360]);
    rig.platform('chimney', [580, 60, WIDTH, FLOOR]);
    rig.label('jump twice, or dash', [250, 150]);
    rig.label('wall to wall', [522, 300]);

    const controller = { airJumps: 1, wallSlide: 80, wallJump: /** @type {Point} */ ([280, 560]), maxFall: 900, acceleration: 2900 };
    const hero = rig.hero([164, FLOOR], { box: [24, 48], controller });
    rig.slider({ label: 'Air jumps', min: 0, max: 5, step: 1, value: 1, unit: '' }, (airJumps) => (hero.controller = { airJumps }));
    rig.slider({ label: 'Wall slide', min: 0, max: 600, step: 20, value: 80, unit: 'px/s' }, (wallSlide) => (hero.controller = { wallSlide }));
    rig.slider({ label: 'Grip', min: 100, max: 4000, step: 100, value: 2900, unit: 'px/s²' }, (acceleration) => (hero.controller = { acceleration }));
    rig.eachTick(() => {
      if (rig.keys.wasPressed('KeyX')) hero.launch(hero.flipX ? -700 : 700, -120, 0.18);
      rig.say(`climbing: ${hero.climbing}, wall: ${hero.wall}`);
    });
  },
};

/**
 * A conveyor whose top runs from one point to another, with marks that move at its speed.
 * @param {Rig} rig
 * @param {[Point, Point]} top
 * @param {number} surfaceSpeed
 */
function conveyor(rig, top, surfaceSpeed) {
  const [[left, first], [right, last]] = top;
  rig.slope('conveyor', [...top, [right, last + 14], [left, first + 14]], { surfaceSpeed, color: COLORS.beads });
  const stretch = Math.hypot(1, (last - first) / (right - left));
  rig.on('draw', ({ context }) => {
    context.lineDashOffset = (-surfaceSpeed * stretch * rig.world.tick) / 60;
    paintLine(context, [[left, first + 4], [right, last + 4]], COLORS.ink, [8, 8]);
  });
}

/** @type {Scene} */
export const conveyors = {
  name: 'conveyors',
  title: 'Conveyors and tweens',
  about: 'A conveyor carries what stands on it, up a slope too. The swing is told where to be in each tick, and its lamp is its child. Click a crate to kick it: friction stops it.',
  channels: { hero: {}, prop: {}, lamp: { '*': 'ignore' } },
  build(rig) {
    rig.room();
    conveyor(rig, [[20, 150], [250, 100]], 70);
    conveyor(rig, [[90, 250], [340, 250]], -70);
    conveyor(rig, [[20, 360], [300, 360]], 70);
    const swing = rig.platform('swing', [460, 370, 560, 382], { kind: 'kinematic', oneWay: true, color: COLORS.ghost });
    rig.add('lamp', { circle: 7, parent: swing, at: [42, -12], channel: 'lamp', color: COLORS.lamp });
    rig.hero([500, 370], { box: [24, 48], controller: { momentum: true } });

    const crates = [[60, 110], [200, 250], [100, 360]].map(([x, y]) => rig.crate([x, y], { pushable: true, friction: 600 }));
    rig.on('click', ({ body }) => body?.channel === 'prop' && body.launch(260, -200));
    rig.eachTick(() => {
      const angle = rig.world.tick / 70;
      swing.moveTo(510 + 70 * Math.sin(angle), 292 + 90 * Math.cos(angle));
      for (const crate of crates) if (crate.y === FLOOR && crate.vx === 0 && rig.world.tick % 120 === 0) Object.assign(crate, { x: 50, y: 60 });
    });
  },
};

/** @type {Scene} */
export const fromAbove = {
  name: 'from-above',
  title: 'From above',
  about: 'With topDown there is no gravity or ground. The arrows walk in all four directions, and he shoves crates in each. Click a ball to send it off.',
  channels: { hero: {}, prop: {} },
  topDown: true,
  upClimbs: true,
  build(rig) {
    rig.walls();
    rig.platform('wall', [0, -40, WIDTH, 12]);
    rig.platform('wall', [0, HEIGHT - 12, WIDTH, HEIGHT + 40]);
    rig.slope('rock', [[440, 300], [520, 250], [570, 330], [490, 390]]);
    for (const [x, y] of [[320, 150], [320, 370], [200, 260], [150, 260]]) rig.crate([x, y], { pushable: true });
    for (const x of [440, 490, 540]) {
      const ball = rig.add('ball', { circle: 16, at: [x, 140], channel: 'prop', bounce: 0.9, friction: 150, pushable: true, color: COLORS.ember });
      ball.on('click', ({ x, y }) => ball.launch(30 * (ball.x - x), 30 * (ball.y - 16 - y) + 200));
    }
    rig.hero([320, 260], { box: [24, 16] });
  },
};
