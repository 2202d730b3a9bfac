// The game plays people's own maps: from the `level` attribute, dropped on its page, or picked.
import assert from 'node:assert/strict';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, pageWith, state, until, visit } from './game-player.js';
import { BASE, root, server } from './harness.js';

const FIXTURES = join(root, 'tests/level/fixtures');

/** 60 by 14 tiles of 16 px: a red floor that ends at column 50, and no start. */
function longMap(tileset) {
  const gids = Array.from({ length: 60 * 14 }, (_, cell) => Number(cell >= 60 * 12 && cell % 60 < 50));
  return `<map width="60" height="14" tilewidth="16" tileheight="16" backgroundcolor="#102030">
    <tileset firstgid="1" source="${tileset}"/><layer name="Terrain"><data encoding="csv">${gids}</data></layer></map>`;
}

/** How many of the canvas's pixels have this colour. */
function count(page, color) {
  return page.evaluate((color) => {
    const canvas = window.game.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && color.every((value, channel) => data[at + channel] === value)).length;
  }, color);
}

const RED = [200, 0, 0];
const playing = (page, name) => until(page, (name) => window.game.state.room.endsWith(name), name);

/** A folder with two maps, whose tileset and image lie in another, under a name that macOS would store decomposed. */
async function makeFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), 'footlight-'));
  t.after(() => rm(folder, { recursive: true }));
  await cp(FIXTURES, join(folder, '그림 é'.normalize('NFD')), { recursive: true, filter: (path) => !/all\.tm/.test(path) });
  await mkdir(join(folder, 'maps'));
  for (const name of ['map 10.tmx', 'map 2 #.tmx']) await writeFile(join(folder, 'maps', name), longMap('..\\그림 é\\tiles.tsx'));
  return folder;
}

/** Drags real files onto the page, as the browser's own input. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data });
}

test('a plain map plays with its own art, shows its guesses to its maker alone, scrolls, and restarts after a fall', async (t) => {
  server.routes.set(`${BASE}long.tmx`, { body: longMap('/repo/tests/level/fixtures/tiles.tsx') });
  const page = await visit(t, pageWith('<footlight-game level="long.tmx"></footlight-game>'));
  assert.equal(await page.locator('.notice').count(), 0);
  assert.deepEqual((await state(page)).hero, [8, 192]);
  const floorAtFirst = await count(page, RED);
  assert.ok(floorAtFirst > 10_000);
  assert.equal(await count(page, [0, 255, 0]), 0);

  await page.locator('footlight-game').focus();
  await page.keyboard.down('ArrowRight');
  await advance(page, 400);
  const [x, y] = (await state(page)).hero;
  assert.ok(x > 700 && y === 192, `${x}, ${y}`);
  assert.ok((await count(page, RED)) < floorAtFirst * 0.8, 'the end of the floor has come into view');
  await advance(page, 60);
  await page.keyboard.up('ArrowRight');
  await advance(page, 100);
  assert.deepEqual((await state(page)).hero, [8, 192]);

  await page.evaluate(() => window.game.setAttribute('debug', ''));
  await page.getByText(/"Terrain" is ground, by its name/).waitFor();
  await advance(page, 1);
  assert.ok((await count(page, [255, 0, 0])) > 500, 'the ground that he stands on is outlined');
});

test('a map that cannot be played gets its name and the cause, as text', async (t) => {
  const starter = await readFile(join(root, 'www/levels/starter.tmx'), 'utf8');
  server.routes.set(`${BASE}slanted.tmx`, { body: starter.replace('orthogonal', '&lt;b&gt;slanted') });
  const page = await visit(t, pageWith('<footlight-game level="slanted.tmx"></footlight-game>'), { games: 0 });
  await page.getByText('slanted.tmx: "orientation" is "<b>slanted"').waitFor();
});

test('a dropped folder plays its first map, and offers the others', async (t) => {
  const page = await visit(t, '');
  await drop(page, [await makeFolder(t)]);
  await playing(page, 'maps/map 2 #.tmx');
  await page.getByText(/"Terrain" is ground, by its name/).waitFor();
  const { y } = await page.getByLabel('Which map?').boundingBox();
  assert.ok(y > 0 && y < 200, 'the choice is in view');
  await advance(page, 1);
  assert.ok((await count(page, RED)) > 10_000);
  await page.getByLabel('Which map?').selectOption({ index: 1 });
  await playing(page, 'maps/map 10.tmx');
});

test('picked files find each other without their folders, and a missing one is named', async (t) => {
  const page = await visit(t, '');
  const map = join(await makeFolder(t), 'maps/map 10.tmx');
  const pick = (...files) => page.getByLabel('Choose files').setInputFiles(files);
  await pick(join(FIXTURES, 'tiles.png'));
  await page.getByText('None of these files is a Tiled map').waitFor();
  await pick(map);
  await page.getByText(/tiles\.tsx: This tileset, .* is not among the files/).waitFor();
  await pick(map, join(FIXTURES, 'tiles.tsx'), join(FIXTURES, 'tiles.png'));
  await playing(page, 'map 10.tmx');
  await advance(page, 1);
  assert.ok((await count(page, RED)) > 10_000);
});
