// The frame rate of each room. The packages take turns, room by room.
import { printTable } from '../host/table.js';
import { mean } from '../page/statistics.js';
import { openGame } from './set-up.js';

/**
 * @param {import('./set-up.js').Site} site
 * @param {import('./set-up.js').Package[]} packages
 * @param {string} device
 * @param {string[]} rooms
 * @param {number} seconds
 */
export async function measureFrames(site, packages, device, rooms, seconds) {
  const games = [];
  for (const from of packages) {
    games.push(await openGame(site, from, device));
    await games.at(-1)?.call('hide');
  }
  const rows = [];
  for (const room of rooms) {
    const results = [];
    for (const game of games) {
      const frames = game.rooms.includes(room) ? await game.play(room, seconds) : undefined;
      await game.call('hide');
      const rate = frames ? (1000 * (frames.times.length - 1)) / (frames.times[frames.times.length - 1] - frames.times[0]) : NaN;
      results.push({ ...frames, rate });
    }
    const [{ rate, width, scriptMs = [] }, ...others] = results;
    const sorted = scriptMs.toSorted((a, b) => a - b);
    const script = [mean(scriptMs), sorted[Math.floor(0.95 * sorted.length)]];
    rows.push([room, rate, width, ...script, ...others.flatMap((other) => [other.rate, rate / other.rate])]);
  }
  const beside = packages.slice(1).flatMap(({ name }) => [name, 'ratio']);
  printTable(`frames, ${device}`, ['room', 'frames a second', 'canvas width', 'mean script ms', '95th percentile', ...beside], rows);
  for (const game of games) await game.close();
}
