// The crate, as a Rust programmer gets it.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, run, scratch } from './scratch.js';

test('the headless example runs in a crate that depends on this one by git URL', async () => {
  const crate = join(scratch, 'user');
  await run(scratch, 'cargo', 'new', '--vcs', 'none', crate);
  await run(crate, 'cargo', 'add', 'footlight', '--git', checkout.href);
  copyFileSync(new URL('examples/headless.rs', checkout), join(crate, 'src/main.rs'));

  const printed = await run(crate, 'cargo', 'run', '--quiet');
  assert.notEqual(printed, '');
  assert.equal(printed, await run(checkout, 'cargo', 'run', '--quiet', '--example', 'headless'));
});

test('cargo package makes a crate that builds with every feature', async () => {
  await run(checkout, 'cargo', 'package', '--package', 'footlight', '--allow-dirty', '--all-features');
});
