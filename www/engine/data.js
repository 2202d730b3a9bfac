// A body's `data`. The handle holds the game's own object, which is turned into text only when the world is copied.

/**
 * @param {unknown} data
 * @returns {string | undefined} nothing, unless JSON gives all of it back
 */
export function toJson(data) {
  try {
    return JSON.stringify(data, function (key) {
      const value = this[key];
      const isPlain = typeof value === 'object'
        ? !value || Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value))
        : Number.isFinite(value) || ['string', 'boolean', 'undefined'].includes(typeof value);
      if (!isPlain) throw new TypeError();
      return value;
    });
  } catch {
    return undefined;
  }
}

/**
 * A program in Rust may have saved any text.
 * @param {string} name
 * @param {string | undefined} text
 */
export function fromJson(name, text) {
  try {
    return text === undefined ? text : JSON.parse(text);
  } catch (cause) {
    throw new TypeError(`${name} must be JSON`, { cause });
  }
}

/** For the message that refuses anything else. */
export const JSON_DATA = 'JSON: plain objects, arrays, strings, finite numbers, booleans and null, with no circle';
