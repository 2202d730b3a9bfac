// Pages, rooms and a save as they were made for release 0.1.0.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { finishPlaces, focusGame, openPinned, openSite, pointAt, siteUrl, storedSave } from '../browser.js';

const ROOMS = `beads chorus-line cloud-stair counterweight curtain-call dragons-hem gauze ghost-light heckler
  marble-run peephole places props scorch trapdoor understudy upstaged velvet`.split(/\s+/);

const frames = (page) => page.evaluate(async () => {
  for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
});
const state = (page) => page.evaluate(() => window.game.state);
const set = (page, name, value) => page.evaluate(([name, value]) => (window.game.setAttribute(name, value), window.game.ready), [name, value]);

async function passTicks(page, ticks) {
  await page.waitForFunction((tick) => window.game.state.tick >= tick, (await state(page)).tick + ticks);
}

async function openGame(t, storage) {
  const page = await openPinned(t, '0.1.0/element.html', storage);
  await page.evaluate(() => customElements.whenDefined('footlight-game').then(() => window.game.ready));
  return page;
}

test('a Stage draws, hears the mouse and keys, pauses and leaves', async (t) => {
  const page = await openPinned(t, '0.1.0/stage.html');
  await page.waitForFunction(() => window.own?.seen.tick > 2);
  const colors = await page.evaluate(() => {
    const { stage, colorAt } = window.own;
    stage.render();
    return [[5, 5], [35, 35], [25, 35], [35, 65], [110, 50], [130, 50]].map(([x, y]) => colorAt(stage, x, y));
  });
  assert.deepEqual(colors, ['0,0,255', '255,0,0', '0,255,0', '255,0,255', '0,255,255', '255,255,0']);

  await page.mouse.click(100, 100);
  await page.keyboard.down('PageDown');
  await page.waitForFunction(() => window.own.seen.down && window.own.heard.length === 3);
  await page.keyboard.up('PageDown');
  await page.waitForFunction(() => !window.own.seen.down);
  const clicks = ['pointerdown', 'pointerup', 'click'].map((type) => [type, 0, 50, 50]);
  assert.deepEqual(await page.evaluate(() => [window.own.heard, window.own.seen.presses, scrollY]), [clicks, 1, 0]);

  const tick = await page.evaluate(() => (window.own.stage.pause(), window.own.world.tick));
  await frames(page);
  assert.equal(await page.evaluate(() => window.own.world.tick), tick);
  const zoomed = await page.evaluate(() => {
    const { stage, box, colorAt } = window.own;
    Object.assign(stage.camera, { x: 45, y: 45, zoom: 2 });
    stage.render();
    const color = colorAt(stage, 5, 5);
    stage.camera.follow(box, { left: -500, top: -500, right: 500, bottom: 500 });
    stage.debug = true;
    stage.resume();
    return color;
  });
  assert.equal(zoomed, '255,0,0');
  await page.waitForFunction(() => Math.abs(window.own.stage.camera.x) < 1 && Math.abs(window.own.stage.camera.y - 45) < 1);

  const facts = await page.evaluate(() => {
    const { Stage, World, stage, world, figure, sprite } = window.own;
    const facts = [stage.debug, stage.camera.zoom === 2, stage.world === world, figure.sprite === sprite, figure.bounds.left === 100];
    stage.camera.follow(null);
    stage.world = new World();
    facts.push(stage.world !== world);
    stage.destroy();
    const canvas = document.querySelector('canvas');
    const second = new Stage({ canvas, world, width: 100, height: 100 });
    facts.push(second.canvas === canvas);
    second.destroy();
    return [...facts, canvas.isConnected, document.querySelector('div').childElementCount === 0];
  });
  assert.deepEqual(facts, Array(9).fill(true));
});

test('the element has its attributes, members and events, and every room its name', async (t) => {
  const page = await openGame(t);
  assert.ok(await page.evaluate(async () => window.game instanceof (await import('./footlight/game.js')).FootlightGame));
  await passTicks(page, 3);
  await page.evaluate(() => window.game.pause());
  const { room, tick, hero, complete } = await state(page);
  assert.deepEqual([room, hero.map((n) => typeof n), complete], ['places', ['number', 'number'], false]);
  await frames(page);
  assert.equal((await state(page)).tick, tick);
  await page.evaluate(() => window.game.resume());
  await set(page, 'debug', '');
  await set(page, 'lang', 'ko');
  await passTicks(page, 3);
  assert.match(await page.evaluate(() => window.game.shadowRoot.innerHTML), /[가-힣]/);
  assert.deepEqual(await page.evaluate(() => window.heard), ['ready']);

  const rooms = await page.evaluate(() => window.game.rooms);
  for (const room of ROOMS) {
    assert.ok(rooms.includes(room), room);
    await set(page, 'room', room);
    assert.equal((await state(page)).room, room);
  }

  const failure = await page.evaluate(async () => {
    const heard = new Promise((resolve) => window.game.addEventListener('error', resolve));
    window.game.setAttribute('level', 'no-such-map.tmx');
    const rejected = await window.game.ready.then(() => false, () => true);
    const { error, message } = await heard;
    return [rejected, error instanceof Error, message.includes('no-such-map.tmx')];
  });
  assert.deepEqual(failure, [true, true, true]);
});

test('a room with every class is played to its exit', async (t) => {
  const page = await openGame(t);
  await set(page, 'level', 'room.tmx');
  await passTicks(page, 5);
  assert.deepEqual((await state(page)).hero.map(Math.round), [64, 496]);
  await pointAt(page, [656, 520]);
  await passTicks(page, 30);
  await focusGame(page);
  // Over a plate, through its door, beads and thin paper, past the rose, and across the lit ghost.
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => window.completed.length > 0);
  const [{ room, ticks, rose }] = await page.evaluate(() => window.completed);
  assert.deepEqual([room, ticks > 60, rose], ['room.tmx', true, true]);
});

test('a room with the Puppeteer opens, and its gauze stops him', async (t) => {
  const page = await openGame(t);
  await set(page, 'level', 'finale.tmx');
  await focusGame(page);
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => window.game.state.hero[0] > 100);
  await passTicks(page, 30);
  const { room, hero, complete } = await state(page);
  assert.deepEqual([room, Math.round(hero[0]), complete], ['finale.tmx', 117, false]);
});

test('a version 1 save opens whole, and is kept whole', async (t) => {
  const text = await readFile(new URL('save.json', import.meta.url), 'utf8');
  const page = await openGame(t, { 'footlight.save': text });
  await passTicks(page, 10);
  await focusGame(page);
  const [x] = (await state(page)).hero;
  await page.keyboard.down('KeyL');
  await page.waitForFunction((x) => window.game.state.hero[0] > x, x);
  await page.keyboard.up('KeyL');
  await finishPlaces(page);

  const [{ ticks }] = await page.evaluate(() => window.completed);
  const { rooms, settings } = JSON.parse(text);
  const assertHolds = (found, wanted, path) => {
    if (wanted?.constructor !== Object) return assert.deepEqual(found, wanted, path);
    for (const [name, value] of Object.entries(wanted)) assertHolds(found?.[name], value, `${path}.${name}`);
  };
  assertHolds(await storedSave(page), { rooms: { ...rooms, places: { ticks, rose: true } }, settings }, 'save');
});

test("the site's addresses answer", async (t) => {
  const pages = ['article', 'crowd', 'dig', 'index', 'monsters'].map((name) => `examples/${name}.html`);
  const files = ['footlight.js', 'game.js', 'tiled.js', 'levels/starter.tmx', 'levels/footlight.tiled-project'];
  for (const path of ['', 'workshop/', 'examples/', ...pages, ...files]) assert.equal((await fetch(siteUrl(path))).status, 200, path);
  for (const [query, room] of [['?room=scorch&muted&debug', 'scorch'], ['?level=levels/starter.tmx', 'levels/starter.tmx']]) {
    const page = await openSite(t, query);
    await page.waitForFunction((room) => document.querySelector('footlight-game').state?.room === room, room, { timeout: 120_000 });
    await page.close();
  }
});
