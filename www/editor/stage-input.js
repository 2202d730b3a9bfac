// Turns a mouse, a finger or the keys on the stage into the editor's presses and drags.
import { find } from './dom.js';

const [WIDTH, HEIGHT] = [1024, 576];
/** CSS px within which a pointer hits a thing. */
const REACH = { fine: 12, coarse: 20 };
/** px of the room for each press of an arrow. */
const STRIDE = 16;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @typedef {import('../wasm/editor.js').EditorHost} EditorHost */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./panel.js').Edit} edit makes a change, and shows and saves it
 * @param {import('./panel.js').Edit} preview makes a step of one
 */
export function watchStage(canvas, edit, preview) {
  const resize = () => {
    const reach = matchMedia('(pointer: coarse)').matches ? REACH.coarse : REACH.fine;
    if (canvas.clientWidth > 0) preview((host) => host.setReach((reach * WIDTH) / canvas.clientWidth));
  };
  new ResizeObserver(resize).observe(canvas);
  watchPointer(canvas, edit, preview);
  watchKeys(canvas, edit, preview);
  return resize;
}

/**
 * Scrolls a place in the room to the middle of the stage.
 * @param {HTMLCanvasElement} canvas
 * @param {[number, number]} place
 */
export function centreStage(canvas, [x, y]) {
  const [stage, scale] = [find('#stage', HTMLElement), canvas.clientWidth / WIDTH];
  stage.scrollTo(x * scale - stage.clientWidth / 2, y * scale - stage.clientHeight / 2);
}

/** @type {(...parameters: Parameters<typeof watchStage>) => void} */
function watchPointer(canvas, edit, preview) {
  /** A press that takes nothing scrolls the stage. @type {{ id: number, scrolls: boolean, x: number, y: number } | undefined} */
  let press;
  /** @type {(event: PointerEvent) => [number, number]} */
  const place = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height];
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (press || event.button !== 0) return;
    // A field that is being typed in belongs to the thing that is selected now.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    const begun = { id: event.pointerId, scrolls: true, x: event.clientX, y: event.clientY };
    press = begun;
    preview((host) => {
      host.setCursor();
      begun.scrolls = !host.press(...place(event));
    });
  });
  canvas.addEventListener('pointermove', (event) => {
    if (press?.id !== event.pointerId) return;
    if (!press.scrolls) return preview((host) => host.drag(...place(event)));
    find('#stage', HTMLElement).scrollBy(press.x - event.clientX, press.y - event.clientY);
    Object.assign(press, { x: event.clientX, y: event.clientY });
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    canvas.addEventListener(type, (event) => {
      if (press?.id !== event.pointerId) return;
      press = undefined;
      edit((host) => (type === 'pointerup' ? host.release(...place(event)) : host.cancel()));
    });
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

/**
 * Arrows move a cursor, Space taps with it, and with Shift held the arrows drag.
 * @type {(...parameters: Parameters<typeof watchStage>) => void}
 */
function watchKeys(canvas, edit, preview) {
  /** @type {[number, number]} */
  let cursor = [WIDTH / 2, HEIGHT / 2];
  let dragging = false;
  const release = () => {
    if (dragging) edit((host) => host.release(...cursor));
    dragging = false;
  };
  /** @param {number} by */
  const selectNext = (by) => edit((host) => {
    const [x = cursor[0], y = cursor[1]] = host.selectNext(by) ?? [];
    cursor = [x, y];
  });
  const tap = () => edit((host) => {
    host.press(...cursor);
    host.release(...cursor);
  });
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = { Space: tap, Enter: tap, BracketLeft: () => selectNext(-1), BracketRight: () => selectNext(1) };

  canvas.addEventListener('keydown', (event) => {
    const [arrow, command] = [ARROWS[event.code], commands[event.code]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    event.preventDefault();
    if (arrow) {
      if (event.shiftKey && !dragging) preview((host) => (dragging = host.press(...cursor)));
      const [x, y] = [WIDTH, HEIGHT].map((most, axis) => Math.min(Math.max(cursor[axis] + arrow[axis] * STRIDE, STRIDE), most - STRIDE));
      cursor = [x, y];
      if (dragging) preview((host) => host.drag(...cursor));
    } else {
      release();
      command?.();
    }
    preview((host) => host.setCursor(...cursor));
  });
  canvas.addEventListener('keyup', (event) => event.key === 'Shift' && release());
  canvas.addEventListener('focus', () => canvas.matches(':focus-visible') && preview((host) => host.setCursor(...cursor)));
  canvas.addEventListener('blur', () => {
    release();
    preview((host) => host.setCursor());
  });
}
