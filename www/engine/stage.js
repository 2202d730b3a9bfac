// Runs listeners between the parts of each tick and frame that the engine's loop calls for.
import { RawStage } from '../wasm/engine.js';
import { Aim, Camera } from './camera.js';
import * as check from './check.js';
import { cores } from './core.js';
import { Pad } from './gamepad.js';
import { Listeners, report } from './listeners.js';

/** @import * as Api from '../footlight.js' */

const OPTIONS = ['parent', 'canvas', 'world', 'width', 'height', 'background', 'pixelArt', 'debug', 'captureKeys'];
const PASSED_ON = /** @type {const} */ (['pointerdown', 'pointerup', 'click']);
const STAGE_EVENTS = ['update', 'drawbackground', 'draw', 'drawhud', 'contextclick', ...PASSED_ON];
const SCROLLING_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];
const MAX_VIEW = 16384;

/** @type {WeakSet<HTMLCanvasElement>} */
const canvasesInUse = new WeakSet();

/** @implements {Api.Stage} */
export class Stage {
  /** @type {RawStage | undefined} */
  #raw;
  #canvas;
  #context;
  #world;
  #core;
  #debug;
  #listeners = new Listeners();
  #aim = new Aim();
  #camera = new Camera(this.#aim, () => this.#raw && this.#aim.apply(this.#raw, this.#core, this.#drawnAlpha), () => this.#raw);
  /**
   * Pads are polled only once a program has asked for one.
   * @type {Pad | undefined}
   */
  #pad;
  #keys = Object.freeze({
    isDown: (/** @type {string} */ code) => this.#raw?.isDown(check.string('code', code)) ?? false,
    wasPressed: (/** @type {string} */ code) => this.#raw?.wasPressed(check.string('code', code)) ?? false,
  });
  /**
   * What the stage has put in the page: its own canvas, or the message of a failure.
   * @type {Element | undefined}
   */
  #element;
  /** @type {Api.Unsubscribe[]} */
  #passingOn = [];
  /** Where the last frame was between two ticks. */
  #alpha = 1;
  #paused = false;
  #drawing = false;

  /** @param {ConstructorParameters<typeof Api.Stage>[0]} options */
  constructor(options) {
    const {
      parent, canvas, world, width, height, background, pixelArt = false, debug = false, captureKeys = SCROLLING_KEYS,
    } = check.object('options', options, OPTIONS);
    this.#core = coreOf(world);
    this.#world = world;
    check.between('width', width, 1, MAX_VIEW);
    check.between('height', height, 1, MAX_VIEW);
    if (background !== undefined) check.color('background', background);
    check.boolean('pixelArt', pixelArt);
    this.#debug = check.boolean('debug', debug);
    const codes = check.array('captureKeys', captureKeys).map((code) => check.string('each of captureKeys', code));

    this.#canvas = chooseCanvas(parent, canvas, width, height);
    this.#raw = new RawStage(this.#canvas, { width, height, background, pixelArt, captureKeys: codes }, {
      tick: () => this.#guarded(() => this.#tick()),
      draw: (alpha) => this.#guarded(() => {
        this.#alpha = alpha;
        this.render();
      }),
    });
    this.#context = this.#raw.context();
    this.#element = parent?.appendChild(this.#canvas);
    canvasesInUse.add(this.#canvas);
    // Capturing puts it ahead of the engine's listener, which lets go of the keys if a menu is to open.
    this.#canvas.addEventListener('contextmenu', this.#contextClick, true);
  }

  get #drawnAlpha() {
    return this.#paused ? 1 : this.#alpha;
  }

  /** @param {MouseEvent} event */
  #contextClick = (event) => {
    if (!this.#listeners.has('contextclick')) return;
    event.preventDefault();
    if (this.#paused || this.#core.destroyed) return;
    const [x, y] = this.#camera.toWorld(event.clientX, event.clientY);
    this.#listeners.emit('contextclick', { body: this.#core.body(this.#core.raw.pick(x, y)), x, y });
  };

  get pointers() {
    const rows = this.#raw?.pointers() ?? [];
    const pointers = [];
    for (let at = 0; at < rows.length; at += 3) pointers.push({ id: rows[at], x: rows[at + 1], y: rows[at + 2] });
    return pointers;
  }

  get gamepad() {
    return (this.#pad ??= new Pad()).face;
  }

  /** @type {Api.Stage['drawnAt']} */
  drawnAt(body) {
    const [x, y] = body?.removed ? [body.x, body.y] : this.#core.raw.drawnAt(this.#core.idOf('body', body), this.#drawnAlpha);
    return [x, y];
  }

  get canvas() {
    return this.#canvas;
  }

  get camera() {
    return this.#camera;
  }

  get keys() {
    return this.#keys;
  }

  get world() {
    return this.#world;
  }

  set world(world) {
    const core = coreOf(world);
    if (core === this.#core) return;
    const passedOn = this.#passingOn.length > 0;
    this.#leaveWorld();
    this.#core = core;
    this.#world = world;
    if (passedOn) this.#passOn();
  }

  get debug() {
    return this.#debug;
  }

  set debug(value) {
    this.#debug = check.boolean('debug', value);
  }

  /** @type {Api.Stage['on']} */
  on(type, listener) {
    const unsubscribe = this.#listeners.add(STAGE_EVENTS, type, listener);
    if (this.#raw && this.#passingOn.length === 0 && PASSED_ON.some((passed) => passed === type)) this.#passOn();
    return unsubscribe;
  }

  render() {
    const raw = this.#raw;
    if (!raw) return;
    check.demand(!this.#drawing, 'render()', 'called from outside the draw listeners', Error);
    const alpha = this.#drawnAlpha;
    this.#drawing = true;
    this.#aim.apply(raw, this.#core, alpha);
    raw.beginFrame();
    this.#emitDraw('drawbackground');
    if (this.#raw && !this.#core.destroyed) raw.draw(this.#core.raw, alpha, this.#debug);
    this.#emitDraw('draw');
    if (this.#listeners.has('drawhud')) this.#raw?.beginHud();
    this.#emitDraw('drawhud');
    // This ends the engine's frame, even if a listener has destroyed the stage.
    this.#context.restore();
    this.#drawing = false;
  }

  pause() {
    this.#paused = true;
    this.#raw?.setPaused(true);
  }

  resume() {
    this.#paused = false;
    this.#raw?.setPaused(false);
  }

  destroy() {
    this.#element?.remove();
    this.#stop();
  }

  #tick() {
    if (!this.#raw || this.#core.destroyed) return;
    this.#raw.setCamera(this.#aim.x, this.#aim.y, this.#aim.zoom);
    this.#raw.point(this.#core.raw);
    this.#pad?.poll();
    this.#listeners.emit('update', { tick: this.#core.tick });
    if (this.#raw && !this.#core.destroyed) this.#core.dispatcher.step();
  }

  /** @param {() => void} work */
  #guarded(work) {
    try {
      work();
    } catch (error) {
      // Listeners' errors never get here, so the engine itself has failed.
      report(error);
      this.#fail();
    }
  }

  /** @param {string} type */
  #emitDraw(type) {
    if (!this.#listeners.has(type)) return;
    const context = this.#context;
    context.save();
    this.#listeners.emit(type, { context });
    context.restore();
  }

  #passOn() {
    this.#passingOn = PASSED_ON.map((type) => this.#world.on(type, (event) => this.#listeners.emit(type, event)));
  }

  #leaveWorld() {
    for (const unsubscribe of this.#passingOn.splice(0)) unsubscribe();
    if (!this.#core.destroyed) this.#raw?.leave(this.#core.raw);
  }

  #stop() {
    const raw = this.#raw;
    if (!raw) return;
    this.#listeners.clear();
    canvasesInUse.delete(this.#canvas);
    this.#canvas.removeEventListener('contextmenu', this.#contextClick, true);
    try {
      this.#leaveWorld();
    } finally {
      this.#raw = undefined;
      raw.free();
    }
  }

  #fail() {
    if (!this.#raw) return;
    const message = document.createElement('p');
    message.role = 'alert';
    message.textContent = 'The game stopped because of an error. Reload the page to try again.';
    this.#canvas.after(message);
    this.#element?.remove();
    this.#element = message;
    this.#stop();
  }
}

/** @param {Api.World} world */
function coreOf(world) {
  const core = cores.get(world);
  check.demand(core && !core.destroyed, 'world', 'a World that is not destroyed');
  return core;
}

/**
 * @param {Element | ShadowRoot | undefined} parent
 * @param {HTMLCanvasElement | undefined} canvas
 * @param {number} width
 * @param {number} height
 */
function chooseCanvas(parent, canvas, width, height) {
  // These tests hold for the nodes of another frame too, which `instanceof` would refuse.
  if (canvas !== undefined) {
    check.demand(parent === undefined, 'parent', 'left out when canvas is given');
    check.demand(canvas?.localName === 'canvas' && !canvasesInUse.has(canvas), 'canvas', 'a canvas element with no other stage');
    return canvas;
  }
  check.demand(parent?.ownerDocument && 'children' in parent, 'parent', 'an element or a shadow root, unless canvas is given');
  const own = Object.assign(parent.ownerDocument.createElement('canvas'), { width, height });
  own.style.cssText = 'display:block;width:100%;max-height:100%;user-select:none;-webkit-tap-highlight-color:transparent';
  return own;
}
