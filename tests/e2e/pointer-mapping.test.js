// A real click lands on the point that is drawn under it, however the page lays the canvas out.
import assert from 'node:assert/strict';
import { inEachEngine } from './engines.js';
import { BASE, newPage, server, serveHtml } from './harness.js';
import { PARENT, installStage, mountIn, ticks } from './stage-page.js';

/** Browsers that round an event's offset to whole pixels may be out by one for each of the two that are probed. */
const TOLERANCE = { chromium: 1, firefox: 2, webkit: 2 };

// Each layout is the style of the canvas's parent, how much that magnifies, and the canvas's own style.
const LAYOUTS = [
  ['', 1, 'border:0;padding:0'],
  ['', 1],
  ['', 1, 'border-width:3px 40px 25px 11px;padding:30px 0 7px 19px'],
  ['', 1, 'box-sizing:border-box;width:560px;height:260px'],
  ['transform:scale(0.5)', 0.5],
  ['transform:rotate(33deg)', 1],
  ['transform:rotate(33deg)', 1, 'border-width:3px 40px 25px 11px'],
  ['transform:scale(-1.5,1.5) skewY(10deg)', 1.5],
  ['rotate:-70deg;scale:0.8', 0.8],
  ['zoom:1.25', 1.25],
  ['zoom:0.75;transform:rotate(180deg)', 0.75],
  ['position:fixed;left:0;top:0', 1],
  ['overflow:scroll;width:300px;height:200px', 1],
];

// The 400×200 view is letterboxed by 50 px a side, so its point 100,150 is at 150,150 in the content box.
const ARTICLE = `<div id="outer"><canvas></canvas><i></i></div><div style="width:3000px;height:4000px"></div>`;

/** Runs in the page. Gives the client point of a marker that lies over the view's 100,150. */
function layOut([parent, own, scroll]) {
  const [canvas, marker] = window.outer.children;
  document.body.style.padding = `${scroll[1]}px 0 0 ${scroll[0]}px`;
  window.outer.style = `position:relative;margin:200px;width:580px;${parent}`;
  canvas.style.cssText += `;box-sizing:content-box;display:block;width:500px;height:200px;border:10px solid;padding:20px;${own}`;
  const { paddingLeft, paddingTop, borderLeftWidth, borderTopWidth } = getComputedStyle(canvas);
  marker.style = `position:absolute;left:calc(150px + ${paddingLeft} + ${borderLeftWidth});top:calc(150px + ${paddingTop} + ${borderTopWidth})`;
  window.outer.scrollTo(40, 30);
  scrollTo(...scroll);
  // Older WebKit's rectangles are not zoomed.
  const zoom = marker.currentCSSZoom ? 1 : Number(window.outer.style.zoom || 1);
  const { x, y } = marker.getBoundingClientRect();
  return [(x + scrollX) * zoom - scrollX, (y + scrollY) * zoom - scrollY].map(Math.round);
}

inEachEngine((test, engine) => {
  async function openStage(page, html) {
    await page.goto(serveHtml(`<body style="margin:0">${html}`));
    await mountIn(page);
  }

  async function assertClicked(page, expected, scale, message) {
    await ticks(page);
    const point = await page.evaluate(() => [window.last.click, delete window.last.click][0]);
    const isNear = (value, axis) => Math.abs(value - expected[axis]) <= TOLERANCE[engine] / scale;
    assert.ok(point?.every(isNear), `${point} is not ${expected}: ${message}`);
  }

  async function tryLayouts(page) {
    await openStage(page, ARTICLE);
    for (const [parent, scale, own = ''] of LAYOUTS) {
      const layout = [parent, own, parent.includes('zoom') ? [31, 57] : [130, 1500]];
      const point = await page.evaluate(layOut, layout);
      await ticks(page);
      await page.mouse.click(...point);
      await assertClicked(page, [100, 150], scale, layout.join(' | '));
    }
  }

  test('under any layout, far down a page', tryLayouts);
  if (engine === 'chromium') test('and at pixel ratio 2.5', async (_, t) => tryLayouts(await newPage(t, { deviceScaleFactor: 2.5 })));

  test('straight after a layout shift, and through the camera', async (page) => {
    await openStage(page, PARENT);
    await page.mouse.move(100, 150);
    await page.evaluate(() => {
      document.body.insertAdjacentHTML('afterbegin', '<div style="height:90px"></div>');
      Object.assign(window.stage.camera, { x: 1000, y: -50, zoom: 2 });
    });
    await page.mouse.down();
    await page.mouse.up();
    await assertClicked(page, [1050, -20], 2);
  });

  test('in a closed shadow root in a scaled and scrolled iframe', async (page) => {
    server.routes.set(`${BASE}framed.html`, {
      body: `<!doctype html><body style="margin:520px 20px 2000px"><p style="margin:0;width:400px"></p><script type="module">
        await (${installStage})();
        scrollTo(0, 500);
        Object.assign(parent, mount({ parent: document.querySelector('p').attachShadow({ mode: 'closed' }) }));
      </script>`,
    });
    const style = 'display:block;border:0;transform-origin:0 0;scale:2';
    await page.goto(serveHtml(`<body style="margin:0"><iframe src="framed.html" width="500" height="300" style="${style}"></iframe>`));
    await page.waitForFunction('window.world?.tick > 1');
    await page.mouse.click(240, 340);
    await assertClicked(page, [100, 150], 2);
  });
});
