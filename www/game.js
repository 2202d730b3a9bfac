// The entry point `footlight/game`: defines <footlight-game> where there is a DOM.
import { clear, languagesAt, showMessage, toggleFullscreen } from './game/house.js';
import { playOwnMap, refuseOwnMap } from './game/own-map.js';
import { loadReader } from './load-reader.js';
import { loader } from './load.js';
import { readLevel } from './tiled/read.js';
import start, { GameHost, onPanic } from './wasm/game.js';

/** @typedef {import('./game.js').FootlightGame} Public */
/** @typedef {import('./game/own-map.js').MapSource} MapSource */

const load = loader(start, () => new URL('./wasm/game_bg.wasm', import.meta.url));

/** How to stop each game on the page, which all share one wasm instance. @type {Set<(error: Error) => void>} */
const running = new Set();
/** After a panic the instance's state cannot be trusted. @type {Error | undefined} */
let panic;

function reportPanic() {
  const error = (panic = new Error('Footlight stopped on an internal error. Reload the page to play on.'));
  // The wasm is still on the stack, and must not be entered from here.
  queueMicrotask(() => running.forEach((stop) => stop(error)));
}

/** A promise that is settled from outside. */
class Readiness {
  settled = false;
  /** @type {(error?: Error) => void} */
  settle = () => {};
  /** @type {Promise<void>} */
  promise = new Promise((resolve, reject) => {
    this.settle = (error) => {
      this.settled = true;
      if (error) reject(error);
      else resolve();
    };
  });

  constructor() {
    // A failure is also shown and sent as an event, so nobody has to wait on the promise.
    this.promise.catch(() => {});
  }
}

/** @implements {Public} */
export class FootlightGame extends (globalThis.HTMLElement ?? /** @type {never} */ (class {})) {
  static observedAttributes = ['room', 'level', 'muted', 'debug', 'lang'];

  #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
  #language = new MutationObserver(() => this.#configure());
  #ready = new Readiness();
  /** @type {GameHost | undefined} */
  #host;
  /** Ends the latest attempt to open a room or a map. There is one while the element is in a page. @type {AbortController | undefined} */
  #opening;
  /** The room that was on when the element left the page. @type {string | undefined} */
  #leftIn;
  #held = false;
  /** @type {string[]} */
  #rooms = [];

  get ready() {
    return this.#ready.promise;
  }

  get rooms() {
    return [...this.#rooms];
  }

  /** @returns {import('./game.js').GameState} */
  get state() {
    const host = panic ? undefined : this.#host;
    const [x = 0, y = 0] = host?.hero() ?? [];
    return { room: host?.room() ?? '', tick: host?.tick() ?? 0, hero: [x, y], complete: host?.complete() ?? false };
  }

  pause() {
    this.#hold(true);
  }

  resume() {
    this.#hold(false);
  }

  connectedCallback() {
    if (this.#opening) this.#configure();
    else this.#open();
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one go, and leaves the game running.
    queueMicrotask(() => this.isConnected || this.#leave());
  }

  adoptedCallback() {
    this.#leave();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name !== 'room' && name !== 'level') return this.#configure();
    // The player may have moved on, so naming the same room again goes back to it.
    if (before === after && after === this.#host?.room()) return;
    this.#leftIn = undefined;
    if (this.#opening) this.#open();
  }

  /** @param {MapSource} map */
  async [playOwnMap](map) {
    try {
      await this.ready.catch(() => {});
      await this.#playMap(map, this.#supersede());
    } catch (error) {
      this[refuseOwnMap](/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} reason */
  [refuseOwnMap](reason) {
    if (this.#host) this.#host.refuseLevel(reason);
    else this.#fail(new Error(reason));
  }

  /** Loads what is missing, and starts what the attributes ask for. */
  async #open() {
    const signal = this.#supersede();
    if (this.#ready.settled) this.#ready = new Readiness();
    if (!this.#host) showMessage(this.#shadow, 'loading');
    // The two modules download side by side. Reading the map reports a failure of this one.
    if (this.getAttribute('level')) loadReader().catch(() => {});
    try {
      await load();
      if (signal.aborted) return;
      const [url, room] = [this.getAttribute('level'), this.#leftIn ?? this.getAttribute('room')];
      if (url) await this.#playMap({ url }, signal);
      else if (room) this.#mount().openRoom(room);
      else this.#mount().openTitle();
      if (signal.aborted) return;
      if (this.#held) this.#hold(true);
      this.#ready.settle();
      this.dispatchEvent(new Event('ready'));
    } catch (error) {
      if (!signal.aborted) this.#fail(panic ?? /** @type {Error} */ (error));
    }
  }

  #supersede() {
    this.#opening?.abort();
    this.#opening = new AbortController();
    return this.#opening.signal;
  }

  /**
   * @param {MapSource} map
   * @param {AbortSignal} signal
   */
  async #playMap({ url, read }, signal) {
    try {
      const { raw, pictures, warnings } = await readLevel(url, { read });
      const packed = raw.toBytes();
      raw.free();
      if (!signal.aborted) this.#mount().openLevel(url, packed, pictures, warnings);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #mount() {
    if (panic) throw panic;
    if (this.#host) return this.#host;
    onPanic(reportPanic);
    running.add(this.#fail);
    this.#rooms = GameHost.rooms();
    const host = (this.#host = new GameHost(clear(this.#shadow), {
      roomComplete: (room, ticks, rose) => {
        const event = new CustomEvent('roomcomplete', { detail: { room, ticks, rose }, bubbles: true, composed: true });
        // Listeners run once the frame is over, so they may do anything to the element.
        queueMicrotask(() => this.dispatchEvent(event));
      },
      toggleFullscreen: () => toggleFullscreen(this),
    }));
    this.#language.observe(this.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.#configure();
    return host;
  }

  #configure() {
    if (panic) return;
    this.#host?.setLanguages(languagesAt(this).join());
    this.#host?.setMuted(this.hasAttribute('muted'));
    this.#host?.setDebug(this.hasAttribute('debug'));
  }

  /** @param {boolean} held */
  #hold(held) {
    // Only a pause that came before the game has to be remembered here.
    this.#held = held && !this.#host;
    if (!panic) this.#host?.setHeld(held);
  }

  #fail = (/** @type {Error} */ error) => {
    this.#unmount();
    showMessage(this.#shadow, 'failed', error.message);
    if (this.#ready.settled) this.#ready = new Readiness();
    this.#ready.settle(error);
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  };

  #leave() {
    const { room } = this.state;
    if (this.#rooms.includes(room)) this.#leftIn = this.#host?.inRoom() ? room : '';
    this.#opening?.abort();
    this.#opening = undefined;
    this.#unmount();
    this.#shadow.replaceChildren();
  }

  #unmount() {
    const host = this.#host;
    this.#host = undefined;
    running.delete(this.#fail);
    this.#language.disconnect();
    if (panic) host?.close();
    else host?.free();
  }
}

if (globalThis.customElements && !customElements.get('footlight-game')) {
  customElements.define('footlight-game', FootlightGame);
}
