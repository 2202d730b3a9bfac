// Keeps the game and the editor for offline play, one whole release at a time.
//
// A release is the files that offline/files.json lists, and is known by their digest, so a build
// needs no stamp. Each page is pinned to the release that it was opened from. Pages that are no part
// of one, and all that they fetch, go to the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share an origin. */
const PREFIX = `footlight ${scope} `;
/** A release's last entry, so one that has it is whole. */
const DIGEST = `${scope}?digest`;
const PIN = `${scope}?client=`;

/** @typedef {{ name: string, cache: Cache, digest?: string }} Release */

/** @returns {Promise<Release[]>} oldest first */
async function keptReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return Promise.all(
    names.map(async (name) => {
      const cache = await caches.open(name);
      return { name, cache, digest: await (await cache.match(DIGEST))?.text() };
    }),
  );
}

const newestRelease = async () => (await keptReleases()).findLast((release) => release.digest);

/** @param {string} path */
async function fetchFresh(path) {
  const response = await fetch(new URL(path, scope), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${response.url}: the server answered with status ${response.status}`);
  return response;
}

/** @param {boolean} withEditor */
async function fetchRelease(withEditor) {
  /** @type {{ game: string[], editor: string[] }} */
  const { game, editor } = await (await fetchFresh('offline/files.json')).json();
  const paths = withEditor ? [...game, ...editor] : game;
  const files = await Promise.all(
    paths.map(async (path) => {
      const response = await fetchFresh(path);
      return { url: new URL(path, scope), headers: response.headers, body: await response.blob() };
    }),
  );
  const bytes = await new Blob(files.flatMap(({ url, body }) => [url.href, body])).arrayBuffer();
  return { files, digest: new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join() };
}

/** @param {boolean} isEditing The editor is kept only for someone who has opened it. */
async function keepNewRelease(isEditing) {
  const newest = await newestRelease();
  const withEditor = isEditing || Boolean(await newest?.cache.match(`${scope}editor/`));
  const { files, digest } = await fetchRelease(withEditor);
  if (digest === newest?.digest) return;
  // The site may have been replaced while its files were being fetched.
  if (digest !== (await fetchRelease(withEditor)).digest) return;
  const cache = await caches.open(PREFIX + crypto.randomUUID());
  await Promise.all(files.map(({ url, headers, body }) => cache.put(url, new Response(body, { headers }))));
  await cache.put(DIGEST, new Response(digest));
}

async function dropUnusedReleases() {
  const newest = await newestRelease();
  for (const { name, cache } of await keptReleases()) {
    let isInUse = name === newest?.name;
    for (const { url } of await cache.keys()) {
      if (!url.startsWith(PIN)) continue;
      if (await worker.clients.get(url.slice(PIN.length))) isInUse = true;
      else await cache.delete(url);
    }
    if (!isInUse) await caches.delete(name);
  }
}

/**
 * With no network it fails, and what is kept stays.
 * @param {'game' | 'editor'} page
 */
function update(page) {
  return navigator.locks.request(PREFIX, async () => {
    await dropUnusedReleases();
    await keepNewRelease(page === 'editor');
  });
}

/** @param {string} clientId */
async function releaseOf(clientId) {
  for (const release of await keptReleases()) {
    if (await release.cache.match(PIN + clientId)) return release;
  }
}

/** @param {FetchEvent} event */
async function answer({ request, clientId, resultingClientId }) {
  const release = await (request.mode === 'navigate' ? newestRelease() : releaseOf(clientId));
  const kept = await release?.cache.match(request.url.replace(/(index\.html)?([?#].*)?$/, ''));
  // A page, or a worker that a page starts.
  if (kept && resultingClientId) await release?.cache.put(PIN + resultingClientId, new Response());
  return kept;
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('message', (event) => event.waitUntil(update(event.data).catch(console.info)));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  // Storage that fails must not take the site down with it.
  const kept = answer(event).catch(console.warn);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
