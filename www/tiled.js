// The entry point `footlight/tiled`: reads a Tiled map into plain data.
import { readLevel } from './tiled/read.js';

/** @type {typeof import('./tiled.d.ts').loadLevel} */
export async function loadLevel(url, options) {
  const { raw, pictures, warnings } = await readLevel(url, options);
  try {
    const { bounds, objects, properties, tiles, grids, ...same } = raw.data();
    /** @type {import('./tiled/plan.d.ts').Plan} */
    const plan = { bytes: raw.toBytes(), pictures, grids, tiles: tiles.map((/** @type {any} */ tile) => [thing(tile), tile.offered]) };
    return { ...same, bounds: rect(bounds), objects: objects.map(thing), properties: record(properties), warnings, plan };
  } finally {
    raw.free();
  }
}

// The data has the shape of Rust's types, in which a variant is "Name" or { Name: value }.

/** @param {any} thing */
function thing({ id, name, class: kind, layer, bounds, figure, points, properties, role, hitbox, solid, visible, place }) {
  const text = figure.Text;
  const shape = { bounds: rect(bounds), hitbox: rect(hitbox), figure: text === undefined ? figure.toLowerCase() : 'text', points };
  return { id, name, class: kind, layer, ...shape, text: text ?? '', properties: record(properties), role, solid, visible, place };
}

/**
 * Adding zero turns -0, which rotation leaves and strict comparisons trip on, into 0.
 * @param {import('./footlight.js').Rect} rect
 */
function rect({ left, top, right, bottom }) {
  return { left: left + 0, top: top + 0, right: right + 0, bottom: bottom + 0 };
}

/** @param {Map<string, unknown>} properties */
function record(properties) {
  return Object.fromEntries(Array.from(properties, ([name, value]) => [name, property(value)]));
}

/**
 * @param {any} variant
 * @returns {unknown}
 */
function property({ Bool, Number, Text, List, Class }) {
  return Bool ?? Number ?? Text ?? List?.map(property) ?? (Class && record(Class));
}
