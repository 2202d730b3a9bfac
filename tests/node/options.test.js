// The further options of a body, as a JavaScript program sees them. tests/engine has their rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, init } from '../../www/footlight.js';
import { loadLevel } from '../../www/tiled.js';

await init();

const image = { width: 16, height: 8 };

function withFloor(options) {
  const world = new World();
  world.add({ box: [2000, 10], at: [0, 10], kind: 'static', ...options });
  return world;
}

test('every option of a controller is read back, and assigning changes those that are given', () => {
  const controller = {
    runSpeed: 1, jumpHeight: 2, coyoteTime: 3, jumpBuffer: 4, stepHeight: 5, acceleration: 6, airAcceleration: 7, airJumps: 8,
    maxFall: 9, wallSlide: 10, wallJump: [11, 12], momentum: true, climbSpeed: 13,
  };
  const hero = withFloor().add({ box: [10, 10], at: [0, 0], controller });
  assert.deepEqual({ ...hero.controller }, controller);
  hero.controller = { airJumps: 0 };
  hero.controller.runSpeed = 99;
  assert.deepEqual({ ...hero.controller }, { ...controller, airJumps: 0, runSpeed: 99 });
  hero.controller = undefined;
  assert.throws(() => hero.drive({}), /controller/);
});

test("bounce and gravity take effect when assigned, and a game's own fields stay its own", () => {
  const world = withFloor();
  const ball = world.add({ circle: 5, at: [0, -100] });
  ball.bounce = 1;
  world.step(25);
  assert.ok(ball.vy < 0);
  world.gravity = 0;
  const { vy } = ball;
  world.step(5);
  assert.equal(ball.vy, vy);
  const own = { score: 3, frame: 'gilt', wall: 'north', climbing: 'ivy' };
  Object.assign(ball, own);
  assert.deepEqual({ ...ball }, own);
});

test('a conveyor, friction, a ladder, a wall and a top-down world reach the engine', () => {
  const world = withFloor({ surfaceSpeed: 60 });
  const crate = world.add({ box: [10, 10], at: [-500, 0], velocity: [60, 0], friction: 3600 });
  world.add({ box: [20, 200], at: [0, 0], kind: 'static', ladder: true });
  world.add({ box: [20, 200], at: [15, 0], kind: 'static' });
  const hero = world.add({ box: [10, 10], at: [0, 0], controller: { climbSpeed: 30 } });
  hero.drive({ climb: -1 });
  world.step(60);
  assert.deepEqual([crate.x, hero.y, hero.climbing, hero.wall], [-440, -30, true, 1]);

  const field = new World({ topDown: true });
  const walker = field.add({ circle: 5, at: [0, 0], controller: {} });
  walker.drive({ climb: 1 });
  field.step(10);
  assert.deepEqual([field.gravity, walker.vy], [0, 240]);
});

test('a start tells how far into the tick the two met', () => {
  const world = new World({ gravity: 0 });
  world.add({ box: [2, 50], at: [26, 25], kind: 'static' });
  const times = [];
  world.add({ box: [2, 2], at: [-1, 0], velocity: [6000, 0] }).on('collisionstart', ({ time }) => times.push(time));
  world.step();
  assert.deepEqual(times, [0.25]);
});

test('a look changes what is picked and not the collider, whole or by one field', () => {
  const world = new World({ gravity: 0 });
  const body = world.add({ box: [2, 2], at: [0, 0], sprite: { image }, pick: 'sprite', look: { scale: 2, tint: 'red' } });
  assert.deepEqual([world.pick(15, -15), body.bounds.top], [body, -2]);
  body.look.offset = [0, 100];
  assert.deepEqual({ ...body.look }, { alpha: 1, scale: 2, angle: 0, offset: [0, 100], tint: 'red' });
  assert.deepEqual([world.pick(15, -15), world.pick(15, 85)], [null, body]);
  body.look = {};
  assert.deepEqual([body.look.tint, world.pick(15, -15), world.pick(7, -7)], [undefined, null, body]);
});

test('a removed parent takes its children, and a restore brings back both, and their data', () => {
  const world = new World();
  const parent = world.add({ box: [9, 9], at: [50, 0], data: { bag: [1] } });
  const child = world.add({ circle: 1, at: [5, 0], parent });
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  parent.data.bag.push(2);
  assert.notEqual(world.hash(), hash);
  parent.remove();
  assert.deepEqual([child.removed, child.x], [true, 55]);
  world.restore(snapshot);
  assert.deepEqual([child.removed, parent.data, world.hash()], [false, { bag: [1] }, hash]);
  snapshot.free();
  assert.throws(() => world.restore(snapshot), /not freed/);
});

test('setTile changes the ground, and names a mistake', async () => {
  const world = new World();
  const level = await loadLevel(new URL('../level/fixtures/all.tmx', import.meta.url));
  world.addLevel(level);
  const isGround = (x, y) => world.query({ left: x, top: y, right: x, bottom: y }).length > 0;
  world.setTile('ground', 0, 0, level.tileLayers[0].gids[4 * 8]);
  world.setTile('ground', 0, 4, 0);
  assert.deepEqual([isGround(8, 8), isGround(8, 72)], [true, false]);
  assert.throws(() => world.setTile('things', 0, 0, 0), /^RangeError: layer must/);
  assert.throws(() => world.setTile('ground', 0.5, 0, 0), /^TypeError: column must/);
  assert.throws(() => world.setTile('ground', 0, 5, 0), /^RangeError: row must/);
  assert.throws(() => world.setTile('ground', 0, 0, -1), /^RangeError: gid must/);
});
