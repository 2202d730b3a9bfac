import { parseArgs } from 'node:util';

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

/**
 * Reads the command line. Each flag takes one value or a comma-separated list.
 * @param {Record<string, string>} defaults
 */
export function readOptions(defaults) {
  const options = Object.fromEntries(
    Object.entries(defaults).map(([flag, value]) => [flag, { type: /** @type {const} */ ('string'), default: value }]),
  );
  /** @type {Record<string, unknown>} */
  let values;
  try {
    ({ values } = parseArgs({ options }));
  } catch (error) {
    refuse(`${/** @type {Error} */ (error).message}\nThe options are --${Object.keys(defaults).join(', --')}.`);
  }
  /** @param {string} flag */
  const list = (flag) => String(values[flag]).split(',').filter(Boolean);

  return {
    list,

    /** @param {string} flag */
    has: (flag) => list(flag).length > 0,

    /** @param {string} flag */
    numbers(flag) {
      const numbers = list(flag).map(Number);
      const valid = numbers.length > 0 && numbers.every((number) => number > 0 && Number.isFinite(number));
      return valid ? numbers : refuse(`--${flag} takes positive numbers, not "${values[flag]}"`);
    },

    /**
     * The names given, or all of `known` if none is.
     * @param {string} flag
     * @param {string[]} known
     */
    names(flag, known) {
      const names = list(flag);
      const unknown = names.find((name) => !known.includes(name));
      if (unknown) refuse(`--${flag} has no "${unknown}". Choose from: ${known.join(', ')}`);
      return names.length > 0 ? names : known;
    },
  };
}
