// Pictures of pieces and rooms for buttons, each painted when it first comes into view.
import { Icons } from '../wasm/editor.js';
import { element } from './dom.js';

const SIDE = 112;
const easel = element('canvas', { width: SIDE, height: SIDE });
/** @type {Icons | undefined} */
let icons;
/** @type {Map<string, HTMLCanvasElement>} */
const known = new Map();
/** @type {WeakMap<Element, (icons: Icons) => void>} */
const painters = new WeakMap();

const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    try {
      painters.get(target)?.((icons ??= new Icons(easel)));
      /** @type {HTMLCanvasElement} */ (target).getContext('2d')?.drawImage(easel, 0, 0, SIDE, SIDE);
    } catch (refusal) {
      // A draft that is refused stays blank, and says why when it is opened.
      if (typeof refusal !== 'string') throw refusal;
    }
  }
});

/**
 * @param {number} height
 * @param {(icons: Icons) => void} painter
 */
function paintedOnSight(height, painter) {
  const canvas = element('canvas', { width: SIDE, height, ariaHidden: 'true' });
  painters.set(canvas, painter);
  watcher.observe(canvas);
  return canvas;
}

/**
 * @param {string} kind a class
 * @param {string} [look]
 */
export const picture = (kind, look = '') => paintedOnSight(SIDE, (icons) => icons.paint(kind, look));

/** @param {string} code */
export const roomPicture = (code) => paintedOnSight((SIDE * 9) / 16, (icons) => icons.paintRoom(code));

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
