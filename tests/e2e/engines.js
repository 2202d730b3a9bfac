// Runs a test in Chromium, Firefox and WebKit, or in those that FOOTLIGHT_ENGINES lists.
// An engine that is not installed is skipped, unless it is listed there.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { newPage } from './harness.js';
import { launch, missingProgram } from './webdriver.js';

const ALL = ['chromium', 'firefox', 'webkit'];
const listed = process.env.FOOTLIGHT_ENGINES?.match(/[^\s,]+/g);
for (const engine of listed ?? []) assert.ok(ALL.includes(engine), `FOOTLIGHT_ENGINES has "${engine}". Choose from: ${ALL}`);

/**
 * Calls `define` for each engine, with a `test` whose body gets a page and the test's context.
 * Only Chromium's pages have storage of their own, all of Playwright's members, and its `options`.
 */
export function inEachEngine(define, options) {
  for (const engine of listed ?? ALL) {
    const missing = engine !== 'chromium' && missingProgram(engine);
    const skip = !listed && missing ? `${missing} is not installed` : false;
    describe(engine, { skip }, () => {
      let launched;
      after(() => launched?.then((browser) => browser.close()));
      async function pageFor(t) {
        assert.ok(!missing, `${missing} is not installed`);
        return engine === 'chromium' ? newPage(t, options) : (await (launched ??= launch(engine))).page;
      }
      define((name, body) => test(name, async (t) => body(await pageFor(t), t)), engine);
    });
  }
}
