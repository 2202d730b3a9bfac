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
  const { spawn } = check.object('options', options, ['spawn']);
  check.demand(spawn === undefined || typeof spawn === 'function', 'spawn', 'a function');

  const before = core.snapshot();
  try {
    const spawned = [];
    const takers = [];
    for (const thing of spawn ? things(level, plan) : []) {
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
 * Each object, then each tile with a class or properties. Those are made one at a time, since a
 * large map has millions.
 * @param {Level} level
 * @param {Plan} plan
 * @returns {Generator<Placed>}
 */
function* things(level, { grids, tiles }) {
  yield* /** @type {Placed[]} */ (level.objects);
  for (const [layer, grid] of grids.entries()) {
    if (!grid) continue;
    const { origin, columns, cells } = grid;
    const patterns = new Map(tiles.filter(({ place }) => place[0] === layer).map((tile) => [tile.place[1] + 1, tile]));
    for (let index = 0; index < cells.length; index++) {
      const tile = patterns.get(cells[index]);
      if (!tile) continue;
      const x = origin[0] + (index % columns) * level.tileWidth;
      const y = origin[1] + Math.floor(index / columns) * level.tileHeight;
      const { left, top, right, bottom } = tile.bounds;
      yield {
        ...tile,
        bounds: { left: left + x, top: top + y, right: right + x, bottom: bottom + y },
        points: tile.points.map((point) => [point[0] + x, point[1] + y]),
        properties: { ...tile.properties },
        place: [layer, index],
      };
    }
  }
}
