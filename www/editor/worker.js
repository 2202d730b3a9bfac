// Solves the latest room that it was sent, a slice at a time, so that it hears of the next.
import { loadEditor } from './load-editor.js';
import { Check } from '../wasm/editor.js';

const SLICE_MILLISECONDS = 30;
let latest = '';

/** @param {string} code */
async function check(code) {
  await loadEditor();
  if (code !== latest) return;
  const search = new Check(code);
  try {
    for (let done = false, told = ''; !done && code === latest; ) {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (!done && performance.now() < until) done = search.advance();
      const report = search.report();
      if (report !== told) postMessage({ code, report: JSON.parse(report) });
      told = report;
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    search.free();
  }
}

addEventListener('message', ({ data }) => check((latest = data)).catch(reportError));
