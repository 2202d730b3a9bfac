// Lists every public Rust and JavaScript name in docs/public-names/, so that none comes unnoticed and none goes.
//
//   node scripts/public-names.js            adds new names to the listings
//   node scripts/public-names.js --check    fails if they are out of date
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { javaScriptNames } from './lib/javascript-names.js';
import { rustNames } from './lib/rust-names.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FOLDER = 'docs/public-names';
const listings = { 'rust.txt': rustNames(), 'javascript.txt': await javaScriptNames() };

for (const [name, found] of Object.entries(listings)) {
  const file = `${FOLDER}/${name}`;
  const names = [...new Set(found)].sort();
  const listed = readFileSync(file, 'utf8').trim().split('\n');
  const removed = listed.filter((name) => !names.includes(name));
  const added = names.filter((name) => !listed.includes(name));
  if (removed.length > 0) refuse(`These names of ${file} are gone, and programs may use them. Put them back:`, removed);
  else if (!process.argv.includes('--check')) writeFileSync(file, `${names.join('\n')}\n`);
  else if (added.length > 0) refuse(`If these are meant to be public, run \`node scripts/public-names.js\` and commit ${file}:`, added);
}

/**
 * @param {string} reason
 * @param {string[]} names
 */
function refuse(reason, names) {
  console.error([reason, ...names].join('\n  '));
  process.exitCode = 1;
}
