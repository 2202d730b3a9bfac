// The devices, the packages and the player of the game's benchmarks.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { ROOT, callInPage } from '../host/site.js';
import { createRandom } from '../scenes/random.js';

/** @typedef {import('../host/site.js').Site} Site */
/** @typedef {{ name: string, script: string, bytes: number }} Package */
/** @typedef {Awaited<ReturnType<typeof openGame>>} Game */

/** @type {Record<string, { width: number, height: number, ratio: number, slowdown: number, bitsPerSecond?: number }>} */
export const DEVICES = {
  phone: { width: 844, height: 390, ratio: 2, slowdown: 4, bitsPerSecond: 1.6e6 },
  desktop: { width: 1280, height: 720, ratio: 1, slowdown: 1 },
};
const LATENCY_MS = 150;
/** Long enough for the flats to come down. */
const ENTRANCE_MS = 1500;
const FILES = ['game.js', 'wasm/game_bg.wasm'];

/**
 * Serves pkg/, and the same from each tarball of `npm pack`, gzipped as a host would.
 * @param {Site} site
 * @param {string[]} tarballs
 * @returns {Package[]}
 */
export function servePackages({ server }, tarballs) {
  return [undefined, ...tarballs].map((tarball, index) => {
    let bytes = 0;
    for (const file of FILES) {
      const plain = tarball
        ? execFileSync('tar', ['-xOzf', tarball, `package/pkg/${file}`], { maxBuffer: Infinity })
        : readFileSync(join(ROOT, 'pkg', file));
      const body = gzipSync(plain, { level: 9 });
      bytes += body.length;
      server.routes.set(`/packages/${index}/${file}`, { body, headers: { 'content-encoding': 'gzip' } });
    }
    return { name: tarball ? basename(tarball, '.tgz') : 'this', script: `/packages/${index}/game.js`, bytes };
  });
}

/**
 * A new page, with an empty cache, that the game fills.
 * @param {Site} site
 * @param {Package} from
 * @param {string} device
 * @param {string} [room]
 */
export async function openGame(site, from, device, room) {
  const { width, height, ratio, slowdown, bitsPerSecond } = DEVICES[device];
  const page = await site.newPage({ viewport: { width, height }, deviceScaleFactor: ratio });
  /** @type {(name: string, argument?: unknown) => Promise<any>} */
  const call = (name, argument) => callInPage(page, 'game', name, argument);
  // The benchmark's own modules are no part of the download.
  await call('takeFrames');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  if (bitsPerSecond) {
    const line = { downloadThroughput: bitsPerSecond / 8, uploadThroughput: -1, latency: LATENCY_MS, offline: false };
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', line);
  }
  /** @type {{ rooms: string[], startMs: number }} */
  const mounted = await call('mount', { script: from.script, room });
  const random = createRandom(1);

  return {
    ...mounted,
    page,
    devtools,
    call,
    close: () => page.context().close(),

    /**
     * Sweeps the light about, and now and then holds the button: that walks, strikes, drags and burns.
     * @param {string} room
     * @param {number} seconds
     * @returns {Promise<{ times: number[], scriptMs: number[], width: number }>}
     */
    async play(room, seconds) {
      await call('enter', room);
      await sweep(ENTRANCE_MS, false);
      await call('takeFrames');
      await sweep(1000 * seconds, true);
      return call('takeFrames');
    },

    /** Lets the room settle, with the light on it. */
    async settle() {
      await page.mouse.move(width / 2, height / 2);
      await sleep(ENTRANCE_MS);
    },
  };

  /** @type {(milliseconds: number, presses: boolean) => Promise<void>} */
  async function sweep(milliseconds, presses) {
    for (let stroke = 0, end = Date.now() + milliseconds; Date.now() < end; stroke++) {
      await page.mouse.move(width * random.between(0.15, 0.85), height * random.between(0.28, 0.9), { steps: 20 });
      if (presses && stroke % 3 === 0) await page.mouse.down();
      if (presses && stroke % 3 === 1) await page.mouse.up();
    }
    await page.mouse.up();
  }
}
