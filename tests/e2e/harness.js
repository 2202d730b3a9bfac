// One Chromium and one server for each test file that imports this.
//
// The site is the folder that FOOTLIGHT_SITE names, such as dist. Without it, it is index.html and
// www/ as they are, with whatever scripts/build-wasm built last. Either is served from a sub-path.
import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/server.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const BASE = '/some/path/';

const site = process.env.FOOTLIGHT_SITE
  ? { [BASE]: resolve(root, process.env.FOOTLIGHT_SITE) }
  : { [`${BASE}index.html`]: join(root, 'index.html'), [BASE]: join(root, 'www') };

/** The site is at BASE, and the whole checkout at /repo/, for fixtures. */
export const server = await serve({ ...site, '/repo/': root }, { 'access-control-allow-origin': '*' });
export const browser = await launchChromium();

after(async () => {
  await browser.close();
  server.close();
});

/** The URL of a path in the site. */
export const url = (path = '') => new URL(path, server.origin + BASE).href;

/**
 * A blank page with its own storage, closed when test `t` ends. An uncaught error in the page fails
 * the test, unless the test takes it out of `page.errors`. `options` are Playwright's, for a context.
 */
export async function newPage(t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: 'en-US', serviceWorkers: 'block', ...options });
  const page = await context.newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(page.errors, [], 'the page threw');
  });
  return page;
}

/** Opens a page of the site, such as '' or 'workshop/'. */
export async function open(t, path, options) {
  const page = await newPage(t, options);
  await page.goto(url(path));
  return page;
}

let inlinePages = 0;

/** Serves `html` as a page in the site's top folder, and returns its URL. */
export function serveHtml(html, headers) {
  const name = `inline-${inlinePages++}.html`;
  server.routes.set(BASE + name, { body: `<!doctype html>${html}`, headers });
  return url(name);
}

/** Opens `html` as such a page. `options.headers` go with it. */
export function openHtml(t, html, { headers, ...options } = {}) {
  return open(t, serveHtml(html, headers), options);
}

/** Waits for the page to draw `count` more frames. */
export function frames(page, count = 2) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}
