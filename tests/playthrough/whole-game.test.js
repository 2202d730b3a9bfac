// Finishes every room on the game's own page with the mouse alone, from the recorded solutions.
import assert from 'node:assert/strict';
import { inEachEngine } from '../e2e/engines.js';
import { goWithClock, mouse, openRoom, saved, solve } from '../e2e/game-player.js';
import { url } from '../e2e/harness.js';

inEachEngine((test) => {
  test('the whole game is finished by pointer', async (page, t) => {
    await goWithClock(page, await (await fetch(url())).text());
    const rooms = process.env.FOOTLIGHT_ROOMS?.split(',') ?? (await page.evaluate(() => window.game.rooms));
    for (const room of rooms) {
      await t.test(room, async () => {
        await openRoom(page, room);
        await solve(page, room, 'pointer', mouse(page));
      });
    }
    assert.deepEqual(Object.keys(JSON.parse(await saved(page)).rooms).sort(), rooms.toSorted());
  });
});
