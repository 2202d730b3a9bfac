// A page with a stage on it, for the tests of Stage.
import { frames, openHtml } from './harness.js';

/**
 * Runs in the page. The stage has a 400×200 view with one red 40 px box, from 80,130 to 120,170.
 * `log` gets each pointer event's type and body, and `last` the event itself.
 */
export async function installStage() {
  const footlight = await import('./footlight.js');
  await footlight.init();
  const mount = (options) => {
    const world = new footlight.World({ gravity: 0 });
    const body = world.add({ box: [40, 40], at: [100, 170], color: '#f00' });
    const stage = new footlight.Stage({ world, width: 400, height: 200, background: '#00f', ...options });
    const mounted = { world, body, stage, log: [], last: {} };
    for (const type of ['pointerenter', 'pointerleave', 'pointerdown', 'pointerup', 'click']) {
      world.on(type, (event) => {
        mounted.log.push(`${type} ${event.body?.id ?? 'none'}`);
        mounted.last[type] = [event.x, event.y];
      });
    }
    return mounted;
  };
  const pixel = (canvas, x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data.join();
  Object.assign(window, footlight, { mount, pixel });

  const [canvas, parent] = [document.querySelector('canvas'), document.querySelector('#parent')];
  if (canvas || parent) Object.assign(window, mount(canvas ? { canvas } : { parent }));
}

export const PARENT = '<div id="parent" style="width:400px"></div>';
export const [RED, BLUE, CLEAR] = ['255,0,0,255', '0,0,255,255', '0,0,0,0'];

/** Mounts the stage on the page's canvas, or in its #parent, if it has either. */
export async function openStage(t, html = PARENT, options) {
  const page = await openHtml(t, `<body style="margin:0">${html}`, options);
  await mountIn(page);
  return page;
}

export async function mountIn(pageOrFrame) {
  await pageOrFrame.evaluate(installStage);
  await frames(pageOrFrame, 3);
}

/** Waits until the world has seen all the input so far. */
export async function ticks(page, count = 2) {
  const until = (await page.evaluate('world.tick')) + count;
  await page.waitForFunction(`world.tick >= ${until}`);
}

/** The pointer events since the last call. */
export async function takeLog(page) {
  await ticks(page);
  return page.evaluate('log.splice(0)');
}
