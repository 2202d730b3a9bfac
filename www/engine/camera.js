// A stage's camera. It outlives the stage harmlessly, so late listeners need no care.
import { Body } from './body.js';
import * as check from './check.js';

/** @import * as Api from '../footlight.js' */
/** @import { RawStage } from '../wasm/engine.js' */
/** @import { Core } from './core.js' */

const MAX_ZOOM = 1000;

/** The private side of a camera. */
export class Aim {
  x = 0;
  y = 0;
  zoom = 1;
  /** @type {Api.Body | null} */
  target = null;
  /** The lag, the offset, and any edges that following stays within. */
  how = new Float64Array();

  /**
   * Hands the camera to the engine, and takes back where following has put it.
   * @param {RawStage} raw
   * @param {Core} core
   * @param {number} alpha
   */
  apply(raw, core, alpha) {
    raw.setCamera(this.x, this.y, this.zoom);
    if (core.destroyed) return;
    const id = this.target && core.body(this.target.id) === this.target ? this.target.id : -1;
    [this.x, this.y] = raw.aim(core.raw, id, alpha, this.how);
  }
}

/** @typedef {Api.Stage['camera']} ApiCamera */

/** @implements {ApiCamera} */
export class Camera {
  #aim;
  #follow;
  #raw;

  /**
   * @param {Aim} aim
   * @param {() => void} follow moves the camera to its target now
   * @param {() => RawStage | undefined} raw
   */
  constructor(aim, follow, raw) {
    this.#aim = aim;
    this.#follow = follow;
    this.#raw = raw;
  }

  get x() {
    return this.#aim.x;
  }

  set x(value) {
    this.#aim.x = check.between('camera.x', value);
  }

  get y() {
    return this.#aim.y;
  }

  set y(value) {
    this.#aim.y = check.between('camera.y', value);
  }

  get zoom() {
    return this.#aim.zoom;
  }

  set zoom(value) {
    this.#aim.zoom = check.between('camera.zoom', value, 1 / MAX_ZOOM, MAX_ZOOM);
  }

  /** @type {ApiCamera['follow']} */
  follow(body, options = {}) {
    check.demand(body === null || body instanceof Body, 'body', 'a body or null');
    const isRect = ['left', 'top', 'right', 'bottom'].some((edge) => edge in check.object('within', options));
    const given = /** @type {Api.Follow} */ (isRect ? { within: options } : options);
    const { within, smooth = 0, offset = [0, 0] } = check.object('options', given, ['within', 'smooth', 'offset']);
    this.#aim.how = new Float64Array([
      check.between('smooth', smooth, 0),
      ...check.numbers('offset', offset).map((value) => check.between('offset', value)),
      ...(within === undefined ? [] : check.rect('within', within)),
    ]);
    this.#aim.target = body;
    this.#follow();
  }

  /** @type {ApiCamera['shake']} */
  shake(px, seconds) {
    check.between('px', px, 0);
    check.between('seconds', seconds, 0);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.#raw()?.shake(px, seconds);
  }

  /** @type {ApiCamera['toWorld']} */
  toWorld(clientX, clientY) {
    const raw = this.#raw();
    raw?.setCamera(this.x, this.y, this.zoom);
    const [x = this.x, y = this.y] = raw?.toWorld(check.number('clientX', clientX), check.number('clientY', clientY)) ?? [];
    return [x, y];
  }
}
