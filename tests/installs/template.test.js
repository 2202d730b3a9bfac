// A browser game in Rust, as its programmer gets it: from the template, outside the checkout.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serve } from '../../scripts/lib/server.js';
import { newPage } from '../e2e/harness.js';
import { checkout, run, scratch } from './scratch.js';

const game = join(scratch, 'my-game');
const template = readFileSync(new URL('examples/monsters/src/main.rs', checkout), 'utf8');
const [NIGHT, GOLD, LILAC, EMBER] = ['241b3d', 'ffd27a', 'c9a7f5', 'ff7a2e'];
// Libraries that are compiled already need not be again.
process.env.CARGO_TARGET_DIR ??= fileURLToPath(new URL('target', checkout));

before(() => {
  const isSource = (path) => !/monsters.(target|dist|Cargo\.lock)/.test(path);
  cpSync(new URL('examples/monsters', checkout), game, { recursive: true, filter: isSource });
  const manifest = join(game, 'Cargo.toml');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('path = "../.."', `git = "${checkout.href}", features = ["tiled"]`));
});

/** Gives the address, once `trunk serve` has built the game. */
async function trunkServe(t) {
  // Trunk does not say which port it got, so one is found for it.
  const free = await serve({});
  free.close();
  const trunk = spawn('trunk', ['serve', '--port', new URL(free.origin).port, '--offline', '--no-autoreload', '--color', 'never'], { cwd: game });
  t.after(() => trunk.kill());
  let log = '';
  return new Promise((resolve, reject) => {
    trunk.on('error', reject).on('exit', () => reject(new Error(log)));
    for (const stream of [trunk.stdout, trunk.stderr]) {
      stream.on('data', (text) => {
        log += text;
        const [address] = log.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
        if (/\bERROR\b/.test(log)) reject(new Error(log));
        else if (address) resolve(address);
      });
    }
  });
}

async function build(t, source) {
  writeFileSync(join(game, 'src/main.rs'), source);
  await run(game, 'trunk', 'build', '--offline');
  const server = await serve({ '/': join(game, 'dist') });
  t.after(server.close);
  return server;
}

/** Waits for a colour anywhere in an area of a view that is `width` wide. */
function shows(page, width, color, [x, y, across = 1, down = 1]) {
  const look = ({ width, color, area }) => {
    const canvas = document.querySelector('#game canvas');
    const pixels = canvas?.getContext('2d').getImageData(...area.map((length) => (length * canvas.width) / width));
    const opaque = Number(`0xff${color.match(/../g).reverse().join('')}`);
    return pixels && new Uint32Array(pixels.data.buffer).includes(opaque);
  };
  return page.waitForFunction(look, { width, color, area: [x, y, across, down] }, { timeout: 120_000 });
}

test('the template is played with keys and mouse under trunk serve', async (t) => {
  const page = await newPage(t);
  await page.goto(await trunkServe(t));
  const canvas = page.locator('#game canvas');
  await shows(page, 640, LILAC, [220, 315]);
  const scale = (await canvas.boundingBox()).width / 640;
  const position = { x: 220 * scale, y: 300 * scale };
  await canvas.hover({ position });
  await shows(page, 640, EMBER, [220, 315]);
  await canvas.click({ position });
  await shows(page, 640, NIGHT, [220, 315]);

  // He gets past where that monster was, and the last one sends him back.
  await page.keyboard.down('ArrowRight');
  await shows(page, 640, GOLD, [260, 300, 240]);
  await shows(page, 640, GOLD, [0, 300, 240]);
});

test("the manual's game shows a level, a sprite, a path and text, and names a missing file", async (t) => {
  const [, source] = readFileSync(new URL('docs/rust.md', checkout), 'utf8').match(/```rust\n(.*?)```/s);
  const server = await build(t, source);
  const page = await newPage(t);
  const gids = Array.from({ length: 200 * 12 }, (_, cell) => Number(cell >= 200 * 11));
  server.routes.set('/assets/level.tmx', {
    body: `<map width="200" height="12" tilewidth="16" tileheight="16"><tileset firstgid="1" source="a #1/tiles.tsx"/>
      <layer name="ground"><data encoding="csv">${gids}</data></layer></map>`,
  });
  for (const name of ['tiles.tsx', 'tiles.png']) {
    server.routes.set(`/assets/a%20%231/${name}`, { body: readFileSync(new URL(`tests/level/fixtures/${name}`, checkout)) });
  }
  await Promise.all([page.waitForEvent('pageerror'), page.goto(server.origin)]);
  assert.equal(await page.getByRole('alert').textContent(), 'The game stopped: assets/hero.png: status 404');
  assert.deepEqual(page.errors.splice(0), ['assets/hero.png: status 404']);

  await page.setContent('<body style="background: #f0f">');
  server.routes.set('/assets/hero.png', { body: await page.screenshot({ clip: { x: 0, y: 0, width: 12, height: 12 } }) });
  await page.goto(server.origin);
  await shows(page, 320, 'c80000', [0, 166, 320, 14]);
  await shows(page, 320, 'ff00ff', [8, 160]);
  await shows(page, 320, '8e1f35', [58, 6]);
  await shows(page, 320, 'ffffff', [8, 6, 30, 12]);
  // The camera keeps him in the middle, so he is seen there long after he would have left.
  await page.locator('canvas').focus();
  await page.keyboard.down('ArrowRight');
  await shows(page, 320, 'ff00ff', [160, 160]);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
  await page.keyboard.up('ArrowRight');
  await shows(page, 320, 'ff00ff', [160, 160]);
});

test('a panic or an error in a tick says what it was, once', async (t) => {
  const trouble = `assert!(!input.keys.is_down("KeyP"), "out of cheese");
    if input.keys.is_down("KeyE") { world.set_gravity(f64::NAN)?; }`;
  const server = await build(t, template.replace('let run =', `${trouble} let run =`));
  for (const [key, cause] of [['p', /panicked at src.main\.rs.*out of cheese/s], ['e', /gravity must be within/]]) {
    const page = await newPage(t);
    await page.goto(server.origin);
    await shows(page, 640, NIGHT, [5, 5]);
    await page.locator('canvas').focus();
    await Promise.all([page.waitForEvent('pageerror'), page.keyboard.down(key)]);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    assert.match(await page.getByRole('alert').textContent(), cause);
    assert.equal(page.errors.splice(0).length, 1);
  }
});
