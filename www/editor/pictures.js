// Pictures of pieces for buttons, each painted when it first comes into view.
import { Icons } from '../wasm/editor.js';
import { element } from './dom.js';

const SIDE = 112;
const easel = element('canvas', { width: SIDE, height: SIDE });
/** @type {Icons | undefined} */
let icons;
/** @type {Map<string, HTMLCanvasElement>} */
const known = new Map();

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    const canvas = /** @type {HTMLCanvasElement} */ (target);
    (icons ??= new Icons(easel)).paint(`${canvas.dataset.kind}`, `${canvas.dataset.look}`);
    canvas.getContext('2d')?.drawImage(easel, 0, 0, SIDE, SIDE);
    watcher.unobserve(canvas);
  }
});

/**
 * @param {string} kind a class
 * @param {string} [look]
 */
export function picture(kind, look = '') {
  const canvas = element('canvas', { width: SIDE, height: SIDE, ariaHidden: 'true' });
  Object.assign(canvas.dataset, { kind, look });
  watcher.observe(canvas);
  return canvas;
}

/**
 * The same element each time, for the form that is built anew at every change.
 * @param {string} kind
 * @param {string} look
 */
export function keptPicture(kind, look) {
  const canvas = known.get(`${kind} ${look}`) ?? picture(kind, look);
  known.set(`${kind} ${look}`, canvas);
  return canvas;
}
