// The public face of a world.
import * as check from './check.js';
import { Core, cores } from './core.js';
import { JSON_DATA, toJson } from './data.js';
import { WORLD_EVENTS } from './dispatch.js';
import { addLevel } from './level.js';
import { SHAPES, toBodyOptions, toFilter, toLook, toPickShape, toProfiles, toShape, toSprite } from './options.js';

/** @import * as Api from '../footlight.js' */

const BODY_OPTIONS = [
  ...SHAPES,
  'at', 'kind', 'channel', 'velocity', 'gravityScale', 'bounce', 'oneWay', 'pushable', 'controller',
  'layer', 'color', 'sprite', 'flipX', 'ladder', 'surfaceSpeed', 'friction', 'parent', 'pick', 'look', 'data',
];

const MAX_CELL = 2 ** 31 - 1;
const MAX_GID = 2 ** 32 - 1;

/** @implements {Api.World} */
export class World {
  #core;
  /** @type {WeakMap<Api.Snapshot, ReturnType<Core['snapshot']>>} */
  #snapshots = new WeakMap();

  /** @param {ConstructorParameters<typeof Api.World>[0]} options */
  constructor(options = {}) {
    const { gravity, channels, topDown = false } = check.object('options', options, ['gravity', 'channels', 'topDown']);
    this.#core = new Core(check.boolean('topDown', topDown));
    if (gravity !== undefined) this.gravity = gravity;
    if (channels !== undefined) this.declareChannels(channels);
    cores.set(this, this.#core);
  }

  get tick() {
    return this.#core.tick;
  }

  get gravity() {
    return this.#core.raw.gravity();
  }

  set gravity(value) {
    this.#core.raw.setGravity(check.number('gravity', value));
  }

  /** @type {Api.World['declareChannels']} */
  declareChannels(channels) {
    this.#core.raw.declareChannels(toProfiles(channels));
  }

  /** @type {Api.World['add']} */
  add(options) {
    const { color, sprite, flipX, look, data, pick } = check.object('options', options, BODY_OPTIONS);
    const { raw } = this.#core;

    // The look is checked first, since it is applied once the body exists.
    const rawSprite = sprite === undefined ? undefined : toSprite(sprite);
    check.optional(check.color, 'color', color);
    check.optional(check.boolean, 'flipX', flipX);
    const rawLook = look === undefined ? undefined : toLook(look);
    const text = data === undefined ? undefined : toJson(data);
    check.demand(text || data === undefined, 'data', JSON_DATA);
    const rest = toBodyOptions(options, this.#core);
    const pickShape = toPickShape(pick);
    const shape = /** @type {Parameters<typeof toShape>[1]} */ (options);
    const fitted = rawSprite && SHAPES.every((key) => shape[key] === undefined);
    const id = fitted ? raw.addFitted(rawSprite, rest, pickShape) : raw.add(toShape('options', shape), rest, pickShape);
    const { body } = this.#core.adopt(id);
    if (color) body.color = color;
    if (sprite) body.sprite = sprite;
    // The child of a flipped parent starts flipped.
    if (flipX) body.flipX = !body.flipX;
    if (rawLook) raw.setLook(id, ...rawLook);
    if (text) body.data = JSON.parse(text);
    return body;
  }

  /** @type {Api.World['addLevel']} */
  addLevel(level, options) {
    return addLevel(this, this.#core, level, options);
  }

  /** @type {Api.World['setTile']} */
  setTile(layer, column, row, gid) {
    const [x, y] = [check.integer('column', column, -MAX_CELL, MAX_CELL), check.integer('row', row, -MAX_CELL, MAX_CELL)];
    this.#core.raw.setTile(check.string('layer', layer), x, y, check.integer('gid', gid, 0, MAX_GID));
  }

  /** @type {Api.World['body']} */
  body(id) {
    return this.#core.body(check.number('id', id)) ?? undefined;
  }

  step(ticks = 1) {
    const core = this.#core;
    for (let left = check.integer('ticks', ticks, 0, check.LIMIT); left > 0; left--) {
      core.dispatcher.step();
      if (core.destroyed) break;
    }
  }

  /** @type {Api.World['on']} */
  on(type, listener) {
    const { dispatcher } = this.#core;
    dispatcher.wanted = true;
    return dispatcher.listeners.add(WORLD_EVENTS, type, listener);
  }

  /** @returns {Api.Point | null} */
  get pointer() {
    const [x, y] = this.#core.raw.pointer();
    return x === undefined ? null : [x, y];
  }

  set pointer(value) {
    const [x, y] = value === null ? [0, 0] : check.numbers('pointer', value);
    this.#core.raw.setPointer(value !== null, x, y);
  }

  get pointerDown() {
    return this.#core.raw.pointerDown();
  }

  set pointerDown(value) {
    this.#core.raw.setPointerDown(check.boolean('pointerDown', value));
  }

  get hovered() {
    return this.#core.body(this.#core.raw.hovered());
  }

  /** @type {Api.World['pick']} */
  pick(x, y) {
    return this.#core.body(this.#core.raw.pick(check.between('x', x), check.between('y', y)));
  }

  /** @type {Api.World['query']} */
  query(area, filter) {
    const ids = this.#core.raw.query(...check.rect('area', area), toFilter(filter, this.#core));
    return Array.from(ids, (id) => this.#found(id));
  }

  /** @type {Api.World['raycast']} */
  raycast(from, to, filter) {
    const [[fromX, fromY], [toX, toY]] = [check.numbers('from', from), check.numbers('to', to)];
    const [id, x, y, normalX, normalY] = this.#core.raw.raycast(fromX, fromY, toX, toY, toFilter(filter, this.#core));
    return id === undefined ? null : { body: this.#found(id), point: [x, y], normal: [normalX, normalY] };
  }

  positions() {
    return this.#core.raw.positions();
  }

  contactEvents() {
    return this.#core.raw.contactEvents();
  }

  snapshot() {
    const free = () => {
      this.#snapshots.get(snapshot)?.free();
      this.#snapshots.delete(snapshot);
    };
    /** @type {Api.Snapshot} */
    const snapshot = Object.freeze(Object.defineProperty({ tick: this.tick, free }, 'free', { enumerable: false }));
    this.#snapshots.set(snapshot, this.#core.snapshot());
    return snapshot;
  }

  /** @type {Api.World['restore']} */
  restore(snapshot) {
    const kept = this.#snapshots.get(snapshot);
    check.demand(kept, 'snapshot', "one of this world's own, and not freed");
    kept.restore();
  }

  save() {
    this.#core.storeData(true);
    return this.#core.raw.save();
  }

  /** @type {Api.World['load']} */
  load(bytes) {
    check.demand(ArrayBuffer.isView(bytes) && bytes.BYTES_PER_ELEMENT === 1, 'save', 'a Uint8Array');
    this.#core.load(bytes);
  }

  hash() {
    this.#core.storeData(false);
    return this.#core.raw.hash().toString(16).padStart(16, '0');
  }

  destroy() {
    this.#core.destroy();
  }

  /** @param {number} id one that the engine has just given */
  #found(id) {
    return /** @type {Api.Body} */ (this.#core.body(id));
  }
}
