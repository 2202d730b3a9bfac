// The entry point `footlight/game`: defines <footlight-game> where there is a DOM.
import { canBeStyled, clear, languagesAt, openEditor, toggleFullscreen } from './game/house.js';
import { showMessage } from './game/message.js';
import { onSettings, playOwnMap, refuseOwnMap } from './game/own-page.js';
import { Readiness } from './game/readiness.js';
import { loadReader } from './load-reader.js';
import { loader } from './load.js';
import { fetchBytes, readLevel } from './tiled/read.js';
import start, { GameHost, onPanic } from './wasm/game.js';

/** @typedef {import('./game.js').FootlightGame} Public */
/** @typedef {import('./game/own-page.js').MapSource} MapSource */
/** @typedef {import('./game/message.js').Failure} Failure */

/** How long loading may take until the player is offered a way out, and until it has failed. */
const [SLOW_MS, HOPELESS_MS] = [8000, 60_000];

const newLoader = () => loader(start, () => new URL('./wasm/game_bg.wasm', import.meta.url));
let load = newLoader();

/** How to stop each game on the page, which all share one wasm instance. @type {Set<(error: Error) => void>} */
const running = new Set();
/** After a panic the instance's state cannot be trusted. @type {Error | undefined} */
let panic;

function reportPanic() {
  const error = (panic = new Error('Footlight stopped on an internal error. Reload the page to play on.'));
  // The wasm is still on the stack, and must not be entered from here.
  queueMicrotask(() => running.forEach((stop) => stop(error)));
}

/** @implements {Public} */
export class FootlightGame extends (globalThis.HTMLElement ?? /** @type {never} */ (class {})) {
  static observedAttributes = ['room', 'level', 'code', 'editor', 'muted', 'debug', 'lang'];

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
  /** @type {import('./game/own-page.js').OwnPage[typeof onSettings]} */
  [onSettings];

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
    if (name === 'debug' && after !== null && !panic) this.#host?.showNotes();
    if (!['room', 'level', 'code'].includes(name)) return this.#configure();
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
    else this.#fail(new Error(reason), 'map');
  }

  /**
   * Loads what is missing, and starts what the attributes ask for.
   * @param {{ url?: string | null, code?: string | null, room?: string | null }} [wanted] what to start instead
   */
  async #open(wanted) {
    const signal = this.#supersede();
    const { url, code, room } = wanted ?? {
      url: this.getAttribute('level'),
      code: this.getAttribute('code'),
      room: this.#leftIn ?? this.getAttribute('room'),
    };
    if (this.#ready.settled) this.#ready = new Readiness();
    if (!this.#host) showMessage(this.#shadow, 'loading');
    /** What a failure would be a failure of. @type {Failure} */
    let step = 'browser';
    const timers = [
      setTimeout(() => signal.aborted || this.#showInPlace('slow', this.#remedies(step)), SLOW_MS),
      setTimeout(() => {
        if (signal.aborted) return;
        this.#supersede();
        this.#fail(new Error(`${step === 'map' ? url : 'The game'} did not arrive within a minute.`), step);
      }, HOPELESS_MS),
    ];
    try {
      // Attributes that are set one after another make one attempt, and no event comes before its listener.
      await null;
      if (!canBeStyled(this.#shadow)) throw new Error('Footlight needs adoptedStyleSheets, which this browser lacks.');
      if (!globalThis.WebAssembly) throw new Error('Footlight needs WebAssembly, which this browser lacks.');
      step = 'download';
      // The two modules download side by side. Reading the map reports a failure of this one.
      if (url) loadReader().catch(() => {});
      await load();
      if (signal.aborted) return;
      step = url ? 'map' : code ? 'code' : 'room';
      if (url) await this.#playMap({ url }, signal);
      else if (code) this.#mount().openCode(code);
      else if (room) this.#mount().openRoom(room);
      else this.#mount().openTitle();
      if (signal.aborted) return;
      if (this.#held) this.#hold(true);
      this.#ready.settle();
      this.dispatchEvent(new Event('ready'));
    } catch (error) {
      if (!signal.aborted) this.#fail(panic ?? /** @type {Error} */ (error), step);
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /**
   * @param {Failure} failure
   * @returns {import('./game/message.js').Remedies}
   */
  #remedies(failure) {
    /** @param {{}} [wanted] */
    const open = async (wanted) => {
      // A download that hangs would be waited for again.
      if (failure === 'download') load = newLoader();
      await this.#open(wanted);
      // The button that had the focus is gone.
      if (this.ownerDocument.activeElement === this.ownerDocument.body) this.focus({ preventScroll: true });
    };
    const [retry, play] = [() => open(), () => open({})];
    return { download: { retry }, map: { retry, play }, code: { play }, room: { play }, browser: {}, panic: {} }[failure];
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
  async #playMap({ url, read, name = url }, signal) {
    try {
      const { raw, pictures, warnings } = await readLevel(url, { read: read ?? ((file) => fetchBytes(file, signal)) });
      const packed = raw.toBytes();
      raw.free();
      if (signal.aborted) return;
      const host = this.#mount();
      host.openLevel(name, packed, pictures, warnings);
      // Only its maker drops a map, or asks for its outlines.
      if (read || this.hasAttribute('debug')) host.showNotes();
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
      openEditor: (language, code) => queueMicrotask(() => openEditor(this, language, code)),
      interfaceChanged: () => queueMicrotask(() => this.#tellOfSettings()),
    }));
    this.#language.observe(this.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.#configure();
    return host;
  }

  #tellOfSettings() {
    const host = panic ? undefined : this.#host;
    if (host) this[onSettings]?.({ language: host.chosenLanguage(), nameKeys: (words) => host.nameKeys(words) });
  }

  #configure() {
    if (panic) return;
    this.#host?.setLanguages(languagesAt(this).join());
    this.#host?.setPage(Boolean(this.getAttribute('editor')), Boolean(this[onSettings]));
    this.#host?.setMuted(this.hasAttribute('muted'));
    this.#host?.setDebug(this.hasAttribute('debug'));
  }

  /** @param {boolean} held */
  #hold(held) {
    // Only a pause that came before the game has to be remembered here.
    this.#held = held && !this.#host;
    if (!panic) this.#host?.setHeld(held);
  }

  /** @type {(kind: 'slow' | Failure, remedies: import('./game/message.js').Remedies, error?: Error) => void} */
  #showInPlace = (kind, remedies, error) => {
    this.#unmount();
    showMessage(this.#shadow, kind, remedies, error);
  };

  /** @type {(error: Error, step?: Failure) => void} */
  #fail = (error, step) => {
    const failure = step && !panic ? step : 'panic';
    this.#showInPlace(failure, this.#remedies(failure), error);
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
