// The entry point `footlight/tiled`: reads a Tiled map into plain data.
import { readLevel } from './tiled/read.js';

/** @type {typeof import('./tiled.d.ts').loadLevel} */
export async function loadLevel(url, options) {
  const { raw, pictures, warnings } = await readLevel(url, options);
  try {
    const gids = raw.takeGids();
    const level = JSON.parse(raw.toJson());
    /** @type {import('./tiled/plan.d.ts').Plan} */
    const plan = {
      bytes: raw.toBytes(),
      pictures,
      tiles: level.tile_things.map(thing),
      grids: level.plan.layers.map((/** @type {any} */ { grid }, /** @type {number} */ layer) =>
        level.tile_things.some((/** @type {any} */ tile) => tile.place[0] === layer)
          ? { origin: grid.origin, columns: grid.size[0], cells: new Uint16Array(grid.cells) }
          : null,
      ),
    };
    return {
      bounds: rect(level.bounds),
      tileWidth: level.tile_width,
      tileHeight: level.tile_height,
      tileLayers: gids.map((gids, index) => ({ ...level.tile_layers[index], gids })),
      objects: level.objects.map(thing),
      properties: record(level.properties),
      start: level.start,
      warnings,
      plan,
    };
  } finally {
    raw.free();
  }
}

// The JSON has the shape of Rust's types, in which a variant is "Name" or { Name: value }.

/** @param {any} thing */
function thing({ bounds, figure, properties, ...same }) {
  const text = figure.Text;
  const name = text === undefined ? figure.toLowerCase() : 'text';
  return { ...same, bounds: rect(bounds), figure: name, text: text ?? '', properties: record(properties) };
}

/**
 * Adding zero turns -0, which rotation leaves and strict comparisons trip on, into 0.
 * @param {import('./footlight.js').Rect} rect
 */
function rect({ left, top, right, bottom }) {
  return { left: left + 0, top: top + 0, right: right + 0, bottom: bottom + 0 };
}

/** @param {object} properties */
function record(properties) {
  return Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, property(value)]));
}

/**
 * @param {any} variant
 * @returns {unknown}
 */
function property({ Bool, Number, Text, List, Class }) {
  return Bool ?? Number ?? Text ?? List?.map(property) ?? (Class && record(Class));
}
