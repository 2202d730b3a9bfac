// Times Footlight and its peers on the same seeded scenes, and checks every answer.
import { readOptions } from './host/options.js';
import { runRounds } from './host/rounds.js';
import { openSite } from './host/site.js';
import { printTable, show } from './host/table.js';

const SCENES = ['crowd', 'rain', 'pick', 'level', 'pile', 'draw'];
const ADAPTERS = ['footlight', 'footlight-pushable', 'phaser', 'phaser-blitter', 'rapier', 'flatbush', 'grid', 'canvas'];

/** How many times as fast as each peer Footlight aims to be, at TARGET_N. */
const TARGET_N = 10_000;
const TARGETS = [
  { scene: 'crowd', peer: 'rapier', ratio: 14 },
  { scene: 'crowd', peer: 'grid', ratio: 2 },
  { scene: 'rain', peer: 'phaser', ratio: 7 },
  { scene: 'pick', peer: 'flatbush', ratio: 1.2 },
  { scene: 'level', peer: 'phaser', ratio: 5 },
  { scene: 'level', peer: 'rapier', ratio: 5 },
  { scene: 'pile', peer: 'rapier', ratio: 1 },
  { scene: 'pile', peer: 'footlight-pushable', ratio: 3, atMost: true },
  { scene: 'draw', peer: 'phaser', ratio: 1.1 },
  { scene: 'draw', peer: 'canvas', ratio: 1 / 1.1 },
];

/**
 * How many times as fast as `peer` Footlight was, if both gave the right answers.
 * @param {Timing[]} timings
 * @param {string} peer
 */
function speedUp(timings, peer) {
  /** @param {string} name */
  const msOf = (name) => timings.find(({ adapter, status }) => adapter === name && status === 'ok')?.ms;
  const [ours, theirs] = [msOf('footlight'), msOf(peer)];
  return ours && theirs && theirs / ours;
}

/**
 * @param {Task} task
 * @param {Timing[]} timings
 */
function printTimings({ scene, n, seed }, timings) {
  const rows = timings
    .toSorted((a, b) => (a.ms ?? Infinity) - (b.ms ?? Infinity))
    .map(({ adapter, ms, roundsMs, setupMs, status, error = '', check = {} }) => [
      adapter,
      ms,
      roundsMs && `${show(Math.min(...roundsMs))} to ${show(Math.max(...roundsMs))}`,
      speedUp(timings, adapter),
      setupMs,
      [status, error, ...Object.entries(check).map(([key, value]) => `${key}=${show(value)}`)].filter(Boolean).join(' '),
    ]);
  const header = ['adapter', 'median ms', 'range of rounds', "times Footlight's", 'set-up ms', 'check'];
  printTable(`${scene}, N = ${n}, seed ${seed}`, header, rows);
}

const options = readOptions({ scene: '', only: '', n: String(TARGET_N), seed: '1', rounds: '3' });
const [scenes, names] = [options.names('scene', SCENES), options.names('only', ADAPTERS)];
const [counts, [seed], [rounds]] = ['n', 'seed', 'rounds'].map(options.numbers);

const site = await openSite();
const adapters = await Promise.all(names.map(async (name) => ({ name, ...(await site.bundle(`adapters/${name}.js`)) })));
const verdicts = [];
for (const scene of scenes) {
  for (const n of counts) {
    const contenders = adapters.filter(({ exports }) => exports.includes(scene));
    const timings = await runRounds(site, contenders, { scene, n, seed }, rounds);
    printTimings({ scene, n, seed }, timings);
    if (timings.some(({ adapter, status }) => adapter.startsWith('footlight') && status !== 'ok')) process.exitCode = 1;

    for (const { peer, ratio, atMost } of TARGETS.filter((target) => target.scene === scene && n === TARGET_N)) {
      const measured = speedUp(timings, peer);
      if (!measured) continue;
      const isMet = atMost ? measured <= ratio : measured >= ratio;
      verdicts.push([scene, peer, measured, `${atMost ? 'at most ' : ''}${show(ratio)}`, isMet ? 'met' : 'missed']);
    }
  }
}
if (verdicts.length > 0) printTable('Targets', ['scene', 'peer', 'times as fast', 'target', 'verdict'], verdicts);
await site.close();
