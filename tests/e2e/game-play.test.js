// The game on its own page, by each of its three ways to play.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  PAD, PHONE, advance, button, finger, focused, gamepad, mouse, pageWith, perform, plugInPad, running, saved, setting, solve, state, until, visit,
} from './game-player.js';

async function enter(page, title) {
  await button(page, 'Rooms').click();
  await page.getByRole('button', { name: title }).click();
  await advance(page, 1);
}

/** Reloads the page, and finds the run's time in the list of rooms. */
async function assertKept(page, title, { ticks }) {
  await page.reload();
  await running(page);
  await button(page, 'Rooms').click();
  const time = `${Math.floor(ticks / 3600)}:${(Math.floor((ticks % 3600) / 6) / 10).toFixed(1).padStart(4, '0')}`;
  assert.equal((await page.getByRole('button', { name: title }).locator('.detail').innerText()).split(' · ').at(-1), time);
}

async function holdKey(page, key, ticks) {
  await page.keyboard.down(key);
  await advance(page, ticks);
  await page.keyboard.up(key);
}

test('one click starts the first room, and the keys finish it', async (t) => {
  const page = await visit(t, '');
  const { hero } = await state(page);
  await page.mouse.click(200, 420);
  await advance(page, 20);
  assert.deepEqual(await state(page), { room: 'places', tick: 20, hero, complete: false }, 'that click is no walk');
  await solve(page, 'places', 'keys', mouse(page));
  await advance(page, 280);
  await button(page, 'Skip').click();
  const next = await page.evaluate(() => window.game.rooms[1]);
  assert.equal((await state(page)).room, next);
  await page.reload();
  await running(page);
  await button(page, 'Continue').click();
  assert.equal((await state(page)).room, next);
});

test('Act I, by keys and a click on a puppet', async (t) => {
  const page = await visit(t, '');
  await enter(page, 'The Heckler');
  await page.evaluate(() => {
    window.said = [];
    const log = window.game.shadowRoot.querySelector('[role=log]');
    new MutationObserver(() => window.said.push(log.lastChild.textContent)).observe(log, { childList: true });
  });
  const run = await solve(page, 'heckler', 'keys', mouse(page));
  assert.match((await page.evaluate(() => window.said)).join(' '), /The puppet is struck.*Bravo/);
  await assertKept(page, 'The Heckler', run);
});

test('Act II, by one finger on a phone', async (t) => {
  const page = await visit(t, '', PHONE);
  await button(page, 'Rooms').tap();
  await setting(page, 'Props').tap();
  const run = await solve(page, 'props', 'pointer', await finger(page));
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, 390]);
  await assertKept(page, 'Props', run);
});

test('Act III, by the mouse alone', async (t) => {
  const page = await visit(t, '');
  await enter(page, 'Scorch');
  await perform(page, ['hold 400 400 20'], mouse(page));
  await button(page, 'Undo').click();
  await advance(page, 1);
  assert.ok(await button(page, 'Undo').isDisabled(), 'the one burn is taken back');
  await assertKept(page, 'Scorch', await solve(page, 'scorch', 'pointer', mouse(page)));
});

test('the on-screen buttons pause and restart, and hand the keys back', async (t) => {
  const page = await visit(t, '?room=places');
  await advance(page, 20);
  const start = await state(page);
  await button(page, 'Pause').click();
  await advance(page, 8);
  assert.equal((await state(page)).tick, start.tick);
  await button(page, 'Resume').click();
  await holdKey(page, 'KeyD', 12);
  assert.ok((await state(page)).hero[0] > start.hero[0]);
  await button(page, 'Restart').click();
  await advance(page, 12);
  assert.deepEqual((await state(page)).hero, start.hero);
  await button(page, 'Full screen').click();
  await until(page, () => document.fullscreenElement === window.game);
});

test('the keyboard alone works the menus, remaps a key and slows the game', async (t) => {
  const page = await visit(t, '?room=places');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Escape');
  assert.equal(await focused(page), 'Resume');
  await press('ArrowDown');
  assert.equal(await focused(page), 'Restart');
  await press('Tab', 'Tab', 'ArrowDown');
  assert.equal(await focused(page), 'Controls');
  await press('Enter', 'ArrowRight', 'Space', 'KeyM');
  assert.match(await focused(page), /^Right\s+M$/);
  await press('Escape', 'ArrowUp', 'ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', ...Array(6).fill('ArrowLeft'));
  assert.equal(await page.getByRole('slider', { name: 'Game speed' }).inputValue(), '50');
  await press('Escape', 'Escape');
  await running(page);

  const before = await state(page);
  await holdKey(page, 'KeyD', 20);
  const after = await state(page);
  assert.deepEqual([after.tick - before.tick, after.hero[0]], [10, before.hero[0]]);
  await holdKey(page, 'KeyM', 20);
  assert.ok((await state(page)).hero[0] > before.hero[0]);
  assert.deepEqual(JSON.parse(await saved(page)).settings.keys.right, ['KeyM']);
});

test('a gamepad works the menus, runs, jumps, and clicks where its second stick points', async (t) => {
  const page = await visit(t, '', { before: plugInPad });
  const { A, B, Y, TRIGGER, START, DOWN, LEFT } = PAD;
  const { hold, press } = gamepad(page);

  await press(B, DOWN);
  assert.equal(await focused(page), 'Settings');
  await press(A, LEFT, B, START);
  assert.equal(JSON.parse(await saved(page)).settings.music, 60);
  const start = await state(page);
  assert.ok(start.tick > 0);

  await hold({ button: A }, 12);
  assert.ok((await state(page)).hero[1] < start.hero[1] - 32);
  await hold({ axes: [1, 0, 0, 0] }, 12);
  assert.ok((await state(page)).hero[0] > start.hero[0] + 16);

  // The light starts in the middle, and moves 14 px a tick.
  await press(Y);
  await hold({ axes: [0, 0, 0, 1] }, Math.round((start.hero[1] - 20 - 288) / 14));
  const strides = Math.round((512 - start.hero[0] - 64) / 14);
  await hold({ axes: [0, 0, -1, 0] }, strides);
  await press(TRIGGER);
  await advance(page, 60);
  assert.ok(Math.abs((await state(page)).hero[0] - (512 - 14 * strides)) < 12);

  await press(START);
  assert.equal(await focused(page), 'Resume');
  await hold({ button: A }, 12);
  assert.equal((await state(page)).hero[1], start.hero[1], 'the press that resumes is no jump');
});

test('the words follow the browser, and then the page; motion follows the system', async (t) => {
  const page = await visit(t, pageWith('<footlight-game></footlight-game>'), { locale: 'ko-KR', reducedMotion: 'reduce' });
  await button(page, '설정').click();
  await page.locator('[data-still]').waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'en-GB'));
  await page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  await page.getByRole('dialog', { name: '설정' }).waitFor();
});
