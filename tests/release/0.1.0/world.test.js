// Uses every name of `footlight` and `footlight/tiled` 0.1.0 that needs no DOM.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { importEntry } from '../package.js';

const { init, World } = await importEntry('footlight');
const { loadLevel } = await importEntry('footlight/tiled');
await init();

function near(found, wanted) {
  assert.ok(found.length === wanted.length && wanted.every((n, i) => Math.abs(found[i] - n) < 0.5), `${found} is not ${wanted}`);
}
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];
const ids = (bodies) => bodies.map((body) => body.id);

function withFloor(options) {
  const world = new World(options);
  return [world, world.add({ box: [2000, 80], at: [0, 480], kind: 'static', channel: 'terrain' })];
}

function record(source, ...types) {
  const heard = [];
  for (const type of types) source.on(type, (event) => heard.push([type, event]));
  return heard;
}

test('a box falls, lands and is removed', () => {
  const [world, floor] = withFloor({ gravity: 900 });
  const box = world.add({ box: [20, 20], at: [0, 300] });
  const heard = record(box, 'collisionstart', 'collisionend');
  world.on('collisionstart', () => heard.push('unsubscribed'))();
  world.step();
  near([box.vx, box.vy], [0, 15]);
  while (!box.grounded && world.tick < 100) world.step();
  const [[type, { body, other, tick, point, normal }], ...rest] = heard;
  assert.deepEqual([type, body === box, other === floor, tick, rest], ['collisionstart', true, true, world.tick, []]);
  near([point[1], ...normal], [400, 0, -1]);
  assert.deepEqual([...world.contactEvents()], [1, 0, 1]);
  near([...world.positions()], [1, 0, 400]);
  near(sides(box.bounds), [-10, 380, 10, 400]);
  assert.ok(box.ground === floor && world.body(box.id) === box && world.body(9) === undefined);
  const [contact] = box.contacts();
  assert.ok(contact.other === floor && contact.inside === false);
  near(contact.normal, [0, -1]);

  box.remove();
  world.step(1);
  assert.deepEqual([box.removed, heard.length, heard[1][0], heard[1][1].other === floor], [true, 2, 'collisionend', true]);
  world.destroy();
  assert.equal(floor.removed, true);
});

test("a handle is read and written, keeps a game's own fields, and refuses a bad value", () => {
  const world = new World();
  const given = { kind: 'kinematic', channel: 'default', gravityScale: 0.5, layer: 2, color: 'red', flipX: true };
  const body = world.add({ circle: 5, at: [1, 2], velocity: [3, 4], ...given });
  const assertHas = (fields) => Object.entries(fields).forEach(([name, value]) => assert.equal(body[name], value, name));
  assertHas({ ...given, x: 1, y: 2, sprite: undefined });
  near([body.vx, body.vy], [3, 4]);
  const changed = { x: 10, y: 20, vx: 60, vy: -60, kind: 'dynamic', channel: 'terrain', gravityScale: 0, layer: -1, color: 'blue', flipX: false, score: 7 };
  Object.assign(body, changed);
  assertHas(changed);
  body.setShape({ box: [4, 6] });
  world.step(10);
  near(sides(body.bounds), [18, 4, 22, 10]);
  assert.throws(() => (body.x = NaN));
  assert.throws(() => world.add({ box: [1, 1], at: [0, 0], bounce: 7 }), /bounce/);
});

test('a hero jumps onto a ledge, drops through it and pushes a crate', () => {
  const [world, floor] = withFloor();
  const ledge = world.add({ box: [60, 4], at: [0, 354], kind: 'static', oneWay: true });
  const crate = world.add({ box: [20, 20], at: [60, 400], pushable: true });
  const controller = { runSpeed: 120, jumpHeight: 80, coyoteTime: 0.1, jumpBuffer: 0.1, stepHeight: 2 };
  const hero = world.add({ box: [20, 20], at: [0, 400], controller });
  for (const [input, ground] of [[{}, floor], [{ jump: true }, ledge], [{ drop: true }, floor], [{ run: 1 }, floor]]) {
    hero.drive(input);
    world.step(90);
    assert.equal(hero.ground?.id, ground.id);
  }
  assert.ok(crate.x > 80);
});

test('a ball bounces and a press crushes', () => {
  const [world] = withFloor();
  const ball = world.add({ circle: 8, at: [300, 300], bounce: 0.8 });
  const caught = world.add({ box: [20, 20], at: [0, 400] });
  const press = world.add({ box: [300, 40], at: [0, 370], kind: 'kinematic', velocity: [0, 60] });
  const heard = record(world, 'crush');
  world.step(25);
  assert.ok(ball.vy < 0 && heard[0][1].body === caught && heard[0][1].other === press);
});

test('channels filter contacts and queries, and a snapshot rewinds', () => {
  const [world, floor] = withFloor({ channels: { hero: { terrain: 'block' } } });
  world.declareChannels({ coin: { '*': 'ignore', hero: 'overlap' } });
  const coin = world.add({ box: [20, 20], at: [0, 350], kind: 'static', channel: 'coin' });
  const area = { left: -5, top: 300, right: 5, bottom: 450 };
  assert.deepEqual([ids(world.query(area)), ids(world.query(area, 'default'))], [[0, 1], [0]]);
  const { body, point, normal } = world.raycast([0, 0], [0, 500], 'default');
  assert.ok(body === floor && world.raycast([0, 0], [0, 10]) === null);
  near([...point, ...normal], [0, 400, 0, -1]);

  const hero = world.add({ box: [20, 20], at: [0, 300], channel: 'hero' });
  coin.on('collisionstart', () => coin.remove());
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  world.step(60);
  assert.ok(coin.removed && hero.grounded && world.hash() !== hash && typeof hash === 'string');
  world.restore(snapshot);
  assert.deepEqual([snapshot.tick, world.tick, world.hash(), coin.removed, hero.y], [0, 0, hash, false, 300]);
});

test('the pointer hovers and clicks exact shapes', () => {
  const world = new World();
  const ramp = world.add({ polygon: [[0, 20], [20, 0], [20, 20]], at: [0, 20], kind: 'static' });
  const sheet = world.add({ mask: { width: 20, height: 10, data: new Uint8Array(200).fill(1) }, at: [300, 0], kind: 'static' });
  sheet.carve(300, -5, 3);
  assert.deepEqual([[5, 15], [-8, 2], [292, -5], [300, -5]].map(([x, y]) => world.pick(x, y)?.id), [0, undefined, 1, undefined]);

  const types = ['pointerenter', 'pointerdown', 'pointerup', 'click', 'pointerleave'];
  const heard = record(world, ...types);
  world.pointer = [5, 15];
  world.step();
  world.pointerDown = true;
  world.step();
  assert.deepEqual([world.hovered === ramp, world.pointer, world.pointerDown], [true, [5, 15], true]);
  world.pointerDown = false;
  world.step();
  world.pointer = null;
  world.step();
  assert.deepEqual(heard.map(([type, { body, x, y }]) => [type, body.id, x, y]), types.map((type) => [type, 0, 5, 15]));
});

test('a map is read, copied and added to a world', async () => {
  const level = structuredClone(await loadLevel(new URL('map.tmx', import.meta.url), { read: (url) => readFile(url) }));
  assert.deepEqual([sides(level.bounds), level.tileWidth, level.tileHeight, level.start], [[0, 0, 64, 24], 16, 8, [8, 16]]);
  assert.deepEqual({ ...level.properties }, { dark: true, depth: 3, loot: [7], title: 'Cave', wind: { speed: 1.5 } });
  assert.ok(level.plan && level.warnings.some((warning) => warning.includes('missing.png')));
  const [{ name, x, y, width, height, gids }] = level.tileLayers;
  assert.deepEqual([name, x, y, width, height, gids], ['ground', 0, 0, 4, 3, Uint32Array.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1)]);
  const [thing] = level.objects;
  assert.deepEqual([thing.id, thing.name, thing.class, thing.layer, thing.text], [1, 'first', 'coin', 'things', '']);
  assert.deepEqual([sides(thing.bounds), thing.points.length, thing.properties.worth], [[40, 4, 48, 10], 4, 5]);
  const figures = ['rectangle', 'point', 'ellipse', 'capsule', 'polygon', 'polyline', 'tile', 'text'];
  assert.deepEqual([level.objects.map((thing) => thing.figure), level.objects[7].text], [figures, 'Hello']);

  const world = new World();
  const [ground, coin, ...rest] = world.addLevel(level, { spawn: (thing) => (thing.class === 'coin' ? { kind: 'dynamic' } : undefined) });
  assert.deepEqual([ground.channel, coin.x, coin.y, rest], ['terrain', 44, 10, []]);
  world.step(30);
  assert.ok(coin.ground === ground);
  await assert.rejects(loadLevel(new URL('other.tmx', import.meta.url)), /other\.tmx/);
});

test('the element can be imported on a server', async () => {
  assert.equal(typeof (await importEntry('footlight/game')).FootlightGame, 'function');
});
