// A room that comes as a code: in a link to the game's own page, or as the element's attribute.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, button, mouse, pageWith, running, solve, state, until, visit } from './game-player.js';
import { BASE, server } from './harness.js';

server.routes.set(`${BASE}editor/`, { body: '<!doctype html><title>Editor</title>' });

let remixed;
/** The code of a built-in room, as its Remix button sends it to the editor. */
function codeOfProps(t) {
  return (remixed ??= visit(t, '?room=props').then(async (page) => {
    await button(page, 'Pause').click();
    await button(page, 'Remix').click();
    await page.waitForURL(/editor\/\?lang=en#code=/);
    return new URL(page.url()).hash.slice('#code='.length);
  }));
}

test('a link opens into play, is won, offers Remix, and follows a change of the address', async (t) => {
  const code = await codeOfProps(t);
  const page = await visit(t, `#code=${code}.`);
  assert.match(await page.locator('.placard').textContent(), /^Props/);
  await solve(page, 'props', 'pointer', mouse(page), code);
  await button(page, 'Done').click();
  assert.deepEqual(await page.getByRole('dialog').getByRole('button').allInnerTexts(), ['Encore', 'Remix', 'Title']);
  await page.evaluate(() => (location.hash = ''));
  await button(page, 'Make a room').waitFor();
});

test('an embedded code fetches nothing more, and stays on its room', async (t) => {
  const code = await codeOfProps(t);
  server.requests.length = 0;
  const page = await visit(t, pageWith(`<footlight-game code="${code}"></footlight-game>`));
  await advance(page, 4);
  assert.equal((await state(page)).room, code);
  await button(page, 'Pause').click();
  const offered = await page.getByRole('dialog').getByRole('button').allInnerTexts();
  assert.deepEqual(offered, ['Resume', 'Restart', 'Settings', 'Controls', 'Full screen']);
  assert.deepEqual(server.requests.filter((path) => !/\.(js|html|svg)$/.test(path)), [`${BASE}wasm/game_bg.wasm`]);
});

test('a code that is cut, too new or too long is refused in plain words', async (t) => {
  const code = await codeOfProps(t);
  const page = await visit(t, pageWith('<footlight-game></footlight-game>'));
  for (const [wrong, words] of [[code.slice(0, -9), /cut short/], [`9${code.slice(1)}`, /newer Footlight/], [code.repeat(200), /too large/]]) {
    const outcome = await page.evaluate((code) => (window.game.setAttribute('code', code), window.game.ready.catch(() => 'refused')), wrong);
    assert.equal(outcome, 'refused');
    assert.match(await page.getByRole('alert').innerText(), words);
  }
  await button(page, 'Play Footlight').click();
  await until(page, () => window.game.state.room === 'places');
  await running(page);
});
