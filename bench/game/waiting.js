// How long the player waits for the first room, and what the game costs while it waits for the player.
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../host/table.js';
import { median } from '../page/statistics.js';
import { openGame } from './set-up.js';

/** @typedef {import('./set-up.js').Site} Site */
/** @typedef {import('./set-up.js').Package} Package */

const FIRST_ROOM = 'places';
const STARTS = 5;
const REST_SECONDS = 3;

/** @type {(site: Site, packages: Package[], device: string) => Promise<void>} */
export async function measureStart(site, packages, device) {
  /** @type {number[][]} */
  const times = packages.map(() => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, from] of packages.entries()) {
      const game = await openGame(site, from, device, FIRST_ROOM);
      times[index].push(game.startMs);
      await game.close();
    }
  }
  const rows = packages.map(({ name, bytes }, index) => [name, bytes / 1000, median(times[index])]);
  printTable(`until the first room is drawn, ${device}`, ['package', 'kB gzipped', 'median ms'], rows);
}

/** @type {(site: Site, packages: Package[], device: string) => Promise<void>} */
export async function measureRest(site, packages, device) {
  const rows = [];
  for (const from of packages) {
    const game = await openGame(site, from, device);
    await game.page.getByRole('button', { name: 'Settings' }).click();
    const overTitle = await busyShare(game);
    await game.call('enter', FIRST_ROOM);
    const playing = await busyShare(game);
    await game.page.getByRole('button', { name: 'Pause' }).click();
    rows.push([from.name, playing, await busyShare(game), overTitle]);
    await game.close();
  }
  printTable(`% of the time that the main thread works, ${device}`, ['package', 'in a room', 'paused', 'a menu over the title'], rows);
}

/** @param {import('./set-up.js').Game} game */
async function busyShare({ devtools, settle }) {
  await devtools.send('Performance.enable');
  const busySeconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  await settle();
  const before = await busySeconds();
  await sleep(1000 * REST_SECONDS);
  return (100 * ((await busySeconds()) - before)) / REST_SECONDS;
}
