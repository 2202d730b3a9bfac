// Has a worker solve the room, so that the page never stalls.

/** @typedef {import('./types.js').Report} Report */

/** @type {Report} */
export const THINKING = { verdict: 'thinking', notes: [] };

/**
 * @param {(report: Report) => void} onReport hears of the latest room only
 * @returns {(code: string) => void} starts on a room, and drops the one before
 */
export function checker(onReport) {
  /** @type {Worker | undefined} */
  let worker;
  let latest = '';
  return (code) => {
    latest = code;
    worker ??= Object.assign(new Worker(new URL('worker.js', import.meta.url), { type: 'module' }), {
      /** @param {MessageEvent<{ code: string, report: Report }>} event */
      onmessage: ({ data }) => data.code === latest && onReport(data.report),
      onerror: () => {
        // The next change starts another.
        worker?.terminate();
        worker = undefined;
        onReport({ verdict: 'unknown', notes: [] });
      },
    });
    worker.postMessage(code);
  };
}
