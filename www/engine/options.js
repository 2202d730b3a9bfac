// Turns the options of the public API into what the engine takes.
import { RawShape, RawSprite } from '../wasm/engine.js';
import * as check from './check.js';

/** @import * as Api from '../footlight.js' */
/** @import { RawBodyOptions, RawProfile } from '../wasm/engine.js' */
/** @import { Core } from './core.js' */

/** @type {Api.Kind[]} */
export const KINDS = ['static', 'kinematic', 'dynamic'];
export const SHAPES = /** @type {const} */ (['box', 'circle', 'polygon', 'mask']);
const RESPONSES = ['ignore', 'overlap', 'block'];
const CONTROLLER_NUMBERS = /** @type {const} */ ([
  'runSpeed', 'jumpHeight', 'coyoteTime', 'jumpBuffer', 'stepHeight', 'acceleration', 'airAcceleration', 'maxFall', 'wallSlide',
  'climbSpeed',
]);
const CONTROLLER_OPTIONS = [...CONTROLLER_NUMBERS, 'airJumps', 'wallJump', 'momentum'];
const MAX_SCALE = 1000;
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
    const { image, frames, fps = DEFAULT_FPS, loop = true } = check.object('sprite', sprite, ['image', 'frames', 'fps', 'loop']);
    check.object('sprite.image', image);
    const edges = frames === undefined
      ? wholeOf(image)
      : check.array('sprite.frames', frames).flatMap((frame) => check.numbers('each of sprite.frames', frame, 4));
    raw = new RawSprite(image, new Float64Array(edges), check.number('sprite.fps', fps), check.boolean('sprite.loop', loop));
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
 * @param {Core} core
 * @returns {RawBodyOptions}
 */
export function toBodyOptions(options, core) {
  const { at, velocity, kind, channel, gravityScale, bounce, oneWay, pushable, layer, controller } = options;
  const { ladder, surfaceSpeed, friction, parent, pick } = options;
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
    rare: [ladder, surfaceSpeed, friction, parent, pick].every((value) => value === undefined) ? undefined : {
      ladder: Number(check.optional(check.boolean, 'ladder', ladder)),
      surfaceSpeed: check.optional(check.number, 'surfaceSpeed', surfaceSpeed),
      friction: check.optional(check.number, 'friction', friction),
      parent: parent === undefined ? undefined : core.idOf('parent', parent),
      picksSprite: pick === 'sprite' ? 1 : undefined,
    },
  };
}

/** @param {Api.BodyOptions['pick']} pick */
export function toPickShape(pick) {
  if (pick === undefined || pick === 'sprite') return undefined;
  check.demand(typeof pick === 'object', 'pick', "'sprite' or a shape");
  return toShape('pick', check.object('pick', pick, SHAPES));
}

/** @param {Api.ControllerOptions} controller */
export function toController(controller) {
  const { wallJump, momentum = false, airJumps = 0 } = check.object('controller', controller, CONTROLLER_OPTIONS);
  const [wallJumpAway, wallJumpUp] = check.optional(check.numbers, 'controller.wallJump', wallJump) ?? [];
  return {
    ...Object.fromEntries(CONTROLLER_NUMBERS.map((key) => [key, check.optional(check.number, `controller.${key}`, controller[key])])),
    wallJumpAway,
    wallJumpUp,
    momentum: Number(check.boolean('controller.momentum', momentum)),
    airJumps: check.integer('controller.airJumps', airJumps, 0, check.LIMIT),
  };
}

/**
 * @param {Record<string, number>} numbers
 * @returns {Api.ControllerOptions}
 */
export function fromController({ wallJumpAway, wallJumpUp, momentum, ...rest }) {
  return { ...rest, momentum: momentum === 1, ...(wallJumpAway >= 0 && { wallJump: [wallJumpAway, wallJumpUp] }) };
}

/**
 * The engine checks these ranges too, but only once a new body has been added.
 * @param {Api.Look} look
 * @returns {[numbers: Float64Array, tint: string | undefined]}
 */
export function toLook(look) {
  const { alpha = 1, tint, scale = 1, angle = 0, offset = [0, 0] } = check.object('look', look, ['alpha', 'tint', 'scale', 'angle', 'offset']);
  const scales = Array.isArray(scale) ? check.numbers('look.scale', scale) : [scale, scale];
  const numbers = [
    check.between('look.alpha', alpha, 0, 1),
    ...scales.map((value) => check.between('look.scale', value, -MAX_SCALE, MAX_SCALE)),
    check.between('look.angle', angle),
    ...check.numbers('look.offset', offset).map((value) => check.between('look.offset', value)),
  ];
  return [new Float64Array(numbers), check.optional(check.color, 'look.tint', tint)];
}

/**
 * @param {Api.Filter} filter
 * @param {Core} core
 */
export function toFilter(filter = {}, core) {
  if (typeof filter === 'string') return { channel: filter };
  check.demand(typeof filter === 'object' && filter, 'channel', 'a string, or a filter');
  const { channel, only, except } = check.object('filter', filter, ['channel', 'only', 'except']);
  return {
    channel: check.optional(check.string, 'channel', channel),
    only: only === undefined ? undefined : check.array('only', only).map((name) => check.string('each of only', name)),
    // A body that has gone is skipped as it is, and its id may be another's by now.
    except: except === undefined || except?.removed ? undefined : core.idOf('except', except),
  };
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
