import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canvasView } from './canvas-view.js';
import { open } from './harness.js';

/** Opens a scene, and keeps every event that its short list shows. */
async function openScene(t, name) {
  const page = await open(t, `workshop/#${name}`);
  await page.evaluate(() => {
    const list = document.getElementById('events');
    const text = (row) => row.textContent.trim().split(/\s+/).slice(1).join(' ');
    window.seen = [...list.children].reverse().map(text);
    const note = (changes) => window.seen.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map(text)));
    new MutationObserver(note).observe(list, { childList: true });
  });

  /** Waits for an event that starts with `text`, and gives those since the last wait. */
  async function until(text) {
    const taken = await page.waitForFunction((text) => {
      const index = window.seen.findIndex((event) => event.startsWith(text));
      return index >= 0 && window.seen.splice(0, index + 1);
    }, text);
    return taken.jsonValue();
  }
  return { page, view: await canvasView(page, 640), until };
}

const hovers = (events) => events.filter((event) => event.startsWith('pointer')).map((event) => event.split(' at ')[0]);

test('the hero lands, then runs off the platform and jumps', async (t) => {
  const { page, view, until } = await openScene(t, 'basics');
  await until('collisionstart platform, hero');
  await view.click([320, 20]);
  await page.keyboard.down('ArrowLeft');
  await until('collisionend platform, hero');
  await page.keyboard.up('ArrowLeft');
  await until('collisionstart floor, hero');
  await page.keyboard.press('Space');
  await until('collisionend floor, hero');
  await until('collisionstart floor, hero');
});

test('of overlapping things the lowest is hovered and clicked, and a hole is no part of a ring', async (t) => {
  const { page, view, until } = await openScene(t, 'basics');
  await view.hover([70, 120]);
  await until('pointerenter far box at 70,120');
  await view.hover([150, 150]);
  assert.deepEqual(hovers(await until('pointerenter disc')), ['pointerleave far box', 'pointerenter disc']);
  await view.click([150, 178]);
  await until('click near box at 150,178');

  await view.click([545, 190]);
  await until('click ring');
  await view.click([505, 185]);
  await until('click card');
  await view.click([470, 200]);
  await until('click nothing');

  await view.hover([70, 120]);
  await until('pointerenter far box');
  await page.mouse.move(2, 2);
  await until('pointerleave far box');
});

test('the pointer follows the camera as it zooms and pans', async (t) => {
  const { page, view, until } = await openScene(t, 'basics');
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  await view.click([100, 80]);
  await until('click disc at 210,160');

  await view.hover([240, 40]);
  await page.mouse.down();
  await until('pointerdown nothing');
  await view.hover([440, 40]);
  await page.mouse.up();
  await view.click([100, 80]);
  await until('click far box at 110,160');
});

test('the channel table changes the running world', async (t) => {
  const { page, view, until } = await openScene(t, 'basics');
  await until('collisionstart platform, hero');
  await page.getByRole('button', { name: 'hero to terrain: block' }).click();
  await until('collisionend platform, hero');

  for (const now of ['overlap', 'block']) await page.getByRole('button', { name: `prop to pointer: ${now}` }).click();
  await view.click([150, 220]);
  await until('click nothing at 150,220');
});

test('every scene starts, and steps while paused', async (t) => {
  const { page } = await openScene(t, 'basics');
  await page.getByRole('button', { name: 'Pause' }).click();
  const links = await page.locator('nav a').all();
  assert.equal(links.length, 19);
  for (const link of links.reverse()) {
    await link.click();
    await page.getByRole('heading', { name: await link.textContent() }).waitFor();
    await page.getByText(/^tick 0$/).waitFor();
    await page.getByRole('button', { name: 'Step' }).click();
    await page.getByText(/^tick 1$/).waitFor();
  }
});

test('the hero lands on the tiles of a map', async (t) => {
  const { until } = await openScene(t, 'tiles');
  await until('collisionstart terrain, hero');
});

test('a restored snapshot runs to the same hash under a resting mouse, and brings back its channels', async (t) => {
  const { page, view } = await openScene(t, 'snapshots');
  await page.getByText('run 1,').waitFor();
  await page.getByRole('button', { name: 'prop to prop: block' }).click();
  await view.hover([320, 200]);
  await page.getByRole('button', { name: 'Restore it' }).press('Enter');
  const [first, second] = (await page.getByText('run 2,').textContent()).match(/(?<=: )\w+/g);
  assert.equal(second, first);
  await page.getByRole('button', { name: 'prop to prop: block' }).waitFor();
});

test('a click while paused counts, and the stacks tell of the crates that are left', async (t) => {
  const { page, view } = await openScene(t, 'stacks');
  await page.getByText('has 10 of its crates, and is 320 px tall').waitFor();
  await page.getByRole('button', { name: 'Pause' }).click();
  await view.click([218, 136]);
  await page.getByRole('button', { name: 'Step' }).click();
  await page.getByText('has 9 of its crates, and is 288 px tall').waitFor();
});

test('he climbs the ladder, and walks up a world that is seen from above', async (t) => {
  const { page, view, until } = await openScene(t, 'acrobat');
  await view.click([320, 20]);
  await page.keyboard.down('ArrowUp');
  await page.getByText('climbing: true').waitFor();
  await page.evaluate('location.hash = "from-above"');
  await until('collisionstart wall, crate');
});
