import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { canvasView } from './canvas-view.js';
import { advance, button, mouse, solve, state, until, visit } from './game-player.js';
import { frames, open, root } from './harness.js';

const [SKY, HERO, MONSTER, ROUSED] = ['#241b3d', '#ffd27a', '#c9a7f5', '#ff7a2e'];
const read = (path) => readFileSync(join(root, path), 'utf8');

test('the README shows the short game as it is, in at most 25 lines', () => {
  const game = read('www/examples/monsters.js');
  assert.ok(game.trimEnd().split('\n').length <= 25);
  assert.ok(read('README.md').includes(game), 'README.md lacks the text of www/examples/monsters.js');
});

test('the short game: the hero lands, monsters are hovered and clicked, and the keys move him', async (t) => {
  const page = await open(t, 'examples/monsters.html');
  const view = await canvasView(page, 640);
  await view.shows([80, 318], HERO);
  await view.shows([380, 226], MONSTER);

  await view.hover([380, 210]);
  await view.shows([380, 210], ROUSED);
  await view.hover([220, 300]);
  await view.shows([380, 210], MONSTER);
  await view.click([220, 300]);
  await view.shows([220, 300], SKY);

  await page.keyboard.down('ArrowRight');
  await view.shows([80, 318], SKY);
});

test('digging makes a hole, and the hero falls into it', async (t) => {
  const page = await open(t, 'examples/dig.html');
  const view = await canvasView(page, 640);
  await view.shows([120, 185], HERO);
  await view.shows([120, 255], '#966b4c');

  await view.click([120, 255]);
  await view.shows([120, 255], SKY);
  for (const y of [230, 205]) await view.click([120, y]);
  await view.shows([120, 265], HERO);
});

test('the digger runs with no click first', async (t) => {
  const page = await open(t, 'examples/dig.html');
  const view = await canvasView(page, 640);
  await view.shows([120, 185], HERO);
  await page.keyboard.down('ArrowRight');
  await view.shows([120, 185], SKY);
});

test('the crowd page follows its slider, and times a tick', async (t) => {
  const page = await open(t, 'examples/crowd.html');
  await page.getByText('2,000').waitFor();
  await page.getByRole('slider').press('ArrowRight');
  await page.getByText('2,500').waitFor();
  const timing = await page.getByText(/^[\d.]+ ms$/).textContent();
  assert.ok(parseFloat(timing) > 0);
});

test('the article plays two rooms, and leaves typing alone', async (t) => {
  const page = await open(t, 'examples/article.html');
  const rooms = await page.evaluate(async () => {
    await customElements.whenDefined('footlight-game');
    const games = [...document.querySelectorAll('footlight-game')];
    await Promise.all(games.map((game) => game.ready));
    return games.map((game) => game.state.room);
  });
  assert.deepEqual(rooms, ['ghost-light', 'upstaged']);

  await page.locator('footlight-game').last().scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelectorAll('footlight-game')[1].state.tick > 0);
  await page.locator('textarea').click();
  await page.keyboard.type('a d w');
  await frames(page);
  assert.equal(await page.locator('textarea').inputValue(), 'a d w');
});

test("once the article's room is finished, its caption says so and leads back", async (t) => {
  const page = await visit(t, 'examples/article.html', { viewport: { width: 800, height: 800 } });
  await page.evaluate('game.focus({ preventScroll: true })');
  await solve(page, 'ghost-light', 'pointer', mouse(page));
  await advance(page, 300);
  assert.notEqual((await state(page)).room, 'ghost-light');
  assert.equal(await page.getByText('ghost bridge').count(), 0);
  await button(page, 'Play that room again').click();
  await until(page, () => window.game.state.room === 'ghost-light');
  assert.equal(await page.getByText('ghost bridge').count(), 1);
});

test('every link on the list of examples leads to a page', async (t) => {
  const page = await open(t, 'examples/');
  const links = await page.$$eval('a', (anchors) => anchors.map(({ href }) => href));
  assert.equal(links.length, 9);
  for (const link of links) assert.equal((await fetch(link)).status, 200, link);
});
