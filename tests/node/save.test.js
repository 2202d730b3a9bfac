// world.save and world.load: handles, listeners and data. tests/engine has the format's own cases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { World, init } from '../../www/footlight.js';

await init();

const FIXTURE = readFileSync(new URL('../fixtures/world-1.save', import.meta.url));
const sprite = { image: {}, frames: [[0, 0, 8, 8], [8, 0, 8, 12]] };

function game() {
  const world = new World({ channels: { coin: { '*': 'overlap' } } });
  world.add({ box: [200, 10], at: [0, 10], kind: 'static' });
  const hero = world.add({ sprite, at: [0, 0], controller: {}, color: 'gold', look: { tint: '#f008' }, data: { name: '무대 🎭' } });
  const coin = world.add({ sprite, at: [0, 0], kind: 'static', channel: 'coin' });
  world.step(7);
  return { world, hero, coin };
}

test('a save that Rust wrote is read, and written again byte for byte', () => {
  const world = new World();
  world.load(FIXTURE);
  assert.deepEqual([world.tick, world.hovered.data, world.body(5).color], [40, { coins: 3 }, 'peru']);
  assert.deepEqual(Buffer.from(world.save()), FIXTURE);
});

test('a new world goes on as the saved one does, in the middle of a jump', () => {
  const [{ world, hero }, copy] = [game(), new World()];
  hero.drive({ run: 1, jump: true });
  world.step(3);
  copy.load(world.save());
  const twin = copy.body(hero.id);
  assert.deepEqual([twin.data, twin.color, twin.look.tint, twin.sprite], [hero.data, 'gold', '#f008', undefined]);
  twin.sprite = sprite;
  for (let tick = 0; tick < 60; tick++) {
    [world, copy].forEach((it) => it.step());
    assert.equal(copy.hash(), world.hash());
  }
});

test('handles, listeners and sprites stay with their ids, and other handles are removed', () => {
  const { world, hero, coin } = game();
  const [bytes, heard] = [world.save(), []];
  hero.on('collisionend', ({ other }) => heard.push(other.id));
  coin.remove();
  const late = world.add({ circle: 1, at: [50, -50] });
  hero.data.name = 'changed';
  world.load(bytes);
  assert.deepEqual([world.body(hero.id) === hero, hero.sprite, hero.data], [true, sprite, { name: '무대 🎭' }]);
  assert.deepEqual([late.removed, late.x, coin.removed, world.body(coin.id).channel], [true, 50, true, 'coin']);
  hero.y = -99;
  world.step();
  assert.deepEqual(heard, [0, coin.id]);
});

test('a body that was removed just before the save is still owed its end', () => {
  const { world, coin } = game();
  coin.remove();
  for (const other of [new World(), game().world]) {
    const heard = [];
    other.on('collisionend', ({ other }) => heard.push([other.id, other.removed]));
    other.load(world.save());
    other.step();
    assert.deepEqual(heard, [[coin.id, true]]);
  }
});

test('a load in a listener drops the rest of the tick, and older snapshots still work', () => {
  const { world, hero } = game();
  const [bytes, hash, snapshot] = [world.save(), world.hash(), world.snapshot()];
  let heard = 0;
  world.on('collisionend', () => (heard++, world.load(bytes)));
  hero.y = -99;
  world.step();
  assert.deepEqual([heard, world.hash()], [1, hash]);
  world.load(new World().save());
  world.restore(snapshot);
  assert.deepEqual([hero.removed, world.hash()], [false, hash]);
});

test('what cannot be saved or loaded is named, and changes nothing', () => {
  const { world, hero } = game();
  const [bytes, hash] = [world.save(), world.hash()];
  assert.throws(() => world.load(bytes.buffer), /save must be a Uint8Array/);
  assert.throws(() => world.load(new Uint8Array()), /save must be the bytes of a saved world/);
  assert.throws(() => world.load(bytes.subarray(0, -1)), /save must be whole and undamaged/);
  assert.deepEqual([world.hash(), hero.removed], [hash, false]);
  hero.data = new Map();
  assert.throws(() => world.save(), /the data of body 1 must be JSON/);
});
