// `world.addLevel`. The reader has done the thinking; this only asks `spawn` and hands the plan on.
import * as check from './check.js';
import { SHAPES } from './options.js';

/** @import * as Api from '../footlight.js' */
/** @import { Level } from '../tiled.js' */
/** @import { Placed, Plan } from '../tiled/plan.d.ts' */
/** @import { Core } from './core.js' */

/**
 * @param {Api.World} world
 * @param {Core} core
 * @param {Level} level
 * @param {Parameters<Api.World['addLevel']>[1]} options
 */
export function addLevel(world, core, level, options = {}) {
  const plan = /** @type {Plan} */ (level?.plan);
  check.demand(plan?.bytes?.BYTES_PER_ELEMENT === 1, 'level', 'what loadLevel gave');
  const { spawn, layers = [] } = check.object('options', options, ['spawn', 'layers']);
  check.demand(spawn === undefined || typeof spawn === 'function', 'spawn', 'a function');
  const isLayer = (/** @type {unknown} */ name) => level.tileLayers.some((layer) => layer.name === name);
  check.demand(Array.isArray(layers) && layers.every(isLayer), 'layers', 'a list of names of tile layers');

  const before = core.snapshot();
  try {
    const spawned = [];
    const takers = [];
    for (const thing of spawn ? things(level, plan, layers) : []) {
      const { bounds: { left, top, right, bottom }, place } = thing;
      const answer = /** @type {Record<string, unknown> | undefined} */ (spawn?.(thing));
      if (!answer) continue;
      check.object("spawn's answer", answer);
      const box = SHAPES.some((key) => answer[key] !== undefined) ? undefined : [right - left || 1, bottom - top || 1];
      const given = { ...answer, at: answer.at ?? [(left + right) / 2, bottom], box: answer.box ?? box };
      const body = world.add(/** @type {Api.BodyOptions} */ (given));
      spawned.push(body);
      if (place) takers.push(...place, body.id);
    }
    const ground = core.raw.addLevel(plan.bytes, plan.pictures, new Uint32Array(takers));
    return [...Array.from(ground, (id) => core.adopt(id).body), ...spawned];
  } catch (error) {
    if (!core.destroyed) before.restore();
    throw error;
  } finally {
    before.free();
  }
}

/**
 * Each object, then each tile with a class, properties or a role, or in one of `layers`. Those are
 * made one at a time, since a large map has millions.
 * @param {Level} level
 * @param {Plan} plan
 * @param {unknown[]} layers
 * @returns {Generator<Placed>}
 */
function* things(level, { grids, tiles }, layers) {
  yield* /** @type {Placed[]} */ (level.objects);
  /** For each layer, the tile for each value of a cell. @type {Placed[][]} */
  const patterns = [];
  for (const [tile, offered] of tiles) {
    if (offered || layers.includes(tile.layer)) (patterns[tile.place[0]] ??= [])[tile.place[1] + 1] = tile;
  }
  for (const [layer, grid] of grids.entries()) {
    if (!grid || !patterns[layer]) continue;
    const { origin, columns, cells } = grid;
    for (let index = 0; index < cells.length; index++) {
      const tile = patterns[layer][cells[index]];
      if (!tile) continue;
      const x = origin[0] + (index % columns) * level.tileWidth;
      const y = origin[1] + Math.floor(index / columns) * level.tileHeight;
      /** @param {Api.Rect} rect */
      const moved = ({ left, top, right, bottom }) => ({ left: left + x, top: top + y, right: right + x, bottom: bottom + y });
      yield {
        ...tile,
        bounds: moved(tile.bounds),
        hitbox: moved(tile.hitbox),
        points: tile.points.map((point) => [point[0] + x, point[1] + y]),
        properties: { ...tile.properties },
        place: [layer, index],
      };
    }
  }
}
