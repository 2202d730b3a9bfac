// How the pinned tests reach a browser, and what they may not know: today's rooms and today's save format.
import { fileURLToPath } from 'node:url';
import { after } from 'node:test';
import { serve } from '../../scripts/lib/server.js';
import { newPage } from '../e2e/harness.js';
import { packageFolder } from './package.js';

export { open as openSite, url as siteUrl } from '../e2e/harness.js';

const server = await serve({ '/0.1.0/footlight/': packageFolder, '/': fileURLToPath(new URL('.', import.meta.url)) });
after(() => server.close());

/** Opens a pinned page, with the package beside it as footlight/. `storage` is in localStorage already. */
export async function openPinned(t, path, storage = {}) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const page = await newPage(t, { storageState: { cookies: [], origins: [{ origin: server.origin, localStorage }] } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.origin}/${path}`);
  return page;
}

/** Moves the mouse to a point in a room's pixels. */
export async function pointAt(page, [x, y]) {
  const box = await page.locator('footlight-game canvas').first().boundingBox();
  const scale = Math.min(box.width / 1024, box.height / 576);
  await page.mouse.move(box.x + box.width / 2 + (x - 512) * scale, box.y + box.height / 2 + (y - 288) * scale);
}

export const focusGame = (page) => page.locator('footlight-game').focus();

/** Finishes the room `places`, which is open. */
export async function finishPlaces(page) {
  await pointAt(page, [928, 270]);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction(() => window.completed.length > 0);
}

/** What the game has stored, in the shape of version 1, with any later fields left in. */
export const storedSave = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('footlight.save')));
