import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const at = (path) => new URL(path, import.meta.url);

test('no file of a release has been edited, added or removed', () => {
  const releases = readdirSync(at('.')).filter((name) => /^\d/.test(name));
  const files = releases.flatMap((release) => readdirSync(at(release)).map((name) => `${release}/${name}`));
  const sums = files.map((file) => `${createHash('sha256').update(readFileSync(at(file))).digest('hex')}  ${file}`);
  assert.deepEqual(sums.sort(), readFileSync(at('SHA256SUMS'), 'utf8').trim().split('\n').sort());
});
