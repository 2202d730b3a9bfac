// What a world, its bodies and its stages share, and programs never see: the engine's world, which
// holds the whole simulation, and the handles to its bodies.
import { Field, RawWorld } from '../wasm/engine.js';
import { Body, UNKNOWN_REMAINS, readRemains } from './body.js';
import { demand } from './check.js';
import { JSON_DATA, fromJson, toJson } from './data.js';
import { Dispatcher } from './dispatch.js';

/** @import * as Api from '../footlight.js' */
/** @import { Listeners } from './listeners.js' */

let loaded = false;

export function markLoaded() {
  loaded = true;
}

/** The private side of a body's handle. */
export class Slot {
  /**
   * The object that the engine's sprite was read from, which the handle gives back.
   * @type {Api.Sprite | undefined}
   */
  sprite;
  /** @type {unknown} */
  data;
  /** @type {Listeners | undefined} */
  listeners;
  /**
   * The body's last state, once it is removed.
   * @type {ReturnType<typeof readRemains> | undefined}
   */
  remains;

  /**
   * @param {Core} core
   * @param {number} id
   */
  constructor(core, id) {
    this.core = core;
    this.id = id;
    /** @type {Api.Body} */
    this.body = new Body(this);
  }
}

/** @type {WeakMap<object, Core>} */
export const cores = new WeakMap();

export class Core {
  /** @type {RawWorld | undefined} */
  #raw;
  /**
   * The bodies that are in the world, by id. An object finds whole numbers faster than a Map does.
   * @type {Record<number, Slot>}
   */
  slots = {};
  /** @type {Dispatcher} */
  dispatcher = new Dispatcher(this);
  #lastTick = 0;

  /** @param {boolean} topDown */
  constructor(topDown) {
    if (!loaded) throw new Error('init() must have finished before a World is made: await init()');
    this.#raw = new RawWorld(topDown);
  }

  get raw() {
    demand(this.#raw, 'world', 'used before it is destroyed', Error);
    return this.#raw;
  }

  get tick() {
    return this.#raw?.tick() ?? this.#lastTick;
  }

  get destroyed() {
    return !this.#raw;
  }

  /**
   * Makes the handle of a body that the engine has just added.
   * @param {number} id
   */
  adopt(id) {
    const slot = new Slot(this, id);
    this.slots[id] = slot;
    return slot;
  }

  /** @param {number} id -1 for none */
  body(id) {
    return id < 0 ? null : (this.slots[id]?.body ?? null);
  }

  /**
   * @param {string} name
   * @param {Api.Body} body
   */
  idOf(name, body) {
    demand(body && this.body(body.id) === body, name, 'a body that is in this world');
    return body.id;
  }

  /** @param {Slot} slot */
  remove(slot) {
    for (let child; (child = this.slots[this.raw.get(slot.id, Field.LastChild)]); ) this.remove(child);
    this.#retire(slot);
    this.raw.remove(slot.id);
    this.dispatcher.remember(slot);
  }

  /** `restore` puts the world back as it is now, any number of times, until `free`. */
  snapshot() {
    const raw = this.raw.snapshot();
    const slots = Object.values(this.slots);
    const sprites = slots.map((slot) => slot.sprite);
    const data = slots.map((slot) => slot.data);
    // What is not JSON cannot be copied, so the object itself comes back.
    const texts = data.map((value) => (value === undefined ? value : toJson(value)));
    const restoreDispatcher = this.dispatcher.save();
    const restore = () => {
      this.#become(raw, slots);
      slots.forEach((slot, index) => {
        const text = texts[index];
        slot.sprite = sprites[index];
        slot.data = text === undefined || text === toJson(data[index]) ? data[index] : JSON.parse(text);
      });
      restoreDispatcher();
    };
    return { restore, free: () => raw.free() };
  }

  /** @param {Uint8Array} bytes */
  load(bytes) {
    const raw = this.raw.loaded(bytes);
    try {
      const slots = Array.from(raw.ids(), (id) => this.slots[id] ?? new Slot(this, id));
      const data = slots.map(({ id }) => fromJson(`the data of body ${id}`, raw.data(id)));
      const before = Object.values(this.slots);
      this.#become(raw, slots);
      slots.forEach((slot, index) => {
        slot.data = data[index];
        if (!raw.get(slot.id, Field.HasImage)) slot.sprite = undefined;
      });
      this.dispatcher.restart(before.filter((slot) => slot.remains));
    } finally {
      raw.free();
    }
  }

  /**
   * The handle of a body that was removed just before a save, and that this world never had.
   * @param {number} id
   */
  stranger(id) {
    return Object.assign(new Slot(this, id), { remains: UNKNOWN_REMAINS });
  }

  /**
   * Hands every body's data to the engine.
   * @param {boolean} strictly whether data that is not JSON throws, or is left out
   */
  storeData(strictly) {
    for (const { id, data } of Object.values(this.slots)) {
      if (data === undefined) continue;
      const text = toJson(data);
      demand(text || !strictly, `the data of body ${id}`, JSON_DATA);
      this.raw.setData(id, text);
    }
  }

  destroy() {
    for (const slot of Object.values(this.slots)) {
      slot.listeners?.clear();
      this.#retire(slot);
    }
    this.dispatcher.destroy();
    this.#lastTick = this.tick;
    this.#raw?.free();
    this.#raw = undefined;
  }

  /**
   * @param {RawWorld} raw
   * @param {Slot[]} slots those of its bodies
   */
  #become(raw, slots) {
    const kept = Object.fromEntries(slots.map((slot) => [slot.id, slot]));
    for (const slot of Object.values(this.slots)) if (kept[slot.id] !== slot) this.#retire(slot);
    this.raw.restore(raw);
    for (const slot of slots) slot.remains = undefined;
    this.slots = kept;
  }

  /** @param {Slot} slot */
  #retire(slot) {
    slot.remains = readRemains(this.raw, slot.id);
    delete this.slots[slot.id];
  }
}
