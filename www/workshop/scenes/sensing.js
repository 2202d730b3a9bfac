// Scenes about asking the world what is where, and what was.
import { World } from 'footlight';
import { COLORS, WIDTH, paintLabel, paintLine } from '../look.js';
import { FLOOR } from '../rig.js';

/** @import { Body, Point } from 'footlight' */
/** @import { Scene } from '../rig.js' */

/** @type {Scene} */
export const triggers = {
  name: 'triggers',
  title: 'Swept triggers',
  about: 'A bullet 4 px across is fired through three triggers 4 px thick, at a wall of 2 px. At any speed, each trigger gives a start and an end, and the wall holds.',
  channels: { bullet: {}, trigger: { '*': 'overlap' } },
  build(rig) {
    const height = 260;
    rig.room();
    rig.platform('cannon', [0, height - 12, 50, height + 8], { color: COLORS.beads });
    rig.platform('thin wall', [580, 140, 582, FLOOR]);
    const gates = [190, 310, 430].map((x, i) =>
      rig.platform(`trigger ${i + 1}`, [x, 180, x + 4, 340], { channel: 'trigger', color: COLORS.ghost }),
    );

    let speed = 3000;
    let shots = 0;
    /** @type {Body | undefined} */
    let bullet;
    const crossings = gates.map(() => 0);
    rig.slider({ label: 'Speed', min: 1000, max: 99_000, step: 1000, value: speed, unit: 'px/s' }, (to) => (speed = to));
    rig.eachTick(() => {
      if (rig.world.tick % 60 !== 0) return;
      shots++;
      bullet?.remove();
      bullet = rig.add('bullet', {
        circle: 2,
        at: [60, height],
        velocity: [speed, 0],
        gravityScale: 0,
        channel: 'bullet',
        color: COLORS.lamp,
      });
      bullet.on('collisionstart', ({ other, point }) => {
        rig.sparks.add(point, COLORS.ember, 24);
        if (gates.includes(other)) crossings[gates.indexOf(other)]++;
      });
    });
    rig.on('draw', ({ context }) => {
      if (bullet) paintLine(context, [[50, height - 2], [bullet.x, height - 2]], '#FFD27A66', [6, 6]);
      gates.forEach((gate, i) => paintLabel(context, `${crossings[i]} of ${shots}`, [gate.x, 166]));
    });
  },
};

/** @type {Scene} */
export const queries = {
  name: 'queries',
  title: 'Rays and queries',
  about: 'The lamp casts rays all around, and one at the pointer, whose hit shows its normal. The dashed box asks what it touches, by exact shape.',
  channels: { prop: {} },
  build(rig) {
    const { world } = rig;
    const prop = /** @type {const} */ ({ kind: 'static', channel: 'prop', color: COLORS.puppet });
    /** @type {Point[]} */
    const star = Array.from({ length: 10 }, (_, i) => {
      const [radius, angle] = [i % 2 ? 24 : 56, (i * Math.PI) / 5];
      return [radius * Math.sin(angle), -radius * Math.cos(angle)];
    });
    rig.room();
    const props = [
      rig.add('disc', { ...prop, circle: 40, at: [130, 190] }),
      rig.add('box', { ...prop, box: [90, 50], at: [190, 370] }),
      rig.add('star', { ...prop, polygon: star, at: [490, 220] }),
      rig.add('wedge', { ...prop, polygon: [[0, 70], [110, 0], [110, 70]], at: [440, 390] }),
    ];

    /** @type {Point} */
    const lamp = [WIDTH / 2, 220];
    /** @param {number} angle */
    function cast(angle) {
      /** @type {Point} */
      const end = [lamp[0] + 900 * Math.cos(angle), lamp[1] + 900 * Math.sin(angle)];
      const hit = world.raycast(lamp, end);
      return { hit, end: hit?.point ?? end };
    }

    rig.on('drawbackground', ({ context }) => {
      const light = context.createRadialGradient(...lamp, 0, ...lamp, 420);
      light.addColorStop(0, '#FFD27AFF');
      light.addColorStop(0.03, '#FFD27A77');
      light.addColorStop(1, '#FFD27A08');
      context.beginPath();
      for (let ray = 0; ray < 720; ray++) context.lineTo(...cast((ray * Math.PI) / 360).end);
      context.fillStyle = light;
      context.fill();
    });

    rig.on('draw', ({ context }) => {
      const orbit = world.tick / 150;
      const [x, y] = world.pointer ?? [lamp[0] + 170 * Math.cos(orbit), lamp[1] + 120 * Math.sin(orbit)];
      const { hit, end } = cast(Math.atan2(y - lamp[1], x - lamp[0]));
      paintLine(context, [lamp, end], COLORS.lamp);
      if (hit) paintLine(context, [end, [end[0] + 28 * hit.normal[0], end[1] + 28 * hit.normal[1]]], COLORS.ember);

      const [left, top, right, bottom] = [x - 40, y - 30, x + 40, y + 30];
      const found = world.query({ left, top, right, bottom });
      paintLine(context, [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], COLORS.ghost, [4, 4]);
      for (const body of props) body.color = found.includes(body) ? COLORS.ghost : COLORS.puppet;
      const names = found.map((body) => rig.nameOf(body)).join(', ');
      rig.say(`the ray hits ${rig.nameOf(hit?.body ?? null)}\nthe box touches ${names || 'nothing'}`);
    });
  },
};

const REPLAY_TICKS = 120;

/**
 * The pointer is part of a world's state, and a hand never moves the same way twice.
 * @param {World} world
 */
function nextHashWithoutPointer(world) {
  const copy = new World();
  copy.load(world.save());
  Object.assign(copy, { pointer: null, pointerDown: false }).step();
  const hash = copy.hash();
  copy.destroy();
  return hash;
}

/** @type {Scene} */
export const snapshots = {
  name: 'snapshots',
  title: 'Snapshots',
  about: `Restore the snapshot as often as you like: ${REPLAY_TICKS} ticks later the world has the same hash each time. Click a ball to kick it, and that run’s hash differs.`,
  channels: { prop: {} },
  build(rig) {
    const { world } = rig;
    const colors = [COLORS.lamp, COLORS.ember, COLORS.ghost, COLORS.puppet];
    rig.room();
    for (const x of [160, 320, 480]) rig.slope('peak', [[x - 40, FLOOR], [x, FLOOR - 60], [x + 40, FLOOR]]);
    const balls = Array.from({ length: 12 }, (_, i) =>
      rig.add('ball', {
        circle: 18,
        at: [45 + 50 * i, 110 + 40 * (i % 3)],
        velocity: [140 * Math.sin(5 * i), 0],
        gravityScale: 0.25,
        bounce: 1,
        channel: 'prop',
        color: colors[i % 4],
      }),
    );
    rig.on('pointerdown', ({ body }) => body?.channel === 'prop' && (body.vy = -400));

    const take = () => ({
      snapshot: world.snapshot(),
      channels: structuredClone(rig.channels),
      places: balls.map(({ x, y }) => ({ x, y })),
      /** @type {string[]} */
      runs: [],
    });
    let saved = take();
    rig.button('Take a snapshot', () => (saved = take()));
    rig.button('Restore it', () => {
      world.restore(saved.snapshot);
      rig.showChannels(saved.channels);
    });
    rig.eachTick(() => {
      const { snapshot, runs } = saved;
      const end = snapshot.tick + REPLAY_TICKS;
      if (world.tick === end - 1) runs.push(`run ${runs.length + 1}, tick ${end}: ${nextHashWithoutPointer(world)}`);
      rig.say([`snapshot of tick ${snapshot.tick}`, ...runs.slice(-4)].join('\n'));
    });
    rig.on('drawbackground', ({ context }) => {
      context.fillStyle = '#F3E6C81C';
      for (const { x, y } of saved.places) {
        context.beginPath();
        context.arc(x, y - 18, 18, 0, 2 * Math.PI);
        context.fill();
      }
    });
  },
};
