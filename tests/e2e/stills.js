// Takes the pictures for scripts/sheet: each room as it starts, in FOLDER/NN-NAME.png.
//
//   node tests/e2e/stills.js FOLDER WIDTH [ROOM...]
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, pageWith, until, visit } from './game-player.js';

const [folder, width, ...named] = process.argv.slice(2);
/** Under reduced motion, one set fades into the next in this time. */
const FADE_TICKS = 28;

test('takes a still of each room', async (t) => {
  const element = `<footlight-game room="places" muted style="width: ${width}px"></footlight-game>`;
  const page = await visit(t, pageWith(element), { reducedMotion: 'reduce' });
  const rooms = await page.evaluate(() => window.game.rooms);
  for (const room of named.length > 0 ? named : rooms) {
    assert.ok(rooms.includes(room), `there is no room called '${room}'`);
    await page.evaluate((room) => window.game.setAttribute('room', room), room);
    await until(page, (room) => window.game.state.room === room, room);
    await advance(page, FADE_TICKS);
    const picture = await page.evaluate(() => window.game.shadowRoot.querySelector('canvas').toDataURL());
    const number = String(rooms.indexOf(room) + 1).padStart(2, '0');
    await writeFile(join(folder, `${number}-${room}.png`), picture.split(',')[1], 'base64');
  }
});
