// The three longer examples, played with real events on a clock that moves only when a test says so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, running, visit } from './game-player.js';
import { root } from './harness.js';

const SIDEWAYS_PHONE = { viewport: { width: 664, height: 390 }, hasTouch: true, isMobile: true };

/** Opens an example, whose exports become the page's globals. */
async function openExample(t, name, options) {
  const page = await visit(t, `examples/${name}.html`, { viewport: { width: 480, height: 540 }, games: 0, ...options });
  await page.evaluate(async (name) => void Object.assign(window, await import(`./${name}.js`)), name);
  await running(page);

  /** Runs ticks until an expression holds in the page. */
  async function until(condition) {
    const met = await page.evaluate(`(async () => {
      for (let left = 900; left > 0 && !(${condition}); left--) await clock.advance(1);
      return ${condition};
    })()`);
    assert.ok(met, `never ${condition}: ${await page.evaluate('[window.hero?.x, window.hero?.y]')}`);
  }

  let held = [];
  /** Holds these keys and no others until then. */
  async function hold(keys, condition) {
    const wanted = keys.match(/\w+/g) ?? [];
    for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
    for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
    held = wanted;
    await advance(page, 1);
    await until(condition);
  }

  /** From the pixels of a view that is 400 across to the window's. */
  async function onScreen([x, y]) {
    const box = await page.locator('canvas').boundingBox();
    return { x: box.x + (x * box.width) / 400, y: box.y + (y * box.width) / 400 };
  }
  return { page, until, hold, onScreen, read: (expression) => page.evaluate(expression) };
}

test('each is under 150 lines', () => {
  for (const name of ['platformer', 'field', 'rollback']) {
    assert.ok(readFileSync(join(root, `www/examples/${name}.js`), 'utf8').split('\n').length < 150, name);
  }
});

test('the platformer is won by the keys, with every move', async (t) => {
  const { hold, read } = await openExample(t, 'platformer');
  await read(`void (window.find = (name) => world.query({ left: 0, top: 0, right: 2000, bottom: 400 }).find(({ data }) => data === name))`);
  const hop = async (to) => {
    await hold('ArrowRight', 'hero.wall');
    await hold('ArrowRight Space', `hero.x > ${to}`);
    await hold('', 'hero.grounded');
  };

  await hold('ArrowRight', 'hero.x > 70');
  await hold('ArrowRight Space', 'hero.data.coins > 0');
  await hop(162);
  await hold('', 'find("slime").x < 206');
  await hold('ArrowRight', '!find("slime")');
  assert.equal(await read('hero.data.hurtUntil'), 0, 'the slime was stomped');
  await hop(306);
  await hold('ArrowRight', 'hero.x > 320');
  await hold('ArrowRight Space', 'hero.data.checkpoint.x === 392');
  await hold('ArrowLeft', 'hero.data.hurtUntil > 0');
  assert.ok(await read('hero.x > 384'), 'the spikes sent him back to the lamp');

  await hold('ArrowRight', 'hero.wall');
  await hold('ArrowUp', 'hero.grounded && hero.y === 176');
  await hold('ArrowRight', 'hero.x > 520');
  await hold('', 'hero.x < 510 && hero.vx === 0');
  await hold('ArrowRight', 'hero.x > 548');
  await hold('', 'find("lift").x < 586');
  await hold('ArrowRight', 'hero.x > 584');
  await hold('', 'find("lift").x > 694');
  await hold('ArrowRight', 'hero.x > 850');
  await hold('', 'hero.vy < -500');
  await hold('Space', 'true');
  await hold('', 'hero.y < 100');

  await hold('ArrowRight', 'hero.x > 960');
  await hold('ArrowRight Space', 'hero.vy >= 0');
  for (const toward of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight']) {
    await hold(toward === 'ArrowLeft' ? 'ArrowRight' : 'ArrowLeft', 'hero.wall');
    await hold(`${toward} Space`, 'hero.wall || hero.grounded');
  }
  await hold('ArrowRight', 'hero.x > 1022');
  await hold('ArrowRight Space', 'hero.vy >= 0');
  await hold('ArrowRight KeyX', 'hero.vx === 300');
  await hold('ArrowRight', 'hero.vy > 100');
  await hold('ArrowRight Space', 'hero.vy < -200');
  await hold('ArrowRight Space', 'hero.x > 1130');
  await hold('', 'hero.grounded');
  await hold('ArrowRight', 'hero.data.won');
});

test('the platformer takes two thumbs at once', async (t) => {
  const { page, until, onScreen } = await openExample(t, 'platformer', SIDEWAYS_PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [right, jump] = [{ id: 1, ...(await onScreen([92, 174])) }, { id: 2, ...(await onScreen([370, 174])) }];
  assert.ok(right.y < 390 - 30, 'the buttons are on the screen');
  await until('hero.grounded');
  await touch('touchStart', right);
  await touch('touchStart', right, jump);
  await until('hero.vx === 110 && hero.y < 240');
  await touch('touchEnd');
  await until('hero.vx === 0 && hero.grounded');
});

test('in the field, the front monster is outlined and struck, and a click on the ground walks', async (t) => {
  const { page, until, onScreen, read } = await openExample(t, 'field');
  const moveTo = async (point) => page.mouse.move(...Object.values(await onScreen(point)));
  const gold = () => page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 50, canvas.width, canvas.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff7ad2ff).length;
  });
  await advance(page, 8);
  // A point of one monster that lies within the frame of a nearer one, where that is clear.
  const [x, y, id] = await read(`monsters.flatMap((far) => [-8, 0, 8].map((by) => [far.x + by, far.y - 14, far.id]))
    .find(([x, y, id]) => [-3, 3].every((by) => world.pick(x + by, y + by)?.id === id)
      && monsters.some((near) => near.y > world.body(id).y && near.y - 48 < y && Math.abs(near.x - x) < 24))`);
  const plain = await gold();
  await moveTo([x, y]);
  await until(`world.hovered?.id === ${id}`);
  assert.ok((await gold()) > plain + 50, 'it has an outline');
  await page.mouse.down();
  await page.mouse.up();
  await until(`world.body(${id}).data.life === 2`);
  assert.equal(await read('monsters.reduce((sum, { data }) => sum + data.life, 0)'), 32);
  const bodies = await read('world.positions().length');
  await until(`world.positions().length === ${bodies - 3}`);

  await moveTo([60, 215]);
  await page.mouse.down();
  await page.mouse.up();
  await until('Math.hypot(hero.x - 60, hero.y - 215) < 2');
});

test('a second player joins late, and both worlds stay equal through wrong guesses', async (t) => {
  const { page, hold, until, read } = await openExample(t, 'rollback');
  const player = (side, i) => `peers[${side}].game.players[${i}]`;
  await hold('KeyD', `${player(0, 0)}.x > 150`);
  await page.getByRole('button', { name: 'Join' }).click();
  await hold('', 'peers[1].playing');
  await hold('ArrowLeft ArrowUp KeyA', `${player(1, 1)}.y < 130`);
  assert.equal(await read(`${player(0, 1)}.y`), 160, 'the first has yet to hear of the jump');
  await until(`${player(0, 1)}.y < 130`);
  await hold('', `[0, 1].every((i) => ${player(0, 'i')}.vx === 0 && ${player(0, 'i')}.x === ${player(1, 'i')}.x)`);
  await advance(page, 60);
  const compared = await read('[...peers[0].hashes].filter(([tick]) => peers[1].hashes.has(tick)).map(([tick, hash]) => peers[1].hashes.get(tick) === hash)');
  assert.ok(compared.length > 60 && compared.every(Boolean), `${compared}`);
  assert.match(await page.locator('output').textContent(), /equal at tick/);
});
