// Fetches what the reader asks for. Both `loadLevel` and the game use this.
import { loadReader } from '../load-reader.js';
import { RawReader } from '../wasm/tiled.js';

/** @typedef {(url: URL) => Promise<Uint8Array>} Read */

const MOST_BYTES = 64 * 2 ** 20;

/** Node's, reached in a way that bundlers do not see. */
const nodeProcess = () => /** @type {any} */ (globalThis).process;

/**
 * The caller must free `raw`, or pass it on.
 * @param {string | URL} url
 * @param {{ read?: Read }} [options]
 * @returns {Promise<{ raw: import('../wasm/tiled.js').RawLevel, pictures: ImageBitmap[], warnings: string[] }>}
 */
export async function readLevel(url, { read = fetchBytes, ...others } = {}) {
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`${unknown} is not an option of loadLevel; the only one is read`);
  if (typeof read !== 'function') throw new TypeError('read must be a function');
  const base = absolute(url);
  const name = fileName(base);
  /** @param {string} path */
  const locate = (path) => (path === name ? base : new URL(path.split('/').map(encodeURIComponent).join('/'), base));

  await loadReader();
  const reader = new RawReader(name);
  let raw;
  try {
    for (let paths; (paths = reader.needs()).length > 0; ) {
      const files = await Promise.allSettled(paths.map(async (path) => asBytes(await read(locate(path)))));
      for (const [index, file] of files.entries()) {
        if (file.status === 'rejected') {
          reader.supply(paths[index], new Uint8Array(), `${file.reason?.message ?? file.reason}`);
        } else {
          // One byte too many is enough for the reader to refuse it.
          reader.supply(paths[index], file.value.subarray(0, MOST_BYTES + 1), undefined);
        }
      }
    }
    raw = reader.finish();
  } finally {
    reader.free();
  }
  raw = await raw.bake();
  return { raw, pictures: raw.bitmaps(), warnings: raw.warnings() };
}

/** @param {unknown} url */
function absolute(url) {
  if (url instanceof URL) return url;
  if (typeof url !== 'string' || url === '') throw new TypeError('url must be a URL, or a string that names a map');
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  const isPath = !page && !/^[a-z][a-z\d+.-]+:/i.test(url);
  const file = isPath ? nodeProcess()?.getBuiltinModule?.('node:url').pathToFileURL(url) : undefined;
  try {
    return new URL(file ?? url, page ?? 'file:///');
  } catch (cause) {
    throw new TypeError(`${url}: This is not a valid URL here.`, { cause });
  }
}

/** @param {URL} url */
function fileName(url) {
  const name = (url.pathname.startsWith('/') && url.pathname.split('/').pop()) || 'map';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** @param {unknown} value */
function asBytes(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw new TypeError('read must give a Uint8Array');
}

/**
 * Stops just past the limit, however much more there is.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
export async function fetchBytes(url, signal) {
  const files = url.protocol === 'file:' && nodeProcess()?.getBuiltinModule?.('node:fs');
  const body = files ? (await files.promises.open(url)).createReadStream({ end: MOST_BYTES }) : download(url, signal);
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/**
 * @param {URL} url
 * @param {AbortSignal} [signal]
 */
async function* download(url, signal) {
  // Asking the server each time lets a map that was just saved show at once.
  const response = await fetch(url, { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`status ${response.status} from ${url}`);
  const stream = response.body?.getReader();
  try {
    for (let part; (part = await stream?.read())?.value; ) yield part.value;
  } finally {
    stream?.cancel().catch(() => {});
  }
}
