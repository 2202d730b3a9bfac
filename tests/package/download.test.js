// Ceilings that keep the download from growing, on what a browser really fetches from the package.
import { test } from 'node:test';
import assert from 'node:assert/strict';
import { weighDownloads } from '../e2e/downloads.js';
import { url, server, BASE } from '../e2e/harness.js';

const MISSED = { todo: 'missed: see docs/performance.md' };

function weighPage(t, script) {
  server.routes.set(`${BASE}weighed.html`, { body: `<!doctype html><body><script type="module">${script}</script>` });
  return weighDownloads(t, url('weighed.html'), () => window.finished);
}

test('a page with World and Stage downloads at most 170 kB, and neither the game nor the reader', async (t) => {
  const { bytes, files } = await weighPage(
    t,
    `import { init, Stage, World } from '/repo/pkg/footlight.js';
    await init();
    const world = new World();
    world.add({ box: [16, 16], at: [50, 50], color: 'red' });
    new Stage({ parent: document.body, world, width: 100, height: 100 }).on('draw', () => (window.finished = true));`,
  );
  assert.deepEqual(files, ['weighed.html', 'footlight.js', 'engine_bg.wasm']);
  assert.ok(bytes <= 170_000, `${bytes} bytes`);
  await t.test('and meets the aim of 120 kB', MISSED, () => assert.ok(bytes <= 120_000, `${bytes} bytes`));
});

test('a page with the whole game downloads at most 640 kB', async (t) => {
  const { bytes, files } = await weighPage(
    t,
    `import '/repo/pkg/game.js';
    await document.body.appendChild(document.createElement('footlight-game')).ready;
    window.finished = true;`,
  );
  assert.ok(files.includes('game_bg.wasm'));
  assert.ok(bytes <= 640_000, `${bytes} bytes`);
  await t.test('and meets the aim of 350 kB', MISSED, () => assert.ok(bytes <= 350_000, `${bytes} bytes`));
});
