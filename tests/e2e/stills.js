// Takes the pictures for scripts/sheet: each room as it starts, in FOLDER/NN-NAME.png.
//
//   node tests/e2e/stills.js FOLDER WIDTH named|plain [ROOM...]
import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, pageWith, until, visit } from './game-player.js';

const [folder, width, captions, ...chosen] = process.argv.slice(2);
/** Under reduced motion, one set fades into the next in this time. */
const FADE_TICKS = 28;

/** Runs in the page. The browser writes the caption, since ImageMagick may have no fonts. */
function photograph(caption) {
  const stage = window.game.shadowRoot.querySelector('canvas');
  const print = Object.assign(document.createElement('canvas'), { width: stage.width, height: stage.height + (caption ? 20 : 0) });
  const pen = Object.assign(print.getContext('2d'), { font: '15px sans-serif', fillStyle: '#f3e6c8' });
  pen.drawImage(stage, 0, 0);
  pen.fillText(caption, 4, stage.height + 15);
  return print.toDataURL();
}

test('takes a still of each room', async (t) => {
  const element = `<footlight-game room="places" muted style="width: ${width}px"></footlight-game>`;
  const page = await visit(t, pageWith(element), { reducedMotion: 'reduce' });
  const rooms = await page.evaluate(() => window.game.rooms);
  for (const room of chosen.length > 0 ? chosen : rooms) {
    assert.ok(rooms.includes(room), `there is no room called '${room}'`);
    await page.evaluate((room) => window.game.setAttribute('room', room), room);
    await until(page, (room) => window.game.state.room === room, room);
    await advance(page, FADE_TICKS);
    const number = String(rooms.indexOf(room) + 1).padStart(2, '0');
    const picture = await page.evaluate(photograph, captions === 'named' ? `${number} ${room}` : '');
    await writeFile(join(folder, `${number}-${room}.png`), picture.split(',')[1], 'base64');
  }
});
