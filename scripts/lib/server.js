// A static file server on a free loopback port, for tests and benchmarks.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** @typedef {{ body?: string | Uint8Array, status?: number, headers?: Record<string, string> }} Reply */

/**
 * @param {Record<string, string>} mounts The file or folder to serve at each URL path. The first match wins.
 * @param {Record<string, string>} [headers] Sent with every reply.
 */
export async function serve(mounts, headers = {}) {
  /** Replies by URL path, which go before the files. @type {Map<string, Reply>} */
  const routes = new Map();
  /** The path of every request so far. @type {string[]} */
  const requests = [];

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    requests.push(pathname);
    const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    const reply = routes.get(pathname) ?? (await readMounted(mounts, path).catch(() => ({ status: 404 })));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    send(response, reply, { 'content-type': type, ...headers });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { origin: `http://127.0.0.1:${port}`, mounts, routes, requests, close };
}

/**
 * @param {import('node:http').ServerResponse} response
 * @param {Reply} reply
 * @param {Record<string, string>} headers
 */
function send(response, reply, headers) {
  response.writeHead(reply.status ?? 200, { ...headers, ...reply.headers }).end(reply.body);
}

/**
 * @param {Record<string, string>} mounts
 * @param {string} path
 * @returns {Promise<Reply>}
 */
async function readMounted(mounts, path) {
  for (const [prefix, place] of Object.entries(mounts)) {
    if (path === prefix) return { body: await readFile(place) };
    if (!prefix.endsWith('/') || !path.startsWith(prefix)) continue;
    const file = join(place, decodeURIComponent(path.slice(prefix.length)));
    if (file.startsWith(join(place, sep))) return { body: await readFile(file) };
  }
  return { status: 404 };
}
