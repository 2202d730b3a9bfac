// Turns the options of the public API into what the engine takes.
import { RawShape, RawSprite } from '../wasm/engine.js';
import * as check from './check.js';

/** @import * as Api from '../footlight.js' */
/** @import { RawBodyOptions, RawController, RawProfile } from '../wasm/engine.js' */

/** @type {Api.Kind[]} */
export const KINDS = ['static', 'kinematic', 'dynamic'];
export const SHAPES = /** @type {const} */ (['box', 'circle', 'polygon', 'mask']);
const RESPONSES = ['ignore', 'overlap', 'block'];
const CONTROLLER_OPTIONS = /** @type {const} */ (['runSpeed', 'jumpHeight', 'coyoteTime', 'jumpBuffer', 'stepHeight']);
const MAX_MASK_SIDE = 8192;
const DEFAULT_FPS = 10;

/**
 * @param {string} name
 * @param {{ box?: unknown, circle?: unknown, polygon?: Api.Point[], mask?: Api.Mask }} options
 */
export function toShape(name, options) {
  const count = SHAPES.filter((key) => options[key] !== undefined).length;
  check.demand(count === 1, name, 'given one shape: box, circle, polygon or mask');
  const { box, circle, polygon, mask } = options;
  if (box !== undefined) {
    const [width, height] = check.numbers('box', box);
    return RawShape.rect(width, height);
  }
  if (polygon !== undefined) {
    const points = check.array('polygon', polygon).flatMap((point) => check.numbers('each point of polygon', point));
    return RawShape.polygon(new Float64Array(points));
  }
  return mask === undefined ? RawShape.circle(check.number('circle', circle)) : toMask(mask);
}

/** @param {Api.Mask} mask */
function toMask(mask) {
  const { width, height, data } = check.object('mask', mask);
  check.demand(ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1, 'mask.data', 'a Uint8Array or a Uint8ClampedArray');
  return RawShape.mask(
    check.integer('mask.width', width, 1, MAX_MASK_SIDE),
    check.integer('mask.height', height, 1, MAX_MASK_SIDE),
    /** @type {Uint8Array} */ (data),
  );
}

/** @type {WeakMap<Api.Sprite, RawSprite>} */
const sprites = new WeakMap();

/**
 * Reads a sprite once. The engine frees its copy when no body, snapshot or program has it.
 * @param {Api.Sprite} sprite
 */
export function toSprite(sprite) {
  let raw = sprites.get(sprite);
  if (!raw) {
    const { image, frames, fps = DEFAULT_FPS } = check.object('sprite', sprite, ['image', 'frames', 'fps']);
    check.object('sprite.image', image);
    const edges = frames === undefined
      ? wholeOf(image)
      : check.array('sprite.frames', frames).flatMap((frame) => check.numbers('each of sprite.frames', frame, 4));
    raw = new RawSprite(image, new Float64Array(edges), check.number('sprite.fps', fps));
    sprites.set(sprite, raw);
  }
  return raw;
}

/** @param {any} image any kind of CanvasImageSource */
function wholeOf(image) {
  const width = image.naturalWidth ?? image.videoWidth ?? image.displayWidth ?? image.width;
  const height = image.naturalHeight ?? image.videoHeight ?? image.displayHeight ?? image.height;
  check.demand(width > 0 && height > 0, 'sprite.image', 'a loaded image, unless sprite.frames is given');
  return [0, 0, width, height];
}

/**
 * All but the shape and the look.
 * @param {Api.BodyOptions} options
 * @returns {RawBodyOptions}
 */
export function toBodyOptions({ at, velocity, kind, channel, gravityScale, bounce, oneWay, pushable, layer, controller }) {
  const [x, y] = check.numbers('at', at);
  const [vx, vy] = check.optional(check.numbers, 'velocity', velocity) ?? [];
  return {
    x,
    y,
    vx,
    vy,
    kind: kind === undefined ? undefined : check.oneOf('kind', kind, KINDS),
    channel: check.optional(check.string, 'channel', channel),
    gravityScale: check.optional(check.number, 'gravityScale', gravityScale),
    bounce: check.optional(check.number, 'bounce', bounce),
    oneWay: check.optional(check.boolean, 'oneWay', oneWay),
    pushable: check.optional(check.boolean, 'pushable', pushable),
    layer: check.optional(check.number, 'layer', layer),
    controller: controller === undefined ? undefined : toController(controller),
  };
}

/**
 * @param {Api.ControllerOptions} controller
 * @returns {RawController}
 */
function toController(controller) {
  check.object('controller', controller, CONTROLLER_OPTIONS);
  return Object.fromEntries(CONTROLLER_OPTIONS.map((key) => [key, check.optional(check.number, `controller.${key}`, controller[key])]));
}

/**
 * @param {Api.Channels} channels
 * @returns {RawProfile[]}
 */
export function toProfiles(channels) {
  return Object.entries(check.object('channels', channels)).map(([channel, profile]) => ({
    channel,
    responses: Object.entries(check.object(`channels.${channel}`, profile)).map(([other, response]) => ({
      other,
      response: check.oneOf(`channels.${channel}.${other}`, response, RESPONSES),
    })),
  }));
}
