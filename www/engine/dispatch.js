// Steps the engine, and then hands its events to listeners.
//
// The events are copied out first, so a listener may do anything to the world. One event goes to
// the first body's listeners, the second's, and then the world's, and once begun it reaches them
// all. If a body is removed before an event's turn, an opening event (a start, an enter, a press)
// is withheld, and so is the closing event that follows it: listeners always see them in pairs.
import { EventColumn, EventType } from '../wasm/engine.js';
import { demand } from './check.js';
import { Listeners } from './listeners.js';

/** @import { Core, Slot } from './core.js' */

const { CollisionStart, CollisionEnd, PointerEnter, PointerLeave, PointerDown, PointerUp, Crush, AnimationEnd } = EventType;
const { Type, Body, Other, X, Y, NormalX, NormalY, Time, Count } = EventColumn;

/** The name of each type, by its number. */
export const WORLD_EVENTS = Object.values(EventType).flatMap((name) => (typeof name === 'string' ? name.toLowerCase() : []));
/** For each closing event, the one that opens it. */
const OPENERS = new Map([[CollisionEnd, CollisionStart], [PointerLeave, PointerEnter], [PointerUp, PointerDown]]);

export class Dispatcher {
  /** The world's own. */
  listeners = new Listeners();
  /** Until something listens, events never leave the engine. */
  wanted = false;
  #core;
  /**
   * Removed bodies that the engine's events may still name.
   * @type {Map<number, Slot>}
   */
  #departed = new Map();
  /**
   * The pressed body is owed its release however long ago it was removed.
   * @type {Slot | undefined}
   */
  #pressed;
  /** @type {Set<string>} */
  #withheld = new Set();
  #stepping = false;
  /** A restore or a destroy voids the events that are still to be delivered. */
  #voided = false;
  #warned = false;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {Slot} slot one that was just removed */
  remember(slot) {
    this.#departed.set(slot.id, slot);
  }

  step() {
    demand(!this.#stepping, 'step()', "called from outside the world's listeners", Error);
    const core = this.#core;
    if (core.raw.step() && !this.#warned) {
      this.#warned = true;
      console.warn('Footlight: there are over 4,000,000 contacts at once, and the rest are left out');
    }
    // The engine says its last word on a body in the tick after the removal.
    const finished = this.#departed.size ? [...this.#departed.keys()] : undefined;
    this.#voided = false;
    if (this.wanted) {
      const [events, tick] = [core.raw.events(), core.tick];
      this.#stepping = true;
      for (let at = 0; at < events.length && !this.#voided; at += Count) this.#deliver(events, at, tick);
      this.#stepping = false;
    }
    if (!this.#voided) finished?.forEach((id) => this.#departed.delete(id));
  }

  /** @returns {() => void} */
  save() {
    const [departed, withheld, pressed] = [[...this.#departed], [...this.#withheld], this.#pressed];
    return () => {
      this.#departed = new Map(departed);
      this.#withheld = new Set(withheld);
      this.#pressed = pressed;
      this.#voided = true;
    };
  }

  /** @param {Slot[]} gone those that a load has removed */
  restart(gone) {
    for (const slot of gone) this.remember(slot);
    this.#withheld.clear();
    this.#voided = true;
  }

  destroy() {
    this.listeners.clear();
    this.#voided = true;
  }

  /** @param {number} id */
  #slot(id) {
    const slot = this.#core.slots[id] ?? this.#departed.get(id) ?? (this.#pressed?.id === id ? this.#pressed : undefined);
    return slot ?? (id < 0 ? undefined : this.#core.stranger(id));
  }

  /**
   * @param {Float64Array} events
   * @param {number} at
   * @param {number} tick
   */
  #deliver(events, at, tick) {
    const code = events[at + Type];
    const first = this.#slot(events[at + Body]);
    const second = this.#slot(events[at + Other]);
    if (code === PointerDown) this.#pressed = first;
    if (this.#withholds(code, first, second)) return;

    const type = WORLD_EVENTS[code];
    const { listeners } = this;
    if (first?.listeners?.has(type)) first.listeners.emit(type, toEvent(events, at, tick, first, second, 1));
    // A crush happens to the first body alone.
    if (code !== Crush && second?.listeners?.has(type)) {
      second.listeners.emit(type, toEvent(events, at, tick, second, first, -1));
    }
    if (listeners.has(type)) listeners.emit(type, toEvent(events, at, tick, first, second, 1));
  }

  /**
   * @param {EventType} code
   * @param {Slot | undefined} first
   * @param {Slot | undefined} second
   */
  #withholds(code, first, second) {
    const opener = OPENERS.get(code);
    if (opener !== undefined) return this.#withheld.size > 0 && this.#withheld.delete(pairKey(opener, first, second));
    const removed = Boolean(first?.remains || (code === CollisionStart && second?.remains));
    if (removed && [...OPENERS.values()].includes(code)) this.#withheld.add(pairKey(code, first, second));
    return removed;
  }
}

/**
 * @param {EventType} opener
 * @param {Slot | undefined} first
 * @param {Slot | undefined} second
 */
function pairKey(opener, first, second) {
  return `${opener} ${first?.id} ${second?.id}`;
}

/**
 * @param {Float64Array} events
 * @param {number} at
 * @param {number} tick
 * @param {Slot | undefined} slot whose event it is
 * @param {Slot | undefined} other none in a pointer event
 * @param {number} sign -1 turns the normal round
 */
function toEvent(events, at, tick, slot, other, sign) {
  const body = slot?.body ?? null;
  const x = events[at + X];
  const y = events[at + Y];
  if (events[at + Type] === AnimationEnd) return { body };
  if (!other) return { body, x, y };
  if (events[at + Type] !== CollisionStart) return { body, other: other.body, tick };
  // Adding zero turns -0 into 0.
  const normal = [sign * events[at + NormalX] + 0, sign * events[at + NormalY] + 0];
  return { body, other: other.body, tick, point: [x, y], normal, time: events[at + Time] };
}
