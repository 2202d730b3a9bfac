// Looks, picking by pixels, the camera's effects and further input, on a real canvas.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames } from './harness.js';
import { BLUE, PARENT, RED, openStage, takeLog, ticks } from './stage-page.js';

/** Runs in the page. A 20 px green sheet with its top right quarter clear. */
function installSheet() {
  const image = Object.assign(document.createElement('canvas'), { width: 20, height: 20 });
  const context = Object.assign(image.getContext('2d'), { fillStyle: '#0f0' });
  context.fillRect(0, 0, 20, 20);
  context.clearRect(10, 0, 10, 10);
  window.sheet = image;
}

test('what is picked is what the canvas shows, for every flip, scale and angle', async (t) => {
  const page = await openStage(t);
  await page.evaluate(installSheet);
  const tallies = await page.evaluate(() => {
    const { world, stage, sheet } = window;
    const body = world.add({ circle: 2, at: [280, 100], sprite: { image: sheet }, pick: 'sprite' });
    const looks = [{ scale: 3 }, { scale: [-2, 4], offset: [9, 30] }, { scale: 3, angle: 2.2 }];
    return looks.flatMap((look) => [false, true].map((flipX) => {
      Object.assign(body, { look, flipX });
      stage.render();
      const { data } = stage.canvas.getContext('2d').getImageData(0, 0, 400, 200);
      const tally = { shown: 0, wrong: 0 };
      for (let y = 0; y < 200; y += 3) {
        for (let x = 200; x < 400; x += 3) {
          const green = data[4 * (400 * y + x) + 1];
          // A pixel on an edge is a blend, and may go either way.
          if (green === 255) tally.shown++;
          if (green === (world.pick(x + 0.5, y + 0.5) === body ? 0 : 255)) tally.wrong++;
        }
      }
      return tally;
    }));
  });
  for (const { shown, wrong } of tallies) assert.ok(shown > 150 && wrong === 0, `${shown} shown, ${wrong} wrong`);
});

test('a tint and a fade change the opaque pixels alone, and a flipped mask is whole', async (t) => {
  const page = await openStage(t);
  await page.evaluate(installSheet);
  const seen = await page.evaluate(() => {
    const { world, stage, sheet, pixel } = window;
    const mask = sheet.getContext('2d').getImageData(0, 0, 20, 20);
    const body = world.add({ mask, at: [300, 100], kind: 'static', sprite: { image: sheet } });
    return [{}, { look: { tint: '#f00' } }, { look: { alpha: 0.2 } }, { look: {}, flipX: true }].map((change) => {
      Object.assign(body, change);
      stage.render();
      return [295, 305].map((x) => pixel(stage.canvas, x, 85));
    });
  });
  assert.deepEqual(seen, [['0,255,0,255', BLUE], [RED, BLUE], ['0,51,204,255', BLUE], [BLUE, '0,255,0,255']]);
});

test('the camera eases and shakes, and the HUD and toWorld allow for it', async (t) => {
  const page = await openStage(t, PARENT, { reducedMotion: 'no-preference' });
  const seen = await page.evaluate(() => {
    const { world, stage, body, pixel } = window;
    stage.pause();
    stage.on('drawhud', ({ context }) => context.fillRect(0, 0, 4, 4));
    stage.camera.follow(body, { smooth: 0.5, offset: [0, -20] });
    const after = (count) => {
      for (let tick = 0; tick < count; tick++) {
        world.step();
        stage.render();
      }
      return stage.camera.x;
    };
    const lag = [after(600), ((body.x += 100), after(10)), after(600)].map(Math.round);
    const hud = pixel(stage.canvas, 1, 1);
    const still = stage.camera.toWorld(200, 100).map(Math.round);
    stage.camera.shake(30, 1);
    const shaken = [after(3), stage.camera.toWorld(200, 100), after(60), stage.camera.toWorld(200, 100)];
    return { lag, hud, still, shaken: shaken.map((it) => [it].flat().map(Math.round).join()), feet: stage.drawnAt(body) };
  });
  assert.ok(seen.lag[0] === -100 && seen.lag[1] > -90 && seen.lag[1] < -40 && seen.lag[2] === 0, `${seen.lag}`);
  assert.deepEqual([seen.hud, seen.still, seen.feet], ['0,0,0,255', [200, 150], [200, 170]]);
  assert.deepEqual(seen.shaken.map((it) => ['0', '200,150'].includes(it)), [true, false, true, true]);
});

test('the secondary button is a contextclick, and no press', async (t) => {
  const page = await openStage(t);
  await page.evaluate(() => {
    window.stage.on('contextclick', ({ body, x, y }) => window.log.push(`context ${body.id} ${x},${y}`));
    addEventListener('contextmenu', (event) => (window.menuIsShut = event.defaultPrevented));
  });
  await page.mouse.move(100, 150);
  await takeLog(page);
  await page.mouse.click(100, 150, { button: 'right' });
  assert.deepEqual([await takeLog(page), await page.evaluate('menuIsShut')], [['context 0 100,150'], true]);
});

test('every finger is listed until it lifts', async (t) => {
  const page = await openStage(t, PARENT, { hasTouch: true });
  await page.touchscreen.tap(10, 10);
  const session = await page.context().newCDPSession(page);
  async function touch(type, ...touchPoints) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await frames(page, 3);
    await ticks(page);
    return page.evaluate(() => window.stage.pointers.map(({ x, y }) => [x, y]));
  }
  const [left, right] = [{ id: 1, x: 30, y: 150 }, { id: 2, x: 350, y: 160 }];
  assert.deepEqual(await touch('touchStart', left, right), [[30, 150], [350, 160]]);
  assert.deepEqual(await touch('touchMove', { ...left, x: 80 }, right), [[80, 150], [350, 160]]);
  assert.deepEqual(await touch('touchEnd', right), [[80, 150]]);
  assert.deepEqual(await touch('touchEnd'), []);
});

test('a standard pad is latched for each tick, and another is passed over', async (t) => {
  const page = await openStage(t);
  await page.evaluate(() => {
    const { stage, log } = window;
    window.pad = { mapping: 'standard', axes: [0.5, 0, 0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, { mapping: '', axes: [-1], buttons: [{ pressed: true }] }, window.pad];
    stage.on('update', () => stage.gamepad.wasPressed(0) && log.push(`pressed at ${stage.gamepad.axes[0]}`));
  });
  assert.deepEqual(await takeLog(page), []);
  await page.evaluate('pad.buttons[0].pressed = true');
  await ticks(page, 4);
  assert.deepEqual([await takeLog(page), await page.evaluate('stage.gamepad.isDown(0)')], [['pressed at 0.5'], true]);
});
