// A stage under a real mouse, finger and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PARENT, openStage, takeLog, ticks } from './stage-page.js';

const TAP = ['pointerenter 0', 'pointerdown 0', 'pointerup 0', 'click 0', 'pointerleave 0'];

test('hover follows the camera and the page under a still mouse, and always ends', async (t) => {
  const page = await openStage(t);
  const [enter, leave] = [['pointerenter 0'], ['pointerleave 0']];
  for (const [change, expected] of [
    [() => page.mouse.move(100, 150), enter],
    [() => page.evaluate('stage.camera.x = 200'), leave],
    [() => page.evaluate('stage.camera.x = 0'), enter],
    [() => page.evaluate('document.body.style.marginLeft = "50px"'), leave],
    [() => page.mouse.move(150, 150), enter],
    [() => page.mouse.move(900, 600), leave],
    [() => page.mouse.move(150, 150), enter],
    [() => page.evaluate('body.remove()'), leave],
  ]) {
    await change();
    assert.deepEqual(await takeLog(page), expected, `${change}`);
  }
});

test('only the primary button counts, and its release arrives from off the canvas', async (t) => {
  const page = await openStage(t);
  await page.evaluate(() => void window.stage.on('pointerup', ({ body }) => window.log.push(`stage ${body.id}`)));
  await page.mouse.click(100, 150, { button: 'middle' });
  assert.deepEqual(await takeLog(page), ['pointerenter 0']);
  await page.mouse.down();
  await page.mouse.move(900, 600);
  assert.deepEqual(await takeLog(page), ['pointerdown 0', 'pointerleave 0']);
  await page.mouse.up();
  assert.deepEqual(await takeLog(page), ['pointerup 0', 'stage 0']);
});

test("a restored press ends without a click, and an absent mouse leaves the world's pointer alone", async (t) => {
  const page = await openStage(t);
  await page.mouse.move(100, 150);
  await page.mouse.down();
  await ticks(page);
  await page.evaluate('void (window.pressed = world.snapshot())');
  await page.mouse.up();
  await page.mouse.move(900, 600);
  await takeLog(page);
  await page.evaluate('world.restore(pressed)');
  assert.deepEqual(await takeLog(page), ['pointerleave 0', 'pointerup 0']);
  await page.evaluate('world.pointer = [100, 150]');
  assert.deepEqual(await takeLog(page), ['pointerenter 0']);
});

test('a finger scrolls the page until a tap focuses the stage', async (t) => {
  const page = await openStage(t, `${PARENT}<div style="height:3000px"></div>`, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function swipe() {
    await touch('touchStart', { x: 100, y: 160 });
    for (const y of [140, 120, 100]) await touch('touchMove', { x: 100, y });
    // A rest before lifting keeps the page from flinging on.
    await ticks(page, 12);
    await touch('touchEnd');
    return [await takeLog(page), await page.evaluate(() => [scrollY > 0, scrollTo(0, 0)][0])];
  }
  const [log, scrolled] = await swipe();
  assert.deepEqual([log.toSorted(), scrolled], [TAP.filter((line) => line !== 'click 0').toSorted(), true]);
  await ticks(page);
  await page.touchscreen.tap(100, 150);
  assert.deepEqual(await takeLog(page), TAP);
  assert.deepEqual(await swipe(), [['pointerenter 0', 'pointerdown 0', 'pointerleave 0', 'pointerup 0'], false]);
});

test('keys go by position, last one tick at least, and are released on blur', async (t) => {
  const page = await openStage(t);
  await page.mouse.click(300, 50);
  const session = await page.context().newCDPSession(page);
  for (const [code, key] of [['KeyD', 'ㅇ'], ['KeyD', 'Process'], ['KeyW', 'z']]) {
    for (const [type, down] of [['rawKeyDown', true], ['keyUp', false]]) {
      await session.send('Input.dispatchKeyEvent', { type, code, key });
      await ticks(page);
      assert.equal(await page.evaluate(`stage.keys.isDown('${code}')`), down);
    }
  }

  await page.evaluate(() => {
    window.presses = 0;
    window.stage.on('update', () => (window.presses += window.stage.keys.wasPressed('KeyA')));
  });
  await page.keyboard.press('KeyA');
  await ticks(page);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('KeyA').then(() => ticks(page));
  assert.deepEqual(await page.evaluate('[presses, stage.keys.isDown("KeyA")]'), [2, true]);
  await page.mouse.click(900, 600);
  await page.keyboard.up('KeyA');
  assert.equal(await page.evaluate('stage.keys.isDown("KeyA")'), false);
});

test('only the focused thing gets keys, and Tab and the wheel pass through', async (t) => {
  const page = await openStage(t, `<input>${PARENT}<button></button><div style="height:3000px"></div>`);
  await page.evaluate(() => void (window.second = window.mount({ parent: document.querySelector('#parent') })));
  assert.equal(await page.evaluate('document.activeElement.localName'), 'body');
  const held = [];
  for (let stop = 0; stop < 4; stop++) {
    await page.keyboard.press('Tab');
    await page.keyboard.down('Space');
    await ticks(page, 3);
    held.push(await page.evaluate('[stage, second.stage].map(({ keys }) => +keys.isDown("Space")).join("")'));
    await page.keyboard.up('Space');
  }
  assert.deepEqual(held, ['00', '10', '01', '00']);
  assert.deepEqual(await page.evaluate('[document.querySelector("input").value, scrollY]'), [' ', 0]);
  await page.mouse.click(100, 100);
  await page.mouse.wheel(0, 50);
  await page.waitForFunction('scrollY > 0');
});
