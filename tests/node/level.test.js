// loadLevel and world.addLevel, with no DOM. tests/level has the reader's own cases.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { World, init } from '../../www/footlight.js';
import { loadLevel } from '../../www/tiled.js';

const ALL = new URL('../level/fixtures/all.tmx', import.meta.url);
const level = await loadLevel(ALL);
await init();

test('a level is plain data', () => {
  assert.deepEqual(structuredClone(level), level);
  assert.deepEqual(level.bounds, { left: 0, top: 0, right: 128, bottom: 80 });
  assert.deepEqual([level.start, level.properties], [[8, 64], { title: 'Café 무대' }]);
  assert.deepEqual(level.tileLayers.map((layer) => layer.name), ['ground', 'flips', 'ledge', 'mist']);
  assert.deepEqual(level.tileLayers[1].gids.subarray(9, 11), Uint32Array.of(4, 0x80000004));
  const { name, class: kind, layer, bounds, figure, properties } = level.objects[1];
  assert.deepEqual(
    [name, kind, layer, bounds, figure, properties],
    ['gold', 'coin', 'things', { left: 16, top: 32, right: 32, bottom: 48 }, 'tile', { worth: 5 }],
  );
  assert.match(level.warnings[0], /"ground" is ground, by its name/);
});

test('a path, a URL and a reader of your own give the same level', async () => {
  assert.deepEqual(await loadLevel(fileURLToPath(ALL)), level);
  assert.deepEqual(await loadLevel(ALL.href, { read: (url) => readFile(url) }), level);
});

test('names with spaces, marks and Hangul reach read as URLs of just those files', async () => {
  const files = {
    '/내 지도/a #1.tmx': '<map width="1" height="1" tilewidth="8" tileheight="8"><tileset source="..\\é 100%\\what?.tsx"/></map>',
    '/é 100%/what?.tsx': '<tileset tilewidth="8" tileheight="8"><image source="https://elsewhere.invalid/a.png"/></tileset>',
  };
  const asked = [];
  const read = async (url) => {
    asked.push(url.origin + decodeURIComponent(url.pathname) + url.search);
    return Buffer.from(files[decodeURIComponent(url.pathname)]);
  };
  const { warnings } = await loadLevel('http://site.invalid/내 지도/a %231.tmx?v=2', { read });
  assert.deepEqual(asked.slice(0, 2), ['http://site.invalid/내 지도/a #1.tmx?v=2', 'http://site.invalid/é 100%/what?.tsx']);
  assert.ok(asked[2].startsWith('http://site.invalid/'), 'a map cannot reach another site');
  assert.match(warnings.at(-1), /a\.png: The image could not be read/);
});

test('a failure names the file and the cause, and the reader goes on working', async () => {
  const give = (bytes) => ({ read: async () => bytes });
  await assert.rejects(loadLevel(new URL('lost.tmx', ALL)), /^Error: lost\.tmx: The map could not be read \(ENOENT/);
  await assert.rejects(loadLevel('a.tmx', give(Buffer.from('<map orientation="hexagonal"/>'))), /a\.tmx: The map is hexagonal/);
  await assert.rejects(loadLevel('a.tmx', give(new Uint8Array(65 * 2 ** 20))), /a\.tmx: .*64 MB/);
  await assert.rejects(loadLevel('a.tmx', give('text')), /read must give a Uint8Array/);
  await assert.rejects(loadLevel(7), /url must be/);
  await assert.rejects(loadLevel(ALL, { raed: readFile }), /raed is not an option/);
  assert.deepEqual(await loadLevel(ALL), level);
});

test('the ground is terrain, and holds a body', () => {
  const world = new World();
  const ground = world.addLevel(level);
  assert.deepEqual(new Set(ground.map((body) => `${body.kind} ${body.channel}`)), new Set(['static terrain']));
  const body = world.add({ at: [8, 10], box: [8, 8] });
  world.step(60);
  assert.deepEqual([body.y, body.ground], [64, ground[0]]);
});

test('spawn sees objects and tiles, and its bodies take their feet and box', () => {
  const world = new World({ channels: { coin: {} } });
  const seen = [];
  const bodies = world.addLevel(level, {
    spawn(thing) {
      seen.push(`${thing.layer} ${thing.figure}`);
      if (thing.class === 'coin') return { channel: 'coin', kind: 'static' };
      if (thing.class === 'start') return { circle: 3 };
      if (thing.properties.oneway) return { at: [500, 500] };
    },
  });
  assert.deepEqual(seen.slice(-3), ['things polyline', 'things text', 'ledge tile']);
  assert.deepEqual(
    bodies.slice(-3).map(({ channel, bounds }) => [channel, ...Object.values(bounds)]),
    [['default', 5, 58, 11, 64], ['coin', 16, 32, 32, 48], ['default', 492, 484, 508, 500]],
  );
  assert.deepEqual(world.query({ left: 108, top: 44, right: 109, bottom: 45 }), [], 'the tile has left the ground');
  assert.deepEqual(level, structuredClone(level));
});

test('things have roles, and spawn reaches the tiles of the layers that it asks for', () => {
  const seen = (layers) => {
    const things = [];
    new World().addLevel(level, { layers, spawn: (thing) => void things.push(thing) });
    return things;
  };
  assert.deepEqual(seen().slice(0, 2).map(({ role, visible, solid }) => [role, visible, solid]), [[null, false, false], ['coin', true, false]]);
  const ground = seen(['ground']).filter((thing) => thing.layer === 'ground');
  assert.equal(ground.length, level.tileLayers[0].gids.filter(Boolean).length);
  assert.deepEqual([ground.at(-1).hitbox, ground.at(-1).solid], [ground.at(-1).bounds, true]);
  assert.throws(() => seen(['Ground']), /layers must be/);
});

test('text is read in the encoding that it declares, and damage is placed', async () => {
  const text = (head) => `${head}<map width="1" height="1" tilewidth="8" tileheight="8">\n<objectgroup name="café"><object/></objectgroup></map>`;
  const load = (bytes) => loadLevel('a.tmx', { read: async () => bytes });
  const wide = () => Buffer.from(text('\ufeff'), 'utf16le');
  for (const bytes of [Buffer.from(text('\ufeff')), wide(), wide().swap16(), Buffer.from(text('<?xml version="1.0" encoding="ISO-8859-1"?>'), 'latin1')]) {
    assert.equal((await load(bytes)).objects[0].layer, 'café');
  }
  await assert.rejects(load(Buffer.from(text(''), 'latin1')), /Line 2 is not UTF-8 text/);
});

test('a refused level or answer changes nothing', () => {
  const world = new World();
  const before = world.hash();
  const spawn = (thing) => (thing.figure === 'text' ? { channel: 'undeclared' } : {});
  assert.throws(() => world.addLevel(level, { spawn }), /channel/);
  assert.throws(() => world.addLevel({}), /level must be what loadLevel gave/);
  assert.throws(() => world.addLevel({ ...level, plan: { ...level.plan, bytes: level.plan.bytes.subarray(1) } }), /level must be/);
  assert.throws(() => world.addLevel(level, { spwan: spawn }), /spwan/);
  assert.deepEqual([world.hash(), world.add({ at: [0, 0], circle: 1 }).id], [before, 0]);
});

const { FOOTLIGHT_MAPS } = process.env;

test('public maps give what Tiled counts', { skip: !FOOTLIGHT_MAPS && 'FOOTLIGHT_MAPS is not set' }, async () => {
  for (const [name, expected] of Object.entries(JSON.parse(await readFile(join(FOOTLIGHT_MAPS, 'expected.json'))))) {
    const loading = loadLevel(join(FOOTLIGHT_MAPS, name));
    if (expected.refuse) {
      await assert.rejects(loading, ({ message }) => message.endsWith(expected.refuse));
      continue;
    }
    const level = await loading;
    const tiles = level.tileLayers.reduce((sum, { gids }) => sum + gids.filter(Boolean).length, 0);
    assert.deepEqual([tiles, level.objects.length], [expected.tiles, expected.objects], name);
    new World().addLevel(level, { spawn: () => ({ kind: 'static' }) });
  }
});
