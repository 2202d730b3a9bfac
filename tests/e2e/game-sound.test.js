// When the game makes sound, and how loud it is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, button, pageWith, state, until, visit } from './game-player.js';

/** Runs in the page. */
function listContexts() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
}

/** Runs in the page. The game plays into a recording, on the test's clock. */
function recordOffline() {
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 6 * 44100, 44100);
      window.recording = this;
    }
    get state() {
      return 'running';
    }
    get currentTime() {
      return window.clock.ticks / 60;
    }
  };
}

const contextIs = (page, wanted) => until(page, (wanted) => window.contexts.map(({ state }) => state).join() === wanted, wanted);

test('sound starts at the first gesture, stops when muted, paused or off screen, and is closed', async (t) => {
  const body = '<footlight-game muted></footlight-game><div style="height: 300vh"></div>';
  const page = await visit(t, pageWith(body), { before: listContexts });
  await button(page, 'Rooms').click();
  await page.evaluate(() => window.game.removeAttribute('muted'));
  await advance(page, 4);
  assert.equal(await page.evaluate(() => window.contexts.length), 0);
  await button(page, 'Back').click();
  await contextIs(page, 'running');
  for (const [stop, start] of [
    [() => window.game.setAttribute('muted', ''), () => window.game.removeAttribute('muted')],
    [() => window.game.pause(), () => window.game.resume()],
    [() => scrollTo(0, 1000), () => scrollTo(0, 0)],
  ]) {
    await page.evaluate(stop);
    await contextIs(page, 'suspended');
    await page.evaluate(start);
    await contextIs(page, 'running');
  }
  await page.evaluate(() => window.game.remove());
  await contextIs(page, 'closed');
});

test('without Web Audio it plays in silence', async (t) => {
  const page = await visit(t, '', { before: () => delete window.AudioContext });
  await button(page, 'Raise the curtain').click();
  await advance(page, 4);
  assert.equal((await state(page)).tick, 4);
});

/** Plays six seconds of a room, jumping and restarting, and returns the peak and each second's RMS. */
async function record(t, settings) {
  const save = JSON.stringify({ version: 1, rooms: {}, settings });
  const body = '<footlight-game room="scorch" style="width: 160px"></footlight-game>';
  const page = await visit(t, pageWith(body), { before: recordOffline, save });
  await page.locator('canvas').focus();
  for (let i = 0; i < 12; i++) {
    await page.keyboard.press(i % 2 ? 'KeyR' : 'Space');
    await advance(page, 30);
  }
  return page.evaluate(async () => {
    const samples = (await window.recording.startRendering()).getChannelData(0);
    const second = (index) => samples.subarray(index * 44100, (index + 1) * 44100);
    const rms = (part) => Math.sqrt(part.reduce((sum, value) => sum + value * value, 0) / part.length);
    return { peak: samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0), rms: [0, 1, 2, 3, 4, 5].map(second).map(rms) };
  });
}

test('rendered offline, the mix is steady and does not clip, and each volume works alone', async (t) => {
  const full = await record(t, { music: 100, effects: 100 });
  t.diagnostic(JSON.stringify(full));
  assert.ok(full.peak < 0.95 && full.rms.every((rms) => rms > 0.03 && rms < 0.25));
  const effects = await record(t, { music: 0, effects: 100 });
  const music = await record(t, { music: 100, effects: 0 });
  const parts = JSON.stringify({ effects, music });
  t.diagnostic(parts);
  assert.ok(effects.peak > 0.03 && effects.rms.every((rms, second) => rms < music.rms[second]), parts);
  // The powers of unrelated sounds add up, so neither part holds any of the other.
  assert.ok(full.rms.every((rms, second) => Math.abs(Math.hypot(effects.rms[second], music.rms[second]) / rms - 1) < 0.1), parts);
  assert.equal((await record(t, { music: 0, effects: 0 })).peak, 0);
});
