// The browser and the server that every benchmark runs in.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { serve } from '../../scripts/lib/server.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// The package is served as it ships, never bundled again.
const PAGE = `<!doctype html><body style="margin: 0">
<script type="importmap">{ "imports": { "footlight": "/pkg/footlight.js", "footlight/tiled": "/pkg/tiled.js" } }</script>`;
// Cross-origin isolation makes performance.now() fine-grained.
const HEADERS = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** @typedef {Awaited<ReturnType<typeof openSite>>} Site */

/** Starts both, and prints what they run on. */
export async function openSite() {
  const server = await serve({ '/': ROOT }, HEADERS);
  server.routes.set('/', { body: PAGE });
  const browser = await launchChromium(['--disable-gpu']);
  const load = loadavg()[0].toFixed(1);
  console.log(`Chromium ${browser.version()}, ${cpus()[0]?.model}, ${availableParallelism()} cores, load ${load}`);

  return {
    server,

    /**
     * A blank page with a heap of its own.
     * @param {import('playwright-core').BrowserContextOptions} [options]
     */
    async newPage(options) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
      await page.goto(server.origin);
      return page;
    },

    /**
     * Bundles a module of bench/ with the peers that it imports, and serves it.
     * @param {string} path
     */
    async bundle(path) {
      const { outputFiles, metafile } = await build({
        entryPoints: [join(ROOT, 'bench', path)],
        bundle: true,
        minify: true,
        legalComments: 'none',
        format: 'esm',
        conditions: ['production'],
        external: ['footlight', 'footlight/tiled'],
        metafile: true,
        write: false,
        logLevel: 'error',
      });
      const url = `/bundled/${path}`;
      server.routes.set(url, { body: outputFiles[0].contents });
      return { url, exports: Object.values(metafile.outputs)[0].exports };
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * Calls a function that a module of bench/page/ exports.
 * @param {import('playwright-core').Page} page
 * @param {string} module
 * @param {string} name
 * @param {unknown} [argument]
 * @returns {Promise<any>}
 */
export function callInPage(page, module, name, argument) {
  const call = { url: `/bench/page/${module}.js`, name, argument };
  return page.evaluate(async ({ url, name, argument }) => (await import(url))[name](argument), call);
}
