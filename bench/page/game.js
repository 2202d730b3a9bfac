import { watchWasmMemory } from './memory.js';

/** @type {import('footlight/game').FootlightGame} */
let game;
export const wasmBytes = watchWasmMemory();

/** The script time of each frame in which the game asked to run, by the frame's time stamp. */
const scriptMs = new Map();
const requestFrame = requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    const start = performance.now();
    callback(time);
    scriptMs.set(time, (scriptMs.get(time) ?? 0) + performance.now() - start);
  });

/**
 * Fills the page with the game, and gives the names of its rooms and the time until it was on the screen.
 * @param {{ script: string, room?: string }} wanted
 */
export async function mount({ script, room }) {
  const start = performance.now();
  await import(new URL(script, location.href).href);
  game = /** @type {typeof game} */ (document.createElement('footlight-game'));
  game.style.cssText = 'width: 100vw; height: 100vh';
  if (room) game.setAttribute('room', room);
  await document.body.appendChild(game).ready;
  // By the third, the first frame that the game drew has been painted.
  for (let frames = 0; frames < 3; frames++) await new Promise(requestFrame);
  return { rooms: game.rooms, startMs: performance.now() - start };
}

/** @param {string} room */
export function enter(room) {
  game.style.translate = '';
  game.setAttribute('room', room);
}

/** Off the screen it does no work, until the next `enter`. */
export function hide() {
  game.style.translate = '-200vw';
}

/** The frames since the last call. */
export function takeFrames() {
  const width = game?.shadowRoot?.querySelector('canvas')?.width;
  const frames = { times: [...scriptMs.keys()], scriptMs: [...scriptMs.values()], width };
  scriptMs.clear();
  return frames;
}
