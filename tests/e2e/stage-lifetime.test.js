// A stage as a guest of the page: loading, sizing, drawing, resting and leaving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BASE, frames, openHtml, server, url } from './harness.js';
import { BLUE, CLEAR, PARENT, RED, openStage, ticks } from './stage-page.js';

test('importing does nothing, and loading explains what the server got wrong', async (t) => {
  const wasm = Buffer.from(await (await fetch(url('wasm/engine_bg.wasm'))).arrayBuffer());
  server.routes.set(`${BASE}fallback.wasm`, { body: '\n<!doctype html><title>App</title>' });
  server.routes.set(`${BASE}octets.wasm`, { body: wasm, headers: { 'content-type': 'application/octet-stream' } });
  const page = await openHtml(t, '', { headers: { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } });
  const added = await page.evaluate(async () => {
    const before = Object.keys(window);
    await import('./footlight.js');
    const fetched = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.wasm'));
    return [...Object.keys(window).filter((key) => !before.includes(key)), ...fetched];
  });
  assert.deepEqual(added, []);
  const load = (name) => page.evaluate(async (name) => (await import('./footlight.js')).init(name).then(() => 'loaded', String), name);
  assert.match(await load('missing.wasm'), /missing\.wasm.*404/);
  assert.match(await load('fallback.wasm'), /fallback\.wasm.*HTML page/);
  assert.equal(await load('octets.wasm'), 'loaded');
});

test('the canvas follows its parent, sharply, and survives display: none', async (t) => {
  const page = await openStage(t, PARENT, { deviceScaleFactor: 2 });
  const size = async (style) => {
    await page.evaluate((style) => void Object.assign(document.querySelector('#parent').style, style), style);
    await frames(page, 5);
    return page.evaluate('(({ clientWidth, clientHeight, width, height }) => [clientWidth, clientHeight, width, height])(stage.canvas)');
  };
  assert.deepEqual(await size({}), [400, 200, 800, 400]);
  assert.deepEqual(await size({ display: 'none' }), [0, 0, 800, 400]);
  assert.deepEqual(await size({ display: '', width: '600px' }), [600, 300, 1200, 600]);
  await page.evaluate('stage.pause()');
  assert.deepEqual(await size({ width: '200px' }), [200, 100, 400, 200]);
  assert.deepEqual(await page.evaluate('[79, 80].map((x) => pixel(stage.canvas, x, 150))'), [BLUE, RED]);
});

test("a page's own canvas keeps its size, letterboxes the view, and is given back as it came", async (t) => {
  const page = await openStage(t, '<canvas width="300" height="100"></canvas>', { deviceScaleFactor: 2 });
  await frames(page, 5);
  assert.deepEqual(await page.evaluate('[stage.canvas.clientWidth, stage.canvas.clientHeight, stage.canvas.width]'), [300, 100, 600]);
  assert.deepEqual(await page.evaluate('[99, 100, 200, 500].map((x) => pixel(stage.canvas, x, 150))'), [CLEAR, BLUE, RED, CLEAR]);
  await page.evaluate('stage.destroy()');
  const html = await page.evaluate('document.querySelector("canvas").outerHTML');
  assert.equal(html.replace(' style=""', ''), '<canvas width="300" height="100"></canvas>');
});

test('draw listeners paint behind and in front, in world pixels, through a following camera', async (t) => {
  const page = await openStage(t);
  const seen = await page.evaluate(() => {
    const { stage, body, pixel } = window;
    const paint = (color, left) => ({ context }) => {
      context.fillStyle = color;
      context.fillRect(left, 140, 20, 10);
      context.translate(50, 50);
    };
    stage.pause();
    stage.on('drawbackground', paint('#0f0', 70));
    stage.on('draw', paint('#fff', 110));
    stage.camera.zoom = 2;
    stage.camera.follow(body, { left: 0, top: 0, right: 1000, bottom: 200 });
    stage.render();
    return [stage.camera.x, stage.camera.y, ...[150, 170, 230].map((x) => pixel(stage.canvas, x, 90))];
  });
  assert.deepEqual(seen, [0, 100, '0,255,0,255', RED, '255,255,255,255']);
});

test('a restored context is drawn whole, even while paused', async (t) => {
  const page = await openStage(t);
  const seen = await page.evaluate(() => {
    const { stage, pixel } = window;
    stage.pause();
    // A page cannot make the browser lose a 2D context, but this is all that a loss does.
    stage.canvas.getContext('2d').reset();
    for (const type of ['contextlost', 'contextrestored']) stage.canvas.dispatchEvent(new Event(type));
    return [pixel(stage.canvas, 5, 5), pixel(stage.canvas, 100, 150)];
  });
  assert.deepEqual(seen, [BLUE, RED]);
});

test('it asks for no frames while off screen, hidden or paused, and does not catch up', async (t) => {
  const page = await openStage(t, `${PARENT}<div style="height:3000px"></div>`);
  const hide = (hidden) => `Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true }),
    document.dispatchEvent(new Event('visibilitychange'))`;
  for (const [stop, start] of [['scrollTo(0, 1000)', 'scrollTo(0, 0)'], [hide(true), hide(false)], ['stage.pause()', 'stage.resume()']]) {
    await page.evaluate(stop);
    await frames(page, 4);
    const work = await page.evaluate(async () => {
      const [request, tick] = [requestAnimationFrame, window.world.tick];
      let requests = 0;
      window.requestAnimationFrame = (callback) => (requests++, request(callback));
      for (let frame = 0; frame < 10; frame++) await new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = request;
      window.firstFrame = new Promise((resolve) => window.stage.on('draw', () => resolve(window.world.tick - tick)));
      return [requests, window.world.tick - tick];
    });
    assert.deepEqual(work, [0, 0], stop);
    await page.evaluate(start);
    assert.equal(await page.evaluate('firstFrame'), 1, start);
  }
});

test('a stage that keeps the focus off screen gives the page its keys back', async (t) => {
  const page = await openStage(t, `${PARENT}<div style="height:3000px"></div>`);
  await page.locator('canvas').focus();
  await page.evaluate(() => addEventListener('keydown', (event) => (window.captured = event.defaultPrevented)));
  for (const [top, captured] of [[0, true], [1000, false]]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    await frames(page, 4);
    await page.keyboard.press('ArrowDown');
    assert.equal(await page.evaluate('captured'), captured);
  }
});

test('any listener may throw, swap the world, or destroy the stage or the world', async (t) => {
  const page = await openStage(t, '');
  const left = await page.evaluate(async () => {
    const acts = [
      ({ stage }) => stage.destroy(),
      ({ world }) => world.destroy(),
      ({ stage }) => (stage.world = new window.World()),
      () => {
        throw new Error('on purpose');
      },
    ];
    for (const act of acts) {
      for (const type of ['update', 'drawbackground', 'draw', 'collisionstart']) {
        const mounted = window.mount({ parent: document.body });
        mounted.world.add({ circle: 5, at: [100, 130] });
        await new Promise((resolve) => {
          const stop = (type === 'collisionstart' ? mounted.world : mounted.stage).on(type, () => {
            stop();
            resolve();
            act(mounted);
          });
        });
        await new Promise(requestAnimationFrame);
        mounted.stage.render();
        mounted.stage.destroy();
      }
    }
    return document.body.childElementCount;
  });
  assert.equal(left, 0);
  assert.deepEqual(page.errors.splice(0), Array(4).fill('on purpose'));
});

test('a hundred stages leave no listener, observer, frame, canvas or memory behind', async (t) => {
  const page = await openStage(t, '');
  const result = await page.evaluate(async () => {
    const open = { listeners: 0, observers: 0, frames: 0 };
    const count = (owner, method, key, change) => {
      const original = owner[method];
      owner[method] = function (...rest) {
        open[key] += change;
        return original.apply(this, rest);
      };
    };
    count(EventTarget.prototype, 'addEventListener', 'listeners', 1);
    count(EventTarget.prototype, 'removeEventListener', 'listeners', -1);
    for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
      count(prototype, 'observe', 'observers', 1);
      count(prototype, 'disconnect', 'observers', -1);
    }
    const { memory } = await (await import('./wasm/engine.js')).default();
    const sizes = [];
    let busiest;
    for (let batch = 0; batch < 10; batch++) {
      const mounted = Array.from({ length: 10 }, () => window.mount({ parent: document.body }));
      await new Promise((resolve) => mounted[0].stage.on('update', resolve));
      busiest = { ...open };
      for (const { stage, world } of mounted) [stage, world].forEach((each) => each.destroy());
      sizes.push(memory.buffer.byteLength);
    }
    const request = requestAnimationFrame;
    count(window, 'requestAnimationFrame', 'frames', 1);
    for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
    return { open, busiest, canvases: document.body.childElementCount, growth: sizes[9] - sizes[2] };
  });
  assert.ok(result.busiest.listeners > 0 && result.busiest.observers > 0);
  assert.deepEqual([result.open, result.canvases, result.growth], [{ listeners: 0, observers: 0, frames: 0 }, 0, 0]);
});

test('a failure in the engine puts a message in place of the stage', async (t) => {
  const page = await openStage(t);
  await page.evaluate(async () => {
    const { RawWorld } = await import('./wasm/engine.js');
    RawWorld.prototype.step = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  assert.match(await page.getByRole('alert').textContent(), /stopped/);
  assert.equal(await page.locator('canvas').count(), 0);
  await page.evaluate('stage.destroy()');
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.deepEqual(page.errors.splice(0), ['unreachable']);
});

test('bad options are named, and leave nothing in the page', async (t) => {
  const page = await openStage(t);
  const messages = await page.evaluate(() => {
    const parent = document.body;
    const taken = document.createElement('canvas');
    taken.getContext('bitmaprenderer');
    const mistakes = [{}, { parent: '#game' }, { parent, width: 0 }, { parent, world: {} }, { parent, background: 'bleu' },
      { canvas: window.stage.canvas }, { canvas: taken }, { parent, pixelart: true }];
    return mistakes.map((options) => {
      try {
        return window.mount(options) && 'accepted';
      } catch (error) {
        return error.message.split(' must ')[0];
      }
    });
  });
  assert.deepEqual(messages, ['parent', 'parent', 'width', 'world', 'background', 'canvas', 'canvas', 'a key of options']);
  assert.equal(await page.locator('canvas').count(), 1);
  await ticks(page);
});
