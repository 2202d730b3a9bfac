// Runs the code of docs/recipes.md as it stands there. Each check below is run after its recipe, in the same scope.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/* global world, hero, showPain, crouch, lift, moveLift, swing, sees, breakBlocks, save, load, advance, correct, loadLevel */
const CHECKS = {
  'Stomp, or be knocked back'() {
    const [under, beside] = [0, 100].map((x) => world.add({ box: [20, 20], at: [x, 0], channel: 'enemy' }));
    hero.y = -100;
    world.step(90);
    assert.deepEqual([under.removed, hero.data.life], [true, 3]);
    hero.drive({ run: 1 });
    while (hero.data.life === 3 && world.tick < 200) world.step();
    const { x } = hero;
    world.step(18);
    assert.deepEqual([beside.removed, x - hero.x], [false, 90]);
  },
  'Flash, then fade'() {
    hero.data.hurtAt = 0;
    const looks = [0, 10, 90].map((ticks) => (world.step(ticks), showPain(), [hero.look.tint, hero.look.alpha]));
    assert.deepEqual(looks, [['white', 0.4], [undefined, 0.5], [undefined, 1]]);
  },
  'Crouch, and stand only where there is room'() {
    world.add({ box: [40, 20], at: [60, -30], kind: 'static' });
    hero.drive({ run: 1 });
    const heights = [[true, 40], [false, 1], [false, 40]].map(([held, ticks]) => {
      for (let tick = 0; tick < ticks; tick++) {
        crouch(held);
        world.step();
      }
      return hero.y - hero.bounds.top;
    });
    assert.deepEqual(heights, [24, 24, 48]);
  },
  'A lift on a curve'() {
    Object.assign(hero, { x: 200, y: -30 });
    for (let tick = 0; tick < 300; tick++) {
      moveLift();
      world.step();
      assert.equal(hero.y, lift.bounds.top);
    }
    assert.ok(hero.y < -60);
  },
  'A sword'() {
    const [left, right] = [-55, 55].map((x) => world.add({ box: [20, 20], at: [x, 0], channel: 'enemy' }));
    hero.flipX = true;
    swing({});
    world.step(10);
    assert.deepEqual([left.removed, right.removed, world.positions().length / 3], [true, false, 2]);
  },
  'Line of sight'() {
    const [guard] = [200, 100].map((x) => world.add({ box: [20, 40], at: [x, 0], channel: 'enemy' }));
    assert.equal(sees(guard), true);
    world.add({ box: [10, 60], at: [50, 0], kind: 'static', channel: 'terrain' });
    assert.equal(sees(guard), false);
  },
  async 'Break a block with his head'() {
    const map = `<map width="2" height="1" tilewidth="32" tileheight="32"><tileset firstgid="1" tilewidth="32" tileheight="32"/>
      <layer name="ground"><data encoding="csv">1,1</data></layer></map>`;
    const level = await loadLevel('http://site.invalid/a.tmx', { read: async () => Buffer.from(map) });
    world.body(0).y = 160;
    const [ground] = world.addLevel(level);
    Object.assign(hero, { x: 16, y: 120 });
    world.step();
    hero.drive({ jump: true });
    for (let tick = 0; tick < 30; tick++) {
      breakBlocks(level);
      world.step();
    }
    assert.equal(ground.bounds.left, 32);
  },
  'Save in the browser'() {
    const sprites = { coin: { image: { width: 8, height: 8 } } };
    const coin = world.add({ sprite: sprites.coin, at: [90, -90], data: { type: 'coin' } });
    const hash = world.hash();
    save();
    coin.remove();
    world.step(9);
    load(sprites);
    assert.deepEqual([world.hash(), world.body(coin.id).sprite], [hash, sprites.coin]);
  },
  'Roll back for a late input'() {
    const start = world.save();
    const play = (jumpAt) => Array.from({ length: 80 }, (_, tick) => advance({ run: 1, jump: tick === jumpAt }));
    play(-1);
    const wrong = world.hash();
    correct(10, { run: 1, jump: true });
    const corrected = world.hash();
    world.load(start);
    play(70);
    assert.deepEqual([corrected === wrong, corrected], [false, world.hash()]);
  },
};

const codeOf = (section) => section.match(/```js\n([^]*?)```/)[1];
const [opening, ...recipes] = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8').split('\n## ');
const start = codeOf(opening).replace("'footlight'", `'${new URL('../../www/footlight.js', import.meta.url)}'`);

for (const recipe of recipes) {
  const title = recipe.split('\n')[0];
  test(title, async () => {
    assert.ok(CHECKS[title], 'this recipe has no check');
    const program = `import assert from 'node:assert/strict';
      import { loadLevel } from '${new URL('../../www/tiled.js', import.meta.url)}';
      const stored = new Map();
      const localStorage = { setItem: (key, value) => stored.set(key, value), getItem: (key) => stored.get(key) };
      ${start}${codeOf(recipe)}
      await Object.values({ ${CHECKS[title]} })[0]();`;
    await import(`data:text/javascript,${encodeURIComponent(program)}`);
  });
}
