// The game in each browser engine: far down an article, with its save, and on a map with pictures.
import assert from 'node:assert/strict';
import { inEachEngine } from './engines.js';
import { advance, goWithClock, mouse, openRoom, saved, solve, state } from './game-player.js';
import { BASE, server } from './harness.js';

const article = (attributes) => `<script type="module" src="game.js"></script><body style="margin:0;padding:1500px 0">
  <footlight-game ${attributes} muted style="width:480px;border:7px solid"></footlight-game>
  <script>scrollTo(0, 1450)</script>`;

inEachEngine((test) => {
  test('the mouse and the keys finish rooms, and the save holds them after a reload', async (page) => {
    const runs = [];
    for (const [room, section] of [['sunrise', 'pointer'], ['ghost-light', 'keys']]) {
      await goWithClock(page, article(''));
      await openRoom(page, room);
      runs.push(await solve(page, room, section, mouse(page)));
    }
    const { rooms } = JSON.parse(await saved(page));
    for (const { room, ticks, rose } of runs) assert.deepEqual([rooms[room]?.ticks, rooms[room]?.rose], [ticks, rose], room);
  });

  test('a narrow game of any height keeps its picture above its buttons', async (page) => {
    for (const [height, picture] of [['auto', 216], ['620px', 216], ['240px', 188]]) {
      await goWithClock(page, article('room="sunrise"').replace('width:480px', `width:384px;height:${height}`));
      const heights = await page.evaluate(() => {
        const [stage, hud] = ['.stage', '.hud'].map((name) => window.game.shadowRoot.querySelector(name).getBoundingClientRect());
        return [stage.height, hud.top - stage.top];
      });
      assert.deepEqual(heights, [picture, picture], height);
    }
  });

  test('a map is drawn with its own pictures, and he walks to a click on them', async (page) => {
    const gids = Array.from({ length: 32 * 18 }, (_, cell) => Number(cell >= 32 * 15));
    server.routes.set(`${BASE}floor.tmx`, {
      body: `<map width="32" height="18" tilewidth="16" tileheight="16" backgroundcolor="#102030">
        <tileset firstgid="1" source="/repo/tests/level/fixtures/tiles.tsx"/>
        <layer name="ground"><data encoding="csv">${gids}</data></layer></map>`,
    });
    await goWithClock(page, article('level="floor.tmx"'));
    await advance(page, 40);
    const colors = await page.evaluate(() => {
      const canvas = window.game.shadowRoot.querySelector('canvas');
      const at = (x, y) => canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data.join();
      return [at(0.52, 0.5), at(0.52, 0.92)];
    });
    assert.deepEqual(colors, ['16,32,48,255', '200,0,0,255']);

    const hand = mouse(page);
    await hand.move([400, 470]);
    await hand.down();
    await hand.up();
    await advance(page, 120);
    const [x, y] = (await state(page)).hero;
    // The view is 24 tiles wide.
    assert.ok(Math.abs(x - (400 / 1024) * 24 * 16) < 8 && y === 240, `${x}, ${y}`);
  });
});
