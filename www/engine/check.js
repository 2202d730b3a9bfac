// Checks the types of arguments. The engine checks their ranges. Each returns what it was given.

/** In px, as in the engine. */
export const LIMIT = 1e6;

/**
 * @param {unknown} holds
 * @param {string} name
 * @param {string} allowed
 * @param {ErrorConstructor} [Kind]
 * @returns {asserts holds}
 */
export function demand(holds, name, allowed, Kind = TypeError) {
  if (!holds) throw new Kind(`${name} must be ${allowed}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function number(name, value) {
  demand(Number.isFinite(value), name, 'a finite number');
  return /** @type {number} */ (value);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function between(name, value, least = -LIMIT, most = LIMIT) {
  const checked = number(name, value);
  if (checked < least || checked > most) throw new RangeError(`${name} must be from ${least} to ${most}`);
  return checked;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function integer(name, value, least, most) {
  demand(Number.isInteger(value), name, 'a whole number');
  return between(name, value, least, most);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function boolean(name, value) {
  demand(typeof value === 'boolean', name, 'true or false');
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function string(name, value) {
  demand(typeof value === 'string', name, 'a string');
  return value;
}

/**
 * A canvas would silently use the last good colour in place of a bad one.
 * @param {string} name
 * @param {unknown} value
 */
export function color(name, value) {
  demand(typeof value === 'string' && (globalThis.CSS?.supports?.('color', value) ?? true), name, 'a CSS colour');
  return value;
}

/**
 * @template T
 * @param {string} name
 * @param {T[]} value
 * @returns {T[]} a copy without holes
 */
export function array(name, value) {
  demand(Array.isArray(value), name, 'an array');
  return [...value];
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} length
 * @returns {number[]}
 */
export function numbers(name, value, length = 2) {
  const holds = Array.isArray(value) && value.length === length && [...value].every(Number.isFinite);
  demand(holds, name, `an array of ${length} finite numbers`);
  return value;
}

/**
 * @param {string} name
 * @param {import('../footlight.js').Rect} value
 * @returns {[left: number, top: number, right: number, bottom: number]}
 */
export function rect(name, value) {
  object(name, value);
  const [left, top] = [number(`${name}.left`, value.left), number(`${name}.top`, value.top)];
  const [right, bottom] = [number(`${name}.right`, value.right), number(`${name}.bottom`, value.bottom)];
  demand(left <= right && top <= bottom, name, 'a rectangle with left <= right and top <= bottom', RangeError);
  return [left, top, right, bottom];
}

/**
 * @template T
 * @param {string} name
 * @param {T} value
 * @param {readonly unknown[]} allowed
 */
export function oneOf(name, value, allowed) {
  if (!allowed.includes(value)) {
    throw new RangeError(`${name} must be one of ${allowed.join(', ')}${typeof value === 'string' ? `, not "${value}"` : ''}`);
  }
  return value;
}

/**
 * Checks a value that may be left out.
 * @template T
 * @param {(name: string, value: unknown) => T} check
 * @param {string} name
 * @param {unknown} value
 */
export function optional(check, name, value) {
  return value === undefined ? undefined : check(name, value);
}

/**
 * @template T
 * @param {string} name
 * @param {T} value
 * @param {readonly string[]} [keys] all that it may have
 */
export function object(name, value, keys) {
  demand(typeof value === 'object' && value && !Array.isArray(value), name, 'an object');
  if (keys) for (const key of Object.keys(value)) oneOf(`a key of ${name}`, key, keys);
  return value;
}
