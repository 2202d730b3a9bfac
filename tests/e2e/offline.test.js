import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { inEachEngine } from './engines.js';
import { BASE, open, root, serveHtml, server, url } from './harness.js';
import { serve } from '../../scripts/lib/server.js';

const WITH_WORKERS = { serviceWorkers: 'allow' };
const FILES = JSON.parse(readFileSync(join(root, 'www/offline/files.json'), 'utf8'));
const ready = (page) => page.evaluate(() => customElements.whenDefined('footlight-game').then(() => document.querySelector('footlight-game').ready).then(() => true));
const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Waits until the newest kept release is whole, and its file at `path` holds `words`. */
async function kept(page, path, words = '') {
  const isKept = async ([path, words]) => {
    const name = (await caches.keys()).at(-1);
    if (!name) return false;
    const cache = await caches.open(name);
    const isWhole = (await cache.keys()).some(({ url }) => url.endsWith('?digest'));
    return isWhole && Boolean((await (await cache.match(path))?.text())?.includes(words));
  };
  for (let tries = 0; !(await page.evaluate(isKept, [path, words])); tries++) {
    assert.ok(tries < 600, `${path} was not kept`);
    await sleep(100);
  }
}

/** Until the test ends, the site answers `path` with `reply`. */
function replace(t, path, reply) {
  server.routes.set(BASE + path, reply);
  t.after(() => server.routes.delete(BASE + path));
}

inEachEngine((test) => {
  test('after one visit, the game starts with the server gone', async (page, t) => {
    const own = await serve(server.mounts);
    t.after(own.close);
    await page.goto(own.origin + BASE);
    await kept(page, 'page.js');
    assert.deepEqual(own.requests.filter((path) => path.includes('editor')), []);
    own.close();
    await page.goto(`${own.origin}${BASE}index.html?room=scorch`);
    await ready(page);
    assert.equal(await page.evaluate(() => document.querySelector('footlight-game').state.room), 'scorch');
  });
}, WITH_WORKERS);

test('once opened, the editor solves rooms offline', async (t) => {
  const own = await serve(server.mounts);
  t.after(own.close);
  const page = await open(t, `${own.origin}${BASE}editor/`, WITH_WORKERS);
  await kept(page, 'worker.js');
  own.close();
  await page.reload();
  await page.getByText('Cannot be won').waitFor({ timeout: 60_000 });
});

test('an open page keeps its release, the next gets all of the new one, and a broken one is not taken', async (t) => {
  const read = (page) => page.evaluate(() => Promise.all(['page.css', 'load.js'].map(async (path) => (await (await fetch(path)).text()).includes('/* new */'))));
  const publish = async (path) => replace(t, path, { body: `${await (await fetch(url(path))).text()}/* new */` });
  const first = await open(t, '', WITH_WORKERS);
  await kept(first, 'page.js');

  await publish('page.css');
  replace(t, 'tiled/drop.js', { status: 503 });
  server.requests.length = 0;
  await first.reload();
  await ready(first);
  while (!server.requests.includes(`${BASE}tiled/drop.js`)) await sleep(50);
  await first.evaluate(async () => navigator.locks.request((await navigator.locks.query()).held[0]?.name ?? 'none', () => {}));
  assert.equal(await first.evaluate(async () => (await caches.keys()).length), 1);

  server.routes.delete(`${BASE}tiled/drop.js`);
  await publish('load.js');
  await first.reload();
  await kept(first, 'load.js', '/* new */');
  const second = await first.context().newPage();
  await second.goto(url());
  await ready(second);
  assert.deepEqual([await read(first), await read(second)], [[false, false], [true, true]]);

  await first.close();
  await second.reload();
  await second.waitForFunction(() => (caches.keys().then((names) => (window.count = names.length)), window.count === 1));
});

test('neither an embedded game nor a development server registers anything', async (t) => {
  const page = await open(t, serveHtml('<script type="module" src="game.js"></script><footlight-game></footlight-game>'), WITH_WORKERS);
  await ready(page);
  const [, name, value] = readFileSync(join(root, 'Trunk.toml'), 'utf8').match(/^headers = \{ (\S+) = "(.*)" \}/m);
  replace(t, 'service-worker.js', { body: readFileSync(join(root, 'www/service-worker.js')), headers: { [name]: value } });
  assert.equal(await registrations(page), 0);
  await page.goto(url());
  await page.evaluate(async () => (await import('./offline/register.js')).keepForOffline('game'));
  assert.equal(await registrations(page), 0);
});

test('the site can be installed', async (t) => {
  const page = await open(t, '', WITH_WORKERS);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
});

test('every file of the game and the editor is listed for offline play', () => {
  const within = (folder) => readdirSync(join(root, 'www', folder), { recursive: true }).map((name) => `${folder}/${name}`);
  const listed = Object.values(FILES).flat();
  const files = ['game', 'tiled', 'editor'].flatMap(within).filter((path) => /\.(js|css)$/.test(path));
  assert.deepEqual(files.filter((path) => !listed.includes(path)), [], 'add them to www/offline/files.json');
});
