// <footlight-game> as a guest on someone else's page.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { advance, button, pageWith, running, setting, state, until, visit } from './game-player.js';
import { BASE, root, server, url } from './harness.js';

const PLACES = '<footlight-game room="places"></footlight-game>';
const WASM = `${BASE}wasm/game_bg.wasm`;
const wasm = await readFile(resolve(root, process.env.FOOTLIGHT_SITE ?? 'www', 'wasm/game_bg.wasm'));

const alertText = (page) => page.getByRole('alert').first().textContent();
const heroXs = (page) => page.locator('footlight-game').evaluateAll((games) => games.map((game) => game.state.hero[0]));

/** Runs in the page. Timers of several seconds wait to be called. */
function holdLongTimers() {
  const { setTimeout } = window;
  window.timers = [];
  window.setTimeout = (callback, delay) => (delay > 5000 ? -window.timers.push(callback) : setTimeout(callback, delay));
}

/** Runs in the page. Counts what a game must give back. */
function keepAccounts() {
  const owed = (window.owed = { listeners: 0, observers: new Set() });
  for (const [method, change] of [['addEventListener', 1], ['removeEventListener', -1]]) {
    const original = EventTarget.prototype[method];
    EventTarget.prototype[method] = function (...args) {
      owed.listeners += change;
      return original.apply(this, args);
    };
  }
  for (const { prototype } of [IntersectionObserver, ResizeObserver, MutationObserver]) {
    for (const [method, change] of [['observe', 'add'], ['disconnect', 'delete']]) {
      const original = prototype[method];
      prototype[method] = function (...args) {
        owed.observers[change](this);
        return original.apply(this, args);
      };
    }
  }
  const { instantiate } = WebAssembly;
  window.instances = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.instances.push(result.instance);
    return result;
  };
}

test('it has the stated interface, takes no focus and breaks no strict policy', async (t) => {
  const policy = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const before = () => {
    window.heard = [];
    for (const type of ['securitypolicyviolation', 'ready']) addEventListener(type, () => window.heard.push(type), true);
  };
  const page = await visit(t, pageWith(PLACES, policy), { before });
  await advance(page, 40);
  await page.evaluate(() => window.game.ready.then(() => window.game.pause()));
  await advance(page, 8);
  const { hero, ...rest } = await state(page);
  assert.deepEqual([hero.length, rest], [2, { room: 'places', tick: 41, complete: false }]);
  await page.evaluate(() => window.game.resume());
  await advance(page, 1);
  assert.equal((await state(page)).tick, 42, 'the time of the pause is not caught up');
  await advance(page, 4);
  assert.equal((await state(page)).tick, 46);

  const rooms = await page.evaluate(() => window.game.rooms);
  assert.deepEqual([rooms[0], rooms.at(-1)], ['places', 'curtain-call']);
  await page.evaluate(() => (window.game.setAttribute('room', 'heckler'), window.game.ready));
  assert.equal((await state(page)).room, 'heckler');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  const { width, height } = await page.locator('footlight-game').boundingBox();
  assert.deepEqual([width, height], [784, 441]);
  await button(page, 'Pause').click();
  await button(page, 'Rooms').click();
  assert.deepEqual(await page.evaluate(() => window.heard), ['ready', 'ready']);
});

test('only the focused thing gets keys, whatever letters they type; Tab and the wheel pass through', async (t) => {
  const style = '<style>footlight-game { width: 380px; float: left } body { height: 300vh }</style>';
  const page = await visit(t, pageWith(`${style}${PLACES}${PLACES}<input>`), { games: 2 });
  const start = await heroXs(page);
  await page.locator('input').click();
  await page.keyboard.type('d d');
  await advance(page, 8);
  assert.deepEqual([await heroXs(page), await page.locator('input').inputValue()], [start, 'd d']);

  await page.locator('canvas').last().focus();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyD', key: 'ㅇ' });
  await advance(page, 8);
  for (let i = 0; i < 8; i++) await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
  await advance(page, 16);
  const stopped = await heroXs(page);
  await advance(page, 8);
  assert.deepEqual(await heroXs(page), stopped, 'the key is let go with the focus');
  assert.ok(stopped[0] === start[0] && stopped[1] > start[1]);

  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 600);
  await until(page, () => window.clock.waiting.size === 0);
});

test('it runs on when moved, and comes back to its room after being removed', async (t) => {
  const page = await visit(t, pageWith('<footlight-game></footlight-game><aside></aside>'));
  await button(page, 'Rooms').click();
  await setting(page, 'Props').click();
  await running(page);
  await advance(page, 7);
  await page.evaluate(() => document.querySelector('aside').append(window.game));
  await running(page);
  assert.ok((await state(page)).tick > 8);

  const game = await page.evaluateHandle(() => window.game);
  await game.evaluate((game) => game.remove());
  assert.deepEqual(await game.evaluate((game) => [window.clock.waiting.size, game.shadowRoot.childElementCount]), [0, 0]);
  await game.evaluate((game) => document.body.append(game));
  await running(page);
  assert.equal((await state(page)).room, 'props');
});

test('games that come and go while loading share one instance, and a hundred leave nothing behind', async (t) => {
  const page = await visit(t, pageWith(''), { before: keepAccounts, games: 0 });
  const outcome = await page.evaluate(async () => {
    const accounts = () => [window.owed.listeners, window.owed.observers.size, window.clock.waiting.size];
    const add = () => document.body.appendChild(document.createElement('footlight-game'));
    const before = accounts();
    const [early, second] = [add(), add()];
    const loading = second.shadowRoot.textContent;
    early.remove();
    await second.ready;
    second.remove();
    const memory = [];
    for (let i = 0; i < 100; i++) {
      const game = add();
      await game.ready;
      game.remove();
      await null;
      memory.push(window.instances[0].exports.memory.buffer.byteLength);
    }
    return { loading, before, after: accounts(), memory, instances: window.instances.length, left: early.shadowRoot.childElementCount };
  });
  assert.match(outcome.loading, /Setting the stage/);
  assert.deepEqual([outcome.instances, outcome.left, outcome.after], [1, 0, outcome.before]);
  assert.equal(outcome.memory[99], outcome.memory[9]);
});

test('a wasm that does not load is named in place of the game, and is tried again', async (t) => {
  t.after(() => server.routes.delete(WASM));
  server.routes.set(WASM, { status: 404, body: '' });
  const page = await visit(t, pageWith(PLACES), { games: 0 });
  assert.match(await alertText(page), new RegExp(`${url('wasm/game_bg.wasm')}.*404`));
  assert.match(await page.evaluate(() => window.game.ready.catch((error) => error.message)), /404/);

  server.routes.set(WASM, { body: '<!doctype html><title>Home</title>' });
  const message = await page.evaluate(() => {
    window.game.setAttribute('room', 'props');
    return new Promise((resolve) => window.game.addEventListener('error', (event) => resolve(event.message)));
  });
  assert.match(message, /an HTML page/);

  server.routes.set(WASM, { body: wasm, headers: { 'content-type': 'application/octet-stream' } });
  assert.doesNotMatch(await page.getByRole('alert').innerText(), /http/);
  await button(page, 'Try again').click();
  await running(page);
  assert.equal((await state(page)).room, 'props');
});

test('a map that never comes gets an offer to go on, and then an error', async (t) => {
  const page = await visit(t, pageWith(PLACES), { before: holdLongTimers });
  await page.route('**/never.tmx', () => {});
  const asked = page.waitForRequest('**/never.tmx');
  await page.evaluate(() => window.game.setAttribute('level', 'never.tmx'));
  await asked;
  await page.evaluate(() => window.timers.at(-2)());
  assert.match(await page.getByRole('status').innerText(), /taking longer[^]*Try again/);
  const failure = await page.evaluate(() => (window.timers.at(-1)(), window.game.ready.catch((error) => error.message)));
  assert.match(failure, /never\.tmx did not arrive/);
  await button(page, 'Play Footlight').click();
  await button(page, 'Raise the curtain').waitFor();
});

test('a browser that is too old gets a message and an error', async (t) => {
  const before = () => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    addEventListener('error', (event) => (window.heard = event.message), true);
  };
  const page = await visit(t, pageWith(PLACES), { before, games: 0 });
  assert.match(await page.getByRole('alert').innerText(), /cannot run the game[^]*Safari 16\.4/);
  assert.match(await page.evaluate(() => window.game.ready.catch(() => window.heard)), /adoptedStyleSheets/);
});

test('an unknown room is named, as text, and the game can still be played', async (t) => {
  const page = await visit(t, pageWith('<footlight-game room="<img src=x>"></footlight-game>'), { games: 0 });
  assert.match(await alertText(page), /room must be one of places, .*"<img src=x>"/);
  assert.equal(await page.locator('img').count(), 0);
  assert.doesNotMatch(await page.getByRole('alert').innerText(), /places/);
  await button(page, 'Play Footlight').click();
  await button(page, 'Raise the curtain').waitFor();
});

test('a panic stops every game and shows a message', async (t) => {
  // A storage shim that asks for the state in the middle of a save finds the game busy, which panics.
  const before = () => (Storage.prototype.setItem = () => window.game.state);
  const style = '<style>footlight-game { width: 380px; float: left }</style>';
  const page = await visit(t, pageWith(style + '<footlight-game></footlight-game>'.repeat(2)), { before, games: 2 });
  await button(page, 'Settings').first().click();
  await setting(page, 'Reduced motion').click();
  assert.match(await alertText(page), /internal error/);
  assert.equal(await page.getByRole('alert').count(), 2);
  assert.equal(await page.evaluate(() => window.clock.waiting.size), 0);
});

test('its size settles at pixel ratio 2, and after being hidden', async (t) => {
  const page = await visit(t, pageWith(`<div style="width: 640px">${PLACES}</div>`), { deviceScaleFactor: 2 });
  const size = () => page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height, window.game.offsetHeight]);
  assert.deepEqual(await size(), [1280, 720, 360]);
  await page.evaluate(() => (window.game.hidden = true));
  await until(page, () => window.clock.waiting.size === 0);
  await page.evaluate(() => (window.game.hidden = false));
  await running(page);
  assert.deepEqual(await size(), [1280, 720, 360]);
});
