import { Stage, World, init } from 'footlight';
import { loadLevel } from 'footlight/tiled';

/** @import { BodyOptions, Sprite } from 'footlight' */

const image = Object.assign(new Image(), { src: 'art/hero.png' });
const [level] = await Promise.all([loadLevel('platformer.tmx'), image.decode(), init()]);

/** @type {(fps: number, ...cells: number[]) => Sprite} */
const animation = (fps, ...cells) => ({ image, fps, frames: cells.map((cell) => [16 * cell, 0, 16, 16]) });
const [STAND, RUN, LEAP] = [animation(2, 0, 1), animation(10, 2, 3), animation(0, 4)];
const [CLIMB, HANG] = [animation(8, 5, 6), animation(0, 5)];

/** What each class of the map becomes. Its picture comes with it. @type {Record<string, Partial<BodyOptions>>} */
const CLASSES = {
  coin: { kind: 'static', channel: 'thing', box: [10, 14] },
  spikes: { kind: 'static', channel: 'thing', box: [12, 6] },
  spring: { kind: 'static', channel: 'thing', box: [12, 9] },
  lamp: { kind: 'static', channel: 'thing', look: { alpha: 0.5 } },
  flag: { kind: 'static', channel: 'thing' },
  slime: { channel: 'enemy', box: [12, 10], controller: { runSpeed: 30 } },
  ladder: { kind: 'static', channel: 'terrain', ladder: true },
  belt: { kind: 'static', channel: 'terrain', surfaceSpeed: -45 },
  lift: { kind: 'kinematic', channel: 'terrain', oneWay: true },
};

export const world = new World({
  gravity: 900,
  channels: { thing: { '*': 'ignore', default: 'overlap' }, enemy: { default: 'overlap' } },
});
const things = world.addLevel(level, { spawn: (thing) => CLASSES[thing.class] && { ...CLASSES[thing.class], data: thing.class } });
const all = (/** @type {string} */ name) => things.filter((body) => body.data === name && !body.removed);
const [[lift], allCoins] = [all('lift'), all('coin').length];
const liftStart = lift.x;

const [x, y] = level.start ?? [0, 0];
export const hero = world.add({
  box: [10, 14],
  at: [x, y],
  layer: 1,
  controller: { runSpeed: 110, jumpHeight: 40, airJumps: 1, maxFall: 320, wallSlide: 45, wallJump: [130, 270], climbSpeed: 70 },
  data: { coins: 0, checkpoint: { x, y }, hurtUntil: 0, dashed: false, won: false },
});

const stage = new Stage({ parent: document.querySelector('main') ?? document.body, world, width: 400, height: 225, pixelArt: true });
stage.camera.follow(hero, { within: level.bounds, smooth: 0.15, offset: [0, -10] });
stage.canvas.focus({ preventScroll: true });

hero.on('collisionstart', ({ other, normal }) => {
  const state = hero.data;
  if (other.data === 'coin') {
    other.remove();
    state.coins++;
  } else if (other.data === 'spring') {
    hero.vy = -600;
  } else if (other.data === 'lamp') {
    state.checkpoint = { x: other.x, y: other.y };
    other.look = {};
  } else if (other.data === 'flag') {
    state.won = true;
  } else if (other.data === 'slime' && normal[1] < 0) {
    other.remove();
    hero.vy = -220;
  } else if (other.data === 'slime' || other.data === 'spikes') {
    if (other.data === 'slime') hero.launch(Math.sign(hero.x - other.x) * 130, -160, 0.3);
    else Object.assign(hero, state.checkpoint, { vx: 0, vy: 0 });
    state.hurtUntil = world.tick + 30;
    stage.camera.shake(3, 0.3);
  }
});

/** Each control has a key, a button of the pad, and a place on the screen. */
const CONTROLS = {
  left: { key: 'ArrowLeft', pad: 14, x: 26, y: 174, sign: '←' },
  right: { key: 'ArrowRight', pad: 15, x: 92, y: 174, sign: '→' },
  up: { key: 'ArrowUp', pad: 12, x: 59, y: 145, sign: '↑' },
  down: { key: 'ArrowDown', pad: 13, x: 59, y: 203, sign: '↓' },
  dash: { key: 'KeyX', pad: 2, x: 320, y: 198, sign: 'dash' },
  jump: { key: 'Space', pad: 0, x: 370, y: 174, sign: 'jump' },
};

/** @param {typeof CONTROLS.jump} control */
function held({ key, pad, x, y }) {
  const touched = stage.pointers.some((finger) => Math.hypot(finger.x - x, finger.y - y) < 26);
  return touched || stage.keys.isDown(key) || stage.gamepad.isDown(pad);
}

// Listening keeps the menu of a long press shut.
stage.on('contextclick', () => {});

stage.on('update', ({ tick }) => {
  const [stickX, stickY] = stage.gamepad.axes.map(Math.round);
  const run = stickX || Number(held(CONTROLS.right)) - Number(held(CONTROLS.left));
  const climb = stickY || Number(held(CONTROLS.down)) - Number(held(CONTROLS.up));
  hero.drive({ run, climb, jump: held(CONTROLS.jump) });
  if (run) hero.flipX = run < 0;

  // One dash for each press, and for each time in the air.
  if (!held(CONTROLS.dash)) {
    hero.data.dashed &&= !hero.grounded && !hero.wall;
  } else if (!hero.data.dashed) {
    hero.data.dashed = true;
    hero.launch(hero.flipX ? -300 : 300, -70, 0.16);
  }

  if (hero.climbing) hero.sprite = climb ? CLIMB : HANG;
  else if (hero.grounded) hero.sprite = run ? RUN : STAND;
  else hero.sprite = LEAP;
  const stretch = 1 + Math.abs(hero.vy) / 2000;
  hero.look = { scale: [1 / stretch, stretch], tint: tick < hero.data.hurtUntil && tick % 8 < 4 ? 'white' : undefined };

  lift.moveTo(liftStart + 56 * (1 - Math.cos(tick / 50)), lift.y);
  for (const slime of all('slime')) {
    if (slime.wall) slime.flipX = slime.wall > 0;
    slime.drive({ run: slime.flipX ? -1 : 1 });
  }
});

const hasThumbs = matchMedia('(any-pointer: coarse)');
stage.on('drawhud', ({ context }) => {
  Object.assign(context, { font: 'bold 12px Georgia, serif', fillStyle: '#ffd27a', textAlign: 'center', textBaseline: 'middle' });
  context.fillText(`${hero.data.won ? 'You made it, with ' : ''}${hero.data.coins} of ${allCoins} coins`, 200, 14);
  for (const control of hasThumbs.matches ? Object.values(CONTROLS) : []) {
    context.beginPath();
    context.arc(control.x, control.y, 21, 0, 2 * Math.PI);
    context.fillStyle = held(control) ? '#ffd27a88' : '#f3e6c830';
    context.fill();
    context.fillStyle = '#f3e6c8';
    context.fillText(control.sign, control.x, control.y);
  }
});
