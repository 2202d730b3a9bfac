// Plays the game with real input events, on a clock that moves only when a test says so.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BASE, newPage, root, serveHtml, server, url } from './harness.js';

export const SAVE_KEY = 'footlight.save';
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Runs in the page. Animation frames wait for `advance`, so a slow machine plays the same game. */
function installClock() {
  const waiting = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  // No frame seems slow, so the picture stays sharp.
  performance.now = () => 0;
  window.clock = {
    ticks: 0,
    waiting,
    async advance(ticks) {
      // Four ticks a frame is the most that the game will catch up, and saves on painting.
      for (let left = ticks; left > 0; left -= 4) {
        this.ticks += Math.min(left, 4);
        const callbacks = [...waiting.values()];
        waiting.clear();
        callbacks.forEach((callback) => callback((this.ticks * 1000) / 60));
        await null;
      }
    },
  };
  window.completed = [];
  addEventListener('roomcomplete', ({ detail }) => window.completed.push(detail));
  Object.defineProperty(window, 'game', { get: () => document.querySelector('footlight-game') });
}

/** Waits for `condition` to hold in the page. */
export const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });
export const advance = (page, ticks) => page.evaluate((ticks) => window.clock.advance(ticks), ticks);
export const state = (page) => page.evaluate(() => window.game.state);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const saved = (page) => page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
export const setting = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
export const focused = (page) => page.evaluate(() => window.game.shadowRoot.activeElement?.closest('label, button')?.innerText);

/** Waits until `games` games are on screen and asking for frames, and gives them their first. */
export async function running(page, games = 1) {
  await until(page, (games) => window.clock.waiting.size === games, games);
  await advance(page, 1);
}

let pagesMade = 0;

/** Serves `body` on a page that loads the element, and returns its path. */
export function pageWith(body, headers) {
  const path = `game-${pagesMade++}.html`;
  const head = '<!doctype html><link rel="icon" href="favicon.svg"><script type="module" src="game.js"></script>';
  server.routes.set(BASE + path, { body: head + body, headers });
  return path;
}

/** Opens a page of the site. `before` runs in it ahead of its own scripts, and `save` is there on the first visit. */
export async function visit(t, path, { before, save, games = 1, ...options } = {}) {
  const origins = save ? [{ origin: server.origin, localStorage: [{ name: SAVE_KEY, value: save }] }] : [];
  const page = await newPage(t, { viewport: { width: 800, height: 540 }, storageState: { cookies: [], origins }, ...options });
  await page.context().addInitScript(installClock);
  if (before) await page.context().addInitScript(before);
  await page.goto(url(path));
  if (games) await running(page, games);
  return page;
}

/** Takes a page of any browser engine to `html`, which has one game. */
export async function goWithClock(page, html) {
  await page.goto(serveHtml(`<meta charset="utf-8"><script>(${installClock})()</script>${html}`));
  await page.evaluate(() => customElements.whenDefined('footlight-game').then(() => window.game.ready));
  await running(page);
}

/** Starts a room by the element's attribute, and gives it the keys. */
export async function openRoom(page, room) {
  await page.evaluate(async (room) => {
    window.game.setAttribute('room', room);
    await window.game.ready;
    window.game.focus({ preventScroll: true });
  }, room);
  await advance(page, 1);
}

/** From a room's pixels to the window's. */
export async function onScreen(page, [x, y]) {
  const box = await page.evaluate(() => window.game.shadowRoot.querySelector('canvas').getBoundingClientRect().toJSON());
  const scale = Math.min(box.width / 1024, box.height / 576);
  return [box.x + box.width / 2 + (x - 512) * scale, box.y + box.height / 2 + (y - 288) * scale];
}

export function mouse(page) {
  return {
    hovers: true,
    move: async (point) => page.mouse.move(...(await onScreen(page, point))),
    down: () => page.mouse.down(),
    up: () => page.mouse.up(),
  };
}

export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  let [at, isDown] = [undefined, false];
  const send = (type) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints: isDown ? [at] : [] });
  return {
    hovers: false,
    async move(point) {
      const [x, y] = await onScreen(page, point);
      at = { x, y };
      if (isDown) await send('touchMove');
    },
    async down() {
      isDown = true;
      await send('touchStart');
    },
    async up() {
      if (!isDown) return;
      isDown = false;
      await send('touchEnd');
    },
  };
}

export const PAD = { A: 0, B: 1, X: 2, Y: 3, LB: 4, TRIGGER: 7, VIEW: 8, START: 9, DOWN: 13, LEFT: 14 };

/** Runs in the page, as `before`. */
export function plugInPad() {
  window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

export function gamepad(page) {
  const hold = (change, ticks) =>
    page.evaluate(async ([{ button, axes = [0, 0, 0, 0] }, ticks]) => {
      window.pad.axes = axes;
      window.pad.buttons.forEach((each, index) => (each.pressed = index === button));
      await window.clock.advance(ticks);
    }, [change, ticks]);
  async function press(...buttons) {
    for (const button of buttons) await hold({ button }, 4).then(() => hold({}, 4));
  }
  return { hold, press };
}

/** Follows steps as game/rooms/README.md describes them, until the room ends. */
export async function perform(page, lines, hand, restTicks = 20) {
  const steps = stepsFor(page, hand, restTicks);
  for (const line of lines.flatMap((line) => line.split('#')[0].split(';')).map((step) => step.trim()).filter(Boolean)) {
    if ((await state(page)).complete) break;
    const [verb, ...numbers] = line.split(/\s+/);
    await steps[verb](...numbers.map(Number));
  }
}

/** Plays a section of game/rooms/ROOM.txt with `hand`, and checks that the room called `name` ends. */
export async function solve(page, room, section, hand, name = room) {
  const text = await readFile(join(root, 'game/rooms', `${room}.txt`), 'utf8');
  const lines = text.split(`[${section}]`)[1].split(/^\[/m)[0].split('\n');
  // A page cannot see whether cards are still moving, so it waits for as long as they may.
  const hasCards = /"(fly|wing|sprung)"/.test(await readFile(join(root, 'game/rooms', `${room}.tmx`), 'utf8'));
  await perform(page, [...lines, 'rest'], hand, hasCards ? 60 : 20);
  const run = (await page.evaluate(() => window.completed)).find((run) => run.room === name);
  assert.ok(run, `${room} is not finished: ${JSON.stringify(await state(page))}`);
  await hand.up();
  return run;
}

function stepsFor(page, hand, restTicks) {
  async function press(point) {
    if (!hand.hovers) await hand.up();
    await hand.move(point);
    await advance(page, 21);
    await hand.down();
  }

  async function hold(x, y, ticks) {
    await press([x, y]);
    await advance(page, 1 + ticks);
    await hand.up();
    await advance(page, 1);
  }

  /** Steps until he has passed `x`, or has kept his place on `axes` for `ticks`. Returns whether he passed. */
  const follow = (goal) =>
    page.evaluate(async ({ x, sign, axes = [], ticks = Infinity, stride = 1 }) => {
      const place = () => axes.map((axis) => window.game.state.hero[axis]).join();
      for (let still = 0, i = 0; still < ticks && i < 900 && !window.game.state.complete; i += stride) {
        if ((x - window.game.state.hero[0]) * sign <= 0) return true;
        const before = place();
        await window.clock.advance(stride);
        still = place() === before ? still + stride : 0;
      }
      return false;
    }, goal);

  /** Holds an arrow until he passes `x`, or `follow` gives up. */
  async function run(x, orUntil) {
    const sign = Math.sign(x - (await state(page)).hero[0]);
    const key = sign > 0 ? 'ArrowRight' : 'ArrowLeft';
    await page.keyboard.down(key);
    const passed = await follow({ x, sign, ...orUntil });
    await page.keyboard.up(key);
    return passed;
  }

  return {
    hold,
    run,
    tap: (x, y) => hold(x, y, 5),
    wait: (ticks) => advance(page, ticks),
    rest: () => follow({ axes: [0, 1], ticks: restTicks, stride: 4 }),
    async drop() {
      await page.keyboard.down('ArrowDown');
      await advance(page, 8);
      await page.keyboard.up('ArrowDown');
    },
    async point(x, y) {
      await (hand.hovers ? hand.move([x, y]) : press([x, y]));
      await advance(page, 22);
    },
    async drag(x, y, ...path) {
      await press([x, y]);
      for (; path.length > 0; [x, y] = path.splice(0, 2)) {
        const strides = Math.ceil(Math.hypot(path[0] - x, path[1] - y) / 20);
        for (let stride = 1; stride <= strides; stride++) {
          await advance(page, 4);
          await hand.move([x + ((path[0] - x) * stride) / strides, y + ((path[1] - y) * stride) / strides]);
        }
      }
      await advance(page, 4);
      await hand.up();
      await advance(page, 1);
    },
    async jump(x) {
      await page.keyboard.down('Space');
      const landed = { axes: [1], ticks: 1 };
      if (await run(x, landed)) await follow(landed);
      await page.keyboard.up('Space');
      await advance(page, 1);
    },
  };
}
