import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE, advance, button, finger, mouse, perform, state, visit } from './game-player.js';
import { newPage, open, root, url } from './harness.js';

const fixture = (name) => join(root, 'tests/fixtures', name);
const hasVerdict = (page, words) => page.locator('#verdict p', { hasText: words }).waitFor({ timeout: 60_000 });
const drafts = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('footlight.draft.')).map((key) => JSON.parse(localStorage[key])));

async function link(page) {
  await page.locator('#share').click();
  const address = await page.locator('#link').inputValue();
  await page.keyboard.press('Escape');
  return address;
}

/** Works the editor by a mouse, or by a finger if the page has a touch screen. */
async function maker(page, byTouch) {
  await page.locator('#palette button').first().waitFor();
  const devtools = byTouch && (await page.context().newCDPSession(page));
  async function sweep([x, y, toX = x, toY = y]) {
    const box = await page.locator('#stage canvas').boundingBox();
    const [from, to] = [[x, y], [toX, toY]].map(([x, y]) => ({ x: box.x + (x * box.width) / 1024, y: box.y + (y * box.height) / 576 }));
    if (devtools) {
      for (const [type, ...touchPoints] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
        // Lifted at speed, it would be a fling, and the browser would spend the next tap on stopping that.
        if (type === 'touchEnd') await page.waitForTimeout(150);
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      return;
    }
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  }
  return async (tool, ...path) => {
    await page.locator(`#palette [name=${tool}]`)[byTouch ? 'tap' : 'click']();
    await sweep(path);
  };
}

for (const [name, options] of [['a mouse', {}], ['a finger', PHONE]]) {
  test(`a puzzle is built with ${name}, and a fresh browser wins it from its link`, async (t) => {
    const page = await open(t, 'editor/', options);
    const use = await maker(page, options.hasTouch);
    await hasVerdict(page, 'Cannot be won');
    await use('fly', 544, 480);
    await hasVerdict(page, 'Solved in 1 move');
    assert.equal(await page.locator('#palette [name=fly] canvas').count(), 1, 'the looks took its picture');
    await use('door', 784, 190);
    await use('plate', 304, 470);
    await page.locator('#notes', { hasText: 'Plate: it moves nothing' }).waitFor();
    await use('rope', 304, 476, 784, 190);
    await use('wood', 208, 440);
    await use('ground', 680, 300, 740, 560);
    await hasVerdict(page, 'Solved in 2 moves');
    await page.locator('#title').fill('<b>Weight</b>');
    await page.keyboard.press('Enter');
    const address = await link(page);

    const friend = await visit(t, address, options);
    await friend.getByText('<b>Weight</b>').first().waitFor({ state: 'attached' });
    const hand = options.hasTouch ? await finger(friend) : mouse(friend);
    await perform(friend, ['drag 208 448 304 440', 'wait 60', 'tap 544 416', 'rest', 'tap 480 512', 'wait 60', 'tap 888 220', 'rest'], hand);
    await advance(friend, 30);
    assert.equal((await state(friend)).complete, true);
  });
}

test('on a phone all the tools can be seen at once, Zoom finds the selection, and a tap outside closes a dialog', async (t) => {
  const page = await open(t, 'editor/', PHONE);
  const use = await maker(page, true);
  const isInView = (selector) => page.locator(selector).evaluate((node) => node.getBoundingClientRect().right <= innerWidth);
  assert.equal(await isInView('#palette button:last-child'), false);
  await page.locator('#spread').tap();
  assert.equal(await isInView('#palette button:last-child'), true);
  await use('rose', 900, 200);
  await page.locator('#zoom').tap();
  assert.ok(await page.locator('#stage').evaluate((stage) => stage.scrollLeft > stage.clientWidth / 2));
  await page.locator('#share').tap();
  await page.touchscreen.tap(2, 2);
  await page.locator('#sharing').waitFor({ state: 'hidden' });
});

test('keys alone place, drag, undo and play, and the solution can be watched', async (t) => {
  const page = await open(t, 'editor/');
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  };
  await page.locator('#palette [name=select]').focus();
  await press('ArrowRight');
  await press('Enter');
  await press('ArrowRight', 2);
  await press('ArrowDown', 12);
  await press('Space');
  await hasVerdict(page, 'Solved in 1 move');
  await page.keyboard.down('Shift');
  await press('ArrowUp', 22);
  await page.keyboard.up('Shift');
  await hasVerdict(page, 'Cannot be won');
  await press('Control+z');
  await hasVerdict(page, 'Solved in 1 move');

  await button(page, 'Watch').click();
  await button(page, 'Stop').waitFor();
  await button(page, 'Watch').waitFor({ timeout: 90_000 });
  await press('b');
  await page.waitForFunction(() => document.activeElement.localName === 'footlight-game');
  await press('b');
  await page.locator('footlight-game').waitFor({ state: 'detached' });
});

test('a draft outlasts a reload, and two tabs that change it both keep their work', async (t) => {
  const first = await open(t, 'editor/');
  const use = await maker(first);
  await use('sign', 300, 120);
  await first.keyboard.type('Bridge out');
  await first.keyboard.press('Enter');
  assert.equal(await first.locator('#selection [name=text]').inputValue(), 'Bridge out');
  const before = await link(first);
  await first.reload();
  await maker(first);
  assert.equal(await link(first), before);

  const second = await first.context().newPage();
  await second.goto(first.url());
  await (await maker(second))('rose', 500, 100);
  await first.bringToFront();
  await use('ball', 200, 400);
  await first.getByText('Another tab has changed this room').waitFor();
  const links = [await link(first), await link(second)];
  assert.deepEqual((await drafts(first)).map(({ code }) => code).sort(), links.map((link) => link.split('=')[1]).sort());
});

test('the list tells untitled drafts apart by their pictures, past one that is refused', async (t) => {
  const page = await open(t, 'editor/');
  await (await maker(page))('rose', 500, 100);
  await page.locator('#rooms').click();
  await page.locator('#new').click();
  await (await maker(page))('fly', 500, 300);
  await page.evaluate(() => (localStorage['footlight.draft.cut'] = JSON.stringify({ version: 1, code: '1abc', changed: Date.now() })));
  await page.locator('#rooms').click();
  await page.waitForFunction(() => [...document.querySelectorAll('#drafts canvas')].at(-1).getContext('2d').getImageData(50, 30, 1, 1).data[3] > 0);
  const pictures = await page.locator('#drafts canvas').evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 3);
});

test('with storage full, the editor says so, and the address keeps the room', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto(url('editor/'));
  await (await maker(page))('rose', 500, 100);
  await button(page, 'Keep it as a link or a file').click();
  assert.equal(new URL(await page.locator('#link').inputValue()).hash, new URL(page.url()).hash);
});

test('a version 1 draft opens, and goes to and from a Tiled file unchanged', async (t) => {
  const [draft, map] = await Promise.all(['draft-v1.json', 'link-v1.tmx'].map((name) => readFile(fixture(name), 'utf8')));
  const localStorage = [['old', draft], ['cut', draft.slice(0, 40)], ['later', '{"version":2}']].map(([id, value]) => ({ name: `footlight.draft.${id}`, value }));
  const page = await open(t, 'editor/', { storageState: { cookies: [], origins: [{ origin: new URL(url()).origin, localStorage }] } });
  await maker(page);
  assert.equal(await page.locator('#title').inputValue(), JSON.parse(draft).title);
  const before = await link(page);
  await page.locator('#share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#download').click()]);
  const saved = await readFile(await download.path(), 'utf8');
  assert.equal(saved.match(/<object /g).length, map.match(/<object /g).length);
  await page.keyboard.press('Escape');

  await page.locator('#rooms').click();
  for (const words of ['A damaged draft', 'A draft from a newer release']) assert.equal(await button(page, words).isDisabled(), true);
  await page.locator('#drafts input').setInputFiles({ name: 'cut.tmx', mimeType: 'text/xml', buffer: Buffer.from(saved.slice(0, 900)) });
  await page.locator('#toast', { hasText: 'cut.tmx' }).waitFor();
  await page.locator('#drafts input').setInputFiles({ name: 'room.tmx', mimeType: 'text/xml', buffer: Buffer.from(saved) });
  await page.locator('#drafts').waitFor({ state: 'hidden' });
  assert.notEqual(new URL(page.url()).hash, '#draft=old');
  assert.equal(await link(page), before);
});

test('a cut link is refused in plain words, in Korean too', async (t) => {
  const code = (await readFile(fixture('link-v1.txt'), 'utf8')).slice(0, 200);
  const page = await open(t, `editor/?lang=ko#code=${code}`);
  await page.locator('#toast', { hasText: '링크가' }).waitFor();
  await button(page, '승강 그림').waitFor();
});

test('the title leads to the editor, none of which is fetched before', async (t) => {
  const page = await newPage(t);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(url());
  const make = page.getByText('Make a room', { exact: true }).first();
  await make.waitFor();
  assert.deepEqual(fetched.filter((address) => address.includes('editor')), []);
  await make.click();
  await hasVerdict(page, 'Cannot be won');
});
