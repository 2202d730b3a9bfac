// The handle of one body. Its state is in the engine, until it is removed.
import { Field } from '../wasm/engine.js';
import * as check from './check.js';
import { WORLD_EVENTS } from './dispatch.js';
import { Listeners } from './listeners.js';
import { KINDS, SHAPES, fromController, toController, toLook, toShape, toSprite } from './options.js';

/** @import * as Api from '../footlight.js' */
/** @import { RawWorld } from '../wasm/engine.js' */
/** @import { Slot } from './core.js' */

const LAUNCH_SECONDS = 0.25;

/**
 * What keeps a handle readable after its body has gone.
 * @param {RawWorld} raw
 * @param {number} id
 */
export function readRemains(raw, id) {
  const fields = [];
  for (let field = 0; field < Field.Ground; field++) fields.push(raw.get(id, field));
  fields.push(-1, 0, 0);
  const [look, controller] = [readLook(raw, id), readController(raw, id)];
  return { fields, kind: raw.kind(id), channel: raw.channel(id), color: raw.color(id), look, controller };
}

/** @type {ReturnType<typeof readRemains>} */
export const UNKNOWN_REMAINS = {
  fields: [...Array(Field.Ground).fill(0), -1, 0, 0], kind: 'static', channel: 'default', color: undefined, look: {}, controller: undefined,
};

/**
 * @param {RawWorld} raw
 * @param {number} id
 * @returns {Api.Look}
 */
function readLook(raw, id) {
  const numbers = raw.look(id);
  const [alpha, across, down, angle, x, y] = numbers ?? [1, 1, 1, 0, 0, 0];
  const tint = numbers && raw.tint(id);
  return { alpha, scale: across === down ? across : [across, down], angle, offset: [x, y], ...(tint && { tint }) };
}

/**
 * @param {RawWorld} raw
 * @param {number} id
 */
function readController(raw, id) {
  /** @type {Record<string, number>} */
  const numbers = {};
  return raw.controller(id, numbers) ? fromController(numbers) : undefined;
}

/**
 * A copy of some options whose fields, when they are assigned, are assigned to the body too.
 * @template {object} T
 * @param {T} options
 * @param {(change: T) => void} assign
 */
function writingThrough(options, assign) {
  // A point cannot be written through, so a write to one throws.
  Object.values(options).forEach(Object.freeze);
  return new Proxy(options, {
    set(target, key, value) {
      assign(/** @type {T} */ ({ [key]: value }));
      return Reflect.set(target, key, value);
    },
  });
}

/**
 * A game may have had a field of its own by a name that is now read-only. It keeps it.
 * @param {object} body
 * @param {string} name
 * @param {unknown} value
 */
function keepOwnField(body, name, value) {
  Object.defineProperty(body, name, { value, writable: true, enumerable: true, configurable: true });
}

/** @implements {Api.Body} */
export class Body {
  #slot;

  /** @param {Slot} slot */
  constructor(slot) {
    this.#slot = slot;
  }

  get id() {
    return this.#slot.id;
  }

  get removed() {
    return this.#slot.remains !== undefined;
  }

  get x() {
    return this.#get(Field.X);
  }

  set x(value) {
    this.#set(Field.X, check.between('x', value));
  }

  get y() {
    return this.#get(Field.Y);
  }

  set y(value) {
    this.#set(Field.Y, check.between('y', value));
  }

  get vx() {
    return this.#get(Field.Vx);
  }

  set vx(value) {
    this.#set(Field.Vx, check.between('vx', value));
  }

  get vy() {
    return this.#get(Field.Vy);
  }

  set vy(value) {
    this.#set(Field.Vy, check.between('vy', value));
  }

  get gravityScale() {
    return this.#get(Field.GravityScale);
  }

  set gravityScale(value) {
    this.#set(Field.GravityScale, check.number('gravityScale', value));
  }

  get layer() {
    return this.#get(Field.Layer);
  }

  set layer(value) {
    this.#set(Field.Layer, check.number('layer', value));
  }

  /** @returns {Api.Kind} */
  get kind() {
    return this.#slot.remains?.kind ?? this.#raw.kind(this.id);
  }

  set kind(value) {
    this.#raw.setKind(this.id, check.oneOf('kind', value, KINDS));
  }

  get flipX() {
    return this.#get(Field.FlipX) === 1;
  }

  set flipX(value) {
    this.#set(Field.FlipX, Number(check.boolean('flipX', value)));
  }

  /** @returns {string} */
  get channel() {
    return this.#slot.remains?.channel ?? this.#raw.channel(this.id);
  }

  set channel(value) {
    this.#raw.setChannel(this.id, check.string('channel', value));
  }

  /** @returns {string | undefined} */
  get color() {
    const { remains } = this.#slot;
    return remains ? remains.color : this.#raw.color(this.id);
  }

  set color(value) {
    this.#raw.setColor(this.id, value == null ? undefined : check.color('color', value));
  }

  /** @returns {Api.Sprite | undefined} */
  get sprite() {
    return this.#slot.sprite;
  }

  set sprite(value) {
    if (value == null) this.#raw.clearSprite(this.id);
    else this.#raw.setSprite(this.id, toSprite(value));
    this.#slot.sprite = value ?? undefined;
  }

  get bounce() {
    return this.#get(Field.Bounce);
  }

  set bounce(value) {
    this.#set(Field.Bounce, check.number('bounce', value));
  }

  /** @returns {Api.ControllerOptions | undefined} */
  get controller() {
    const { remains } = this.#slot;
    const options = remains ? remains.controller : readController(this.#raw, this.id);
    return options && writingThrough(options, (change) => (this.controller = change));
  }

  set controller(value) {
    this.#raw.setController(this.id, value == null ? undefined : toController({ ...this.controller, ...check.object('controller', value) }));
  }

  /** @returns {Api.Look} */
  get look() {
    const look = this.#slot.remains?.look ?? readLook(this.#raw, this.id);
    return writingThrough(look, (change) => (this.look = { ...this.look, ...change }));
  }

  set look(value) {
    this.#raw.setLook(this.id, ...toLook(value ?? {}));
  }

  /** @returns {any} */
  get data() {
    return this.#slot.data;
  }

  set data(value) {
    if (!this.removed) this.#raw.setData(this.id);
    this.#slot.data = value;
  }

  get frame() {
    return this.#get(Field.Frame);
  }

  set frame(value) {
    keepOwnField(this, 'frame', value);
  }

  get climbing() {
    return this.#get(Field.Climbing) === 1;
  }

  set climbing(value) {
    keepOwnField(this, 'climbing', value);
  }

  get wall() {
    return this.#get(Field.Wall);
  }

  set wall(value) {
    keepOwnField(this, 'wall', value);
  }

  get bounds() {
    const [left, top, right, bottom] = [Field.Left, Field.Top, Field.Right, Field.Bottom].map(this.#get, this);
    return { left, top, right, bottom };
  }

  get grounded() {
    return this.#get(Field.Ground) >= 0;
  }

  /** @returns {Api.Body | null} */
  get ground() {
    return this.#slot.core.body(this.#get(Field.Ground));
  }

  /** @type {Api.Body['contacts']} */
  contacts() {
    const rows = this.removed ? [] : this.#raw.contacts(this.id);
    /** @type {ReturnType<Api.Body['contacts']>} */
    const contacts = [];
    for (let at = 0; at < rows.length; at += 4) {
      const other = this.#slot.core.body(rows[at]);
      if (other) contacts.push({ other, normal: [rows[at + 1], rows[at + 2]], inside: rows[at + 3] === 1 });
    }
    return contacts;
  }

  /** @type {Api.Body['drive']} */
  drive(input) {
    const { run = 0, jump = false, drop = false, climb = 0 } = check.object('input', input, ['run', 'jump', 'drop', 'climb']);
    check.between('climb', climb, -1, 1);
    this.#raw.drive(this.id, check.number('run', run), check.boolean('jump', jump), check.boolean('drop', drop), climb);
  }

  /** @type {Api.Body['launch']} */
  launch(vx, vy, seconds = LAUNCH_SECONDS) {
    this.#raw.launch(this.id, check.between('vx', vx), check.between('vy', vy), check.number('seconds', seconds));
  }

  /** @type {Api.Body['moveTo']} */
  moveTo(x, y) {
    this.#raw.moveTo(this.id, check.between('x', x), check.between('y', y));
  }

  /** @type {Api.Body['fits']} */
  fits(shape) {
    return this.#raw.fits(this.id, toShape('shape', check.object('shape', shape, SHAPES)));
  }

  /** @type {Api.Body['setShape']} */
  setShape(shape) {
    this.#raw.setShape(this.id, toShape('shape', check.object('shape', shape, SHAPES)));
  }

  /** @type {Api.Body['carve']} */
  carve(x, y, radius) {
    this.#raw.carve(this.id, check.between('x', x), check.between('y', y), check.number('radius', radius));
  }

  remove() {
    if (!this.removed) this.#slot.core.remove(this.#slot);
  }

  /** @type {Api.Body['on']} */
  on(type, listener) {
    const slot = this.#slot;
    slot.core.dispatcher.wanted = true;
    return (slot.listeners ??= new Listeners()).add(WORLD_EVENTS, type, listener);
  }

  /** The engine, for a body that is in it. After a restore, a removed body's id may be another's. */
  get #raw() {
    check.demand(!this.#slot.remains, 'body', 'in the world, and this one was removed', Error);
    return this.#slot.core.raw;
  }

  /**
   * @param {Field} field
   * @returns {number}
   */
  #get(field) {
    const { remains, core, id } = this.#slot;
    return remains ? remains.fields[field] : core.raw.get(id, field);
  }

  /**
   * @param {Field} field
   * @param {number} value
   */
  #set(field, value) {
    this.#raw.set(this.#slot.id, field, value);
  }
}
