// Memory over a long sitting: tours of the rooms, each followed by a spell in the editor.
import { callInPage } from '../host/site.js';
import { printTable } from '../host/table.js';
import { createRandom } from '../scenes/random.js';
import { openGame } from './set-up.js';

/** @typedef {import('playwright-core').Page} Page */

const MEGABYTE = 1e6;
const EDITS = 60;

/**
 * @param {import('./set-up.js').Site} site
 * @param {import('./set-up.js').Package} from
 * @param {string[]} rooms
 * @param {number} seconds in each room
 * @param {number} minutes
 */
export async function measureMemory(site, from, rooms, seconds, minutes) {
  const game = await openGame(site, from, 'desktop');
  const editor = await site.newPage();
  await editor.addInitScript(() => import(`${location.origin}/bench/page/game.js`));
  await editor.goto(`${site.server.origin}/www/editor/?lang=en`);
  const start = Date.now();
  const rows = [];
  // Only whole tours compare: each ends in the same room.
  do {
    for (const room of rooms) await game.play(room, seconds);
    await game.call('hide');
    await edit(editor);
    const minute = (Date.now() - start) / 60_000;
    rows.push([minute, 'game', ...(await memoryOf(game.page))], [minute, 'editor', ...(await memoryOf(editor))]);
  } while (Date.now() - start < minutes * 60_000);
  printTable('memory after each tour', ['minutes', 'page', 'wasm MB', 'JavaScript heap MB', 'DOM nodes', 'listeners'], rows);
}

/**
 * Places and drags pieces at random, plays the room, and undoes it all.
 * @param {Page} page
 */
async function edit(page) {
  const random = createRandom(1);
  await page.locator('#palette button').first().waitFor();
  const tools = await page.locator('#palette button').all();
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator('#stage canvas').boundingBox()) ?? {};
  const wander = () => page.mouse.move(x + width * random.between(0.1, 0.9), y + height * random.between(0.1, 0.9), { steps: 5 });
  for (let count = 0; count < EDITS; count++) {
    await tools[count % tools.length].click();
    await wander();
    await page.mouse.down();
    await wander();
    await page.mouse.up();
  }
  await page.locator('#play').click();
  await page.locator('footlight-game canvas').waitFor();
  await page.locator('#play').click();
  while (await page.locator('#undo').isEnabled()) await page.locator('#undo').click();
}

/** @param {Page} page */
async function memoryOf(page) {
  // The benchmark's own log of frames would count as growth.
  await callInPage(page, 'game', 'takeFrames');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return [(await callInPage(page, 'game', 'wasmBytes')) / MEGABYTE, usedSize / MEGABYTE, nodes, jsEventListeners];
}
