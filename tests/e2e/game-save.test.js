// Saving, when the browser's storage is shared, blocked or holds something unreadable.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, button, mouse, running, saved, setting, solve, state, visit } from './game-player.js';
import { root, url } from './harness.js';

const fixture = await readFile(join(root, 'tests/fixtures/save-v1.json'), 'utf8');

async function toggleMotion(page) {
  await button(page, 'Settings').click();
  await setting(page, 'Reduced motion').click();
  await button(page, 'Back').click();
}

async function assertSaysAndPlays(page, words) {
  assert.match(await page.getByRole('status').innerText(), words);
  await button(page, 'Raise the curtain').click();
  await running(page);
  await advance(page, 3);
  assert.equal((await state(page)).tick, 4);
}

test('a version 1 save shows its times and roses', async (t) => {
  const page = await visit(t, '', { save: fixture });
  await button(page, 'Rooms').click();
  assert.equal(await page.getByRole('button', { name: /^Places, Please .*0:12.5 Finished Rose found$/ }).count(), 1);
  assert.equal(await page.getByRole('button', { name: /^Props .*1:05.1 Finished$/ }).count(), 1);
});

test('a tab sees, and keeps, what another has saved', async (t) => {
  const first = await visit(t, '');
  const second = await first.context().newPage();
  await second.goto(url('?room=places'));
  await running(second);
  const { ticks, rose } = await solve(second, 'places', 'pointer', mouse(second));
  await button(first, 'Continue').waitFor();
  await toggleMotion(first);
  const { rooms, settings } = JSON.parse(await saved(first));
  assert.deepEqual([rooms, settings.reducedMotion], [{ places: { ticks, rose, moves: 0 } }, true]);
});

for (const [fault, before] of Object.entries({
  reading: () => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('denied', 'SecurityError'); } }),
  writing: () => (Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }),
})) {
  test(`it plays, and says so, when ${fault} the storage throws`, async (t) => {
    const page = await visit(t, '', { before });
    await toggleMotion(page);
    await assertSaysAndPlays(page, /not letting the game save/);
  });
}

for (const [words, save] of [[/damaged/, fixture.slice(0, 90)], [/newer version/, '{"version":99,"acts":[]}']]) {
  test(`a save is kept, and the player is told: ${words.source}`, async (t) => {
    const page = await visit(t, '', { save });
    await toggleMotion(page);
    await assertSaysAndPlays(page, words);
    assert.equal(await saved(page), save);
  });
}
