// A room with a card, and the help that goes with it, by each way to play.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { PAD, PHONE, advance, button, finger, gamepad, mouse, perform, plugInPad, saved, solve, visit } from './game-player.js';
import { root } from './harness.js';

const script = await readFile(join(root, 'game/rooms/sunrise.txt'), 'utf8');
const [firstDrag, ...ends] = /^drag (\d+) (\d+) (\d+) (\d+)$/m.exec(script);
const [handleX, handleY, , notchY] = ends.map(Number);

const SMALL = { viewport: { width: 640, height: 500 }, reducedMotion: 'reduce', before: plugInPad };
const moves = async (page) => Number(await page.locator('.score dd').first().innerText());
const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

/** The red of every 97th pixel. */
const thumbnail = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return [...data.filter((_, at) => at % (4 * 97) === 0)];
  });
const changedShare = (before, after) => before.filter((value, at) => Math.abs(value - after[at]) > 12).length / before.length;

async function advice(page) {
  for (; ; await advance(page, 4)) {
    const words = await page.locator('.advice p').innerText();
    if (words !== 'Thinking…') return words;
  }
}

/** How each device does each thing. The light of the keys and the gamepad starts in the middle. */
const WAYS = {
  async mouse(page) {
    return {
      moveCard: () => perform(page, [firstDrag], mouse(page)),
      use: (name) => button(page, name).click(),
      look: () => button(page, 'Side view').hover().then(() => page.mouse.down()),
      lookAway: () => page.mouse.up().then(() => page.mouse.move(0, 0)),
    };
  },
  async finger(page) {
    const [hand, devtools] = [await finger(page), await page.context().newCDPSession(page)];
    return {
      moveCard: () => perform(page, [firstDrag], hand),
      use: (name) => button(page, name).tap(),
      async look() {
        const { x, y } = await button(page, 'Side view').boundingBox();
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
      },
      lookAway: () => devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    };
  },
  async keys(page) {
    const { keyboard } = page;
    /** A held key moves the light faster and faster. */
    async function steer([less, more], distance) {
      let ticks = 0;
      for (let gone = 0; gone < Math.abs(distance) - 3; ) gone += 14 * Math.min(0.35 + 0.02 * ++ticks, 0.8) ** 2;
      if (ticks === 0) return;
      await keyboard.down(distance < 0 ? less : more);
      await advance(page, ticks);
      await keyboard.up(distance < 0 ? less : more);
      await advance(page, 1);
    }
    return {
      async moveCard() {
        await steer(['KeyJ', 'KeyL'], handleX - 512);
        await steer(['KeyI', 'KeyK'], handleY - 288);
        await keyboard.down('KeyE');
        await advance(page, 2);
        await steer(['KeyI', 'KeyK'], notchY - handleY);
        await keyboard.up('KeyE');
      },
      use: (name) => keyboard.press({ Undo: 'KeyZ', Redo: 'KeyX', Hint: 'KeyH' }[name]),
      look: () => keyboard.down('KeyQ'),
      lookAway: () => keyboard.up('KeyQ'),
    };
  },
  async gamepad(page) {
    const { hold, press } = gamepad(page);
    const steer = (axis, distance, button) =>
      hold({ button, axes: [0, 1, 2, 3].map((each) => (each === axis ? Math.sign(distance) : 0)) }, Math.round(Math.abs(distance) / 14));
    return {
      async moveCard() {
        await steer(2, handleX - 512);
        await steer(3, handleY - 288);
        await hold({ button: PAD.TRIGGER }, 2);
        await steer(3, notchY - handleY, PAD.TRIGGER);
        await hold({}, 1);
      },
      use: (name) => press({ Undo: PAD.X, Redo: PAD.B, Hint: PAD.VIEW }[name]),
      look: () => hold({ button: PAD.LB }, 1),
      lookAway: () => hold({}, 1),
    };
  },
};

for (const [name, wayOf] of Object.entries(WAYS)) {
  test(`by ${name}: a look from the wings, a hint, a card, undo and redo`, async (t) => {
    const page = await visit(t, '?room=sunrise', { ...SMALL, ...(name === 'finger' && PHONE) });
    const way = await wayOf(page);
    const use = (tool) => way.use(tool).then(() => advance(page, 4));
    await advance(page, 8);

    await way.look();
    await advance(page, 60);
    const aside = await thumbnail(page);
    await way.lookAway();
    await advance(page, 4);
    assert.ok(changedShare(aside, await thumbnail(page)) > 0.15, 'the stage was still aside after a second, and is back');

    await use('Hint');
    assert.match(await advice(page), /marked card/);
    const marked = await picture(page);
    await use('Hint');
    assert.match(await advice(page), /Drag it|Send him/);
    assert.notEqual(await picture(page), marked);

    await way.moveCard();
    await advance(page, 40);
    assert.deepEqual([await moves(page), await page.locator('.advice').count()], [1, 0]);
    await use('Undo');
    assert.equal(await moves(page), 0);
    await use('Redo');
    assert.equal(await moves(page), 1);
  });
}

test('the end of a room gives the moves, par and best, and the list of rooms keeps them', async (t) => {
  const page = await visit(t, '?room=sunrise', PHONE);
  await solve(page, 'sunrise', 'pointer', await finger(page));
  const { moves } = JSON.parse(await saved(page)).rooms.sunrise;
  assert.ok(moves > 0);
  assert.match(await page.locator('.figures').textContent(), new RegExp(`^Moves${moves}Par${moves}Best${moves}Time`));
  await button(page, 'Next').tap();
  await button(page, 'Pause').tap();
  await button(page, 'Rooms').tap();
  assert.equal(await page.getByRole('button', { name: new RegExp(`Best ${moves} · Par ${moves} .* At par$`) }).count(), 1);
});
