// Takes the editor's picture for scripts/pictures: ROOM remixed and solved, with the piece at X, Y selected.
//
//   node tests/e2e/editor-still.js PICTURE.png ROOM X Y
import { test } from 'node:test';
import { button } from './game-player.js';
import { open } from './harness.js';

const [picture, room, x, y] = process.argv.slice(2);

test(`takes a still of ${room} in the editor`, async (t) => {
  const page = await open(t, `?room=${room}`);
  await button(page, 'Pause').click();
  await button(page, 'Remix').click();
  await page.locator('#verdict p', { hasText: 'Solved' }).waitFor();
  const stage = page.locator('#stage canvas');
  const scale = (await stage.boundingBox()).width / 1024;
  await stage.click({ position: { x: x * scale, y: y * scale } });
  await page.screenshot({ path: picture });
});
