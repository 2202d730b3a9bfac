// The public face of a world.
import * as check from './check.js';
import { Core, cores } from './core.js';
import { WORLD_EVENTS } from './dispatch.js';
import { addLevel } from './level.js';
import { SHAPES, toBodyOptions, toProfiles, toShape, toSprite } from './options.js';

/** @import * as Api from '../footlight.js' */

const BODY_OPTIONS = [
  ...SHAPES,
  'at', 'kind', 'channel', 'velocity', 'gravityScale', 'bounce', 'oneWay', 'pushable', 'controller',
  'layer', 'color', 'sprite', 'flipX',
];

/** @implements {Api.World} */
export class World {
  #core;
  /** @type {WeakMap<Api.Snapshot, () => void>} */
  #snapshots = new WeakMap();

  /** @param {ConstructorParameters<typeof Api.World>[0]} options */
  constructor(options = {}) {
    const { gravity, channels } = check.object('options', options, ['gravity', 'channels']);
    this.#core = new Core();
    if (gravity !== undefined) this.#core.raw.setGravity(check.number('gravity', gravity));
    if (channels !== undefined) this.declareChannels(channels);
    cores.set(this, this.#core);
  }

  get tick() {
    return this.#core.tick;
  }

  /** @type {Api.World['declareChannels']} */
  declareChannels(channels) {
    this.#core.raw.declareChannels(toProfiles(channels));
  }

  /** @type {Api.World['add']} */
  add(options) {
    const { color, sprite, flipX } = check.object('options', options, BODY_OPTIONS);
    const { raw } = this.#core;

    // The look is checked first, since it is applied once the body exists.
    const rawSprite = sprite === undefined ? undefined : toSprite(sprite);
    check.optional(check.color, 'color', color);
    check.optional(check.boolean, 'flipX', flipX);
    const rest = toBodyOptions(options);
    const shape = /** @type {Parameters<typeof toShape>[1]} */ (options);
    const fitted = rawSprite && SHAPES.every((key) => shape[key] === undefined);
    const { body } = this.#core.adopt(fitted ? raw.addFitted(rawSprite, rest) : raw.add(toShape('options', shape), rest));
    if (color) body.color = color;
    if (sprite) body.sprite = sprite;
    if (flipX) body.flipX = true;
    return body;
  }

  /** @type {Api.World['addLevel']} */
  addLevel(level, options) {
    return addLevel(this, this.#core, level, options);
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
  query(area, channel) {
    const ids = this.#core.raw.query(...check.rect('area', area), check.optional(check.string, 'channel', channel));
    return Array.from(ids, (id) => this.#found(id));
  }

  /** @type {Api.World['raycast']} */
  raycast(from, to, channel) {
    const [[fromX, fromY], [toX, toY]] = [check.numbers('from', from), check.numbers('to', to)];
    const [id, x, y, normalX, normalY] = this.#core.raw.raycast(fromX, fromY, toX, toY, check.optional(check.string, 'channel', channel));
    return id === undefined ? null : { body: this.#found(id), point: [x, y], normal: [normalX, normalY] };
  }

  positions() {
    return this.#core.raw.positions();
  }

  contactEvents() {
    return this.#core.raw.contactEvents();
  }

  snapshot() {
    const snapshot = Object.freeze({ tick: this.tick });
    this.#snapshots.set(snapshot, this.#core.save());
    return snapshot;
  }

  /** @type {Api.World['restore']} */
  restore(snapshot) {
    const restore = this.#snapshots.get(snapshot);
    check.demand(restore, 'snapshot', "one of this world's own");
    restore();
  }

  hash() {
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
