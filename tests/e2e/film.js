// Takes the moving picture for scripts/pictures, at 1280x720 and with real mouse events.
//
//   node tests/e2e/film.js FOLDER ROOM
//
// It points at the handle that ROOM's second drag needs, which must start out covered, looks from
// the wings, and then plays the pointer solution. The frames go to FOLDER/frame-NNNN.png.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { advance, mouse, pageWith, solve, visit } from './game-player.js';
import { root } from './harness.js';

const [folder, filmed] = process.argv.slice(2);
const TICKS_A_FRAME = 4;
/** In room pixels a frame. */
const HAND_SPEED = 36;

function open(t, room) {
  const element = `<footlight-game room="${room}" muted style="position: fixed; inset: 0"></footlight-game>`;
  return visit(t, pageWith(element), { viewport: { width: 1280, height: 720 } });
}

const save = (name, dataUrl) => writeFile(join(folder, `${name}.png`), dataUrl.split(',')[1], 'base64');

/** Runs in the page: keeps a picture of the canvas every `period` ticks, until the room is left. */
function roll(period) {
  const { clock, game } = window;
  const advance = clock.advance.bind(clock);
  window.film = [];
  clock.advance = async (ticks) => {
    for (let step; ticks > 0; ticks -= step) {
      step = Math.min(ticks, period - (clock.ticks % period));
      await advance(step);
      if (clock.ticks % period === 0 && game.state.room === game.getAttribute('room')) {
        window.film.push(game.shadowRoot.querySelector('canvas').toDataURL());
      }
    }
  };
}

/** A mouse that travels to each place, as a hand does. */
function gliding(page) {
  const hand = mouse(page);
  let at = [240, 120];
  async function move(to) {
    const from = at;
    const strides = Math.floor(Math.hypot(to[0] - from[0], to[1] - from[1]) / HAND_SPEED);
    for (let stride = 1; stride < strides; stride++) {
      const share = (1 - Math.cos((stride / strides) * Math.PI)) / 2;
      await hand.move(from.map((start, axis) => start + (to[axis] - start) * share));
      await advance(page, TICKS_A_FRAME);
    }
    await hand.move((at = to));
  }
  return { ...hand, move };
}

test(`films ${filmed}`, async (t) => {
  const page = await open(t, filmed);
  const solution = (await readFile(join(root, 'game/rooms', `${filmed}.txt`), 'utf8')).split('[pointer]')[1];
  const covered = [...solution.matchAll(/^drag (\d+) (\d+)/gm)][1].slice(1).map(Number);
  const hand = gliding(page);
  await page.evaluate(() => window.game.focus());
  await advance(page, 52);
  await page.evaluate(roll, TICKS_A_FRAME);
  await hand.move(covered);
  await advance(page, 72);
  await page.keyboard.down('KeyQ');
  await advance(page, 130);
  await page.keyboard.up('KeyQ');
  await advance(page, 36);
  await solve(page, filmed, 'pointer', hand);
  await advance(page, 32);
  for (let frame = 0, picture; (picture = await page.evaluate(() => window.film.shift())); frame++) {
    await save(`frame-${String(frame).padStart(4, '0')}`, picture);
  }
});
