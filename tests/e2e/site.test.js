import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { weighDownloads } from './downloads.js';
import { open, root, url } from './harness.js';

test('the game links to the workshop', async (t) => {
  const page = await open(t, '');
  await page.getByRole('link', { name: 'Workshop', exact: true }).click();
  await page.getByRole('heading', { name: 'The basics' }).waitFor();
});

test('index.html tells Trunk of every file in www/', () => {
  const page = readFileSync(join(root, 'index.html'), 'utf8');
  const wanted = readdirSync(join(root, 'www')).filter((name) => !/^\.|^wasm$|\.d\.ts$/.test(name));
  assert.deepEqual(wanted.filter((name) => !page.includes(`href="www/${name}"`)), []);
});

const skip = !process.env.FOOTLIGHT_SITE && 'only a release build by Trunk is weighed';

// A ceiling against growth.
test("the game's own page downloads at most 670 kB", { skip }, async (t) => {
  const { bytes } = await weighDownloads(t, url(), () => document.querySelector('footlight-game').ready?.then(() => true));
  assert.ok(bytes <= 670_000, `${bytes} bytes`);
});
