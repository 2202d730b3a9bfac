// Whose the keys and fingers are, on the game's own page and in an article; and how it fits a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  PAD, PHONE, advance, button, finger, gamepad, mouse, onScreen, pageWith, perform, plugInPad, setting, state, until, visit,
} from './game-player.js';

const article = (room) =>
  pageWith(`<meta name="viewport" content="width=device-width"><body style="height: 400vh; padding-top: 200px">
    <footlight-game level="${room}"></footlight-game>`);

const CRATE_ROOM = '/repo/tests/fixtures/crate.tmx';
const LIFT_CRATE = ['drag 416 480 416 300 500 300', 'wait 40'];

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the page has its keys back once the game is out of sight', async (t) => {
  const page = await visit(t, article(CRATE_ROOM));
  await button(page, 'Pause').click();
  await page.mouse.move(2, 2);
  await page.mouse.wheel(0, 800);
  await until(page, () => window.clock.waiting.size === 0 && scrollY === 800);
  await page.keyboard.press('Space');
  await until(page, () => scrollY > 800);
  assert.equal(await button(page, 'Resume').count(), 1);
});

test('on its own page the very first key plays', async (t) => {
  for (const key of ['KeyD', 'Space']) {
    const page = await visit(t, '');
    await page.keyboard.press(key);
    await advance(page, 4);
    assert.deepEqual([(await state(page)).tick, await page.evaluate(() => scrollY)], [4, 0], key);
  }
  const page = await visit(t, '?room=places');
  await page.evaluate(() => document.activeElement.blur());
  const [x] = (await state(page)).hero;
  await page.keyboard.down('KeyD');
  await advance(page, 12);
  assert.ok((await state(page)).hero[0] > x);
});

test("the page around the game follows the player's language and keys", async (t) => {
  const page = await visit(t, '', { save: '{"version":1,"rooms":{},"settings":{"language":"en","keys":{"jump":["ShiftLeft"]}}}' });
  assert.match(await page.locator('.programme').innerText(), /jump with Left Shift/);
  await button(page, 'Settings').click();
  await setting(page, 'Language').click();
  await page.getByRole('heading', { name: '플레이 방법' }).waitFor();
  await setting(page, '언어').click();
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
});

test("a phone's first drag moves a crate, and in an article one from elsewhere scrolls", async (t) => {
  for (const path of [`?level=${CRATE_ROOM}`, article(CRATE_ROOM)]) {
    const page = await visit(t, path, PHONE);
    await perform(page, LIFT_CRATE, await finger(page));
    assert.match(await page.locator('.score').innerText(), /Moves\s+1/);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }
  const page = await visit(t, article(CRATE_ROOM), PHONE);
  await perform(page, ['drag 800 400 800 200'], await finger(page));
  await until(page, () => scrollY > 0);
});

test('a pen that is held down brings no menu, and a mouse does', async (t) => {
  const page = await visit(t, '?room=places');
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await onScreen(page, [500, 300]);
  await page.evaluate(() => addEventListener('contextmenu', (event) => (window.menus ??= []).push(!event.defaultPrevented)));
  for (const pointerType of ['pen', 'mouse']) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'right', clickCount: 1, pointerType });
    }
  }
  assert.deepEqual(await page.evaluate(() => window.menus), [false, true]);
});

test('a pad that lies on the table does not break a drag', async (t) => {
  const before = () => {
    const rest = (mapping, axes) => ({ mapping, axes, buttons: [] });
    navigator.getGamepads = () => [rest('standard', [0.16, 0.14, 0.16, 0.14]), rest('', [0, -1, -1, 0])];
  };
  const page = await visit(t, `?level=${CRATE_ROOM}`, { before });
  await advance(page, 20);
  const { hero } = await state(page);
  await perform(page, LIFT_CRATE, mouse(page));
  assert.match(await page.locator('.score').innerText(), /Moves\s+1/);
  assert.deepEqual((await state(page)).hero, hero);
});

test('a double tap is one action, whatever comes up under it', async (t) => {
  const page = await visit(t, '?room=places', PHONE);
  await advance(page, 20);
  const { hero } = await state(page);
  const doubleTap = async (name) => {
    const target = button(page, name);
    await target.tap({ trial: true });
    const at = await centreOf(target);
    await page.touchscreen.tap(...at);
    // However slow the machine, the second tap comes within the time of a double one.
    const shields = await page.evaluateHandle(() => window.game.shadowRoot.querySelector('.shield')?.getAnimations() ?? []);
    await shields.evaluate((animations) => animations.forEach((animation) => animation.pause()));
    await page.touchscreen.tap(...at);
    await shields.evaluate((animations) => animations.forEach((animation) => animation.finish()));
    await advance(page, 20);
    return page.evaluate(() => window.game.shadowRoot.querySelector('.menu')?.classList[1] ?? 'play');
  };
  const names = ['Pause', 'Rooms', 'Back', 'Settings', 'Back', 'Title', 'Continue'];
  const screens = [];
  for (const name of names) screens.push(await doubleTap(name));
  assert.deepEqual(screens, ['pause', 'rooms', 'pause', 'settings', 'pause', 'title', 'play']);
  assert.deepEqual([(await state(page)).hero, await page.evaluate(() => localStorage.length)], [hero, 0]);
});

/** Runs in the page. The controls that are in view and too small for a thumb, or under something else. */
function awkwardControls() {
  const { shadowRoot } = window.game;
  return [...shadowRoot.querySelectorAll('button')]
    .filter((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const list = control.closest('.groups')?.getBoundingClientRect();
      // Rooms scroll away under their act's heading.
      const heading = control.closest('.act')?.querySelector('h3').getBoundingClientRect();
      if (width === 0 || (list && (y < list.top || y > list.bottom)) || top < heading?.bottom) return false;
      return Math.min(width, height) < 40 || !control.contains(shadowRoot.elementFromPoint(x, y));
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

for (const [width, height, locale] of [[390, 664, 'en'], [320, 454, 'ko'], [844, 340, 'en']]) {
  test(`at ${width} by ${height} the signs can be read, and a notice covers no control`, async (t) => {
    const options = { ...PHONE, viewport: { width, height }, locale, save: '{', before: plugInPad };
    const page = await visit(t, '?room=ghost-light', options);
    const sign = page.locator('.captions p').first();
    assert.match(await sign.innerText(), /Ghosts|유령/);
    assert.ok(await sign.evaluate((sign) => parseFloat(getComputedStyle(sign).fontSize) >= 14 && sign.parentElement.offsetHeight >= sign.offsetHeight));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);

    const names = { en: ['Pause', 'Rooms', 'Back', 'Settings', 'Back', 'Title'], ko: ['일시 정지', '장면 선택', '뒤로', '설정', '뒤로', '처음 화면'] };
    for (const name of [...names[locale], null]) {
      assert.deepEqual(await page.evaluate(awkwardControls), [], `before ${name}`);
      if (name) await button(page, name).press('Enter');
    }
    assert.equal(await page.locator('.notice').count(), 1);
    await gamepad(page).press(PAD.B);
    assert.equal(await page.locator('.notice').count(), 0);
  });
}
