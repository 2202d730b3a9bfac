// Bad input gets an error that names the argument, and changes nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World, init } from '../../www/footlight.js';

await init();

const image = { width: 8, height: 8 };
const mask = (width, height, length) => ({ width, height, data: new Uint8Array(length).fill(1) });
const area = { left: 0, top: 0, right: 9, bottom: 9 };

function scene() {
  const world = new World();
  const hero = world.add({ box: [10, 10], at: [0, 0], controller: {} });
  const ground = world.add({ mask: mask(40, 4, 160), at: [0, 4], kind: 'static' });
  return { world, hero, ground };
}

test('each mistake is named as the program spelt it', () => {
  const { world, hero, ground } = scene();
  const add = (options) => () => world.add({ at: [0, 0], box: [1, 1], ...options });
  const shaped = (shape) => add({ box: undefined, kind: 'static', ...shape });
  const hash = world.hash();
  for (const [mistake, message] of [
    [() => new World({ gravty: 1 }), /one of gravity, channels, topDown, not "gravty"/],
    [() => new World({ gravity: 1e30 }), /^gravity must/],
    [() => new World({ channels: { a: { '*': 'bounce' } } }), /channels.a.\* must be one of ignore, overlap, block/],
    [() => new World({ channels: { a: { coins: 'block' } } }), /coins/],
    [() => world.declareChannels(Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`c${i}`, {}]))), /32/],
    [() => world.add(), /^options must be an object/],
    [shaped({}), /one shape/],
    [add({ circle: 1 }), /one shape/],
    [add({ colour: 'red' }), /not "colour"/],
    [add({ at: undefined }), /^at must/],
    [add({ at: [0, 2e6] }), /^at must .*1,000,000/],
    [add({ box: [1, -1] }), /^box/],
    [add({ velocity: [2e6, 0] }), /^velocity must/],
    [add({ kind: 'solid' }), /^kind must be one of static, kinematic, dynamic/],
    [add({ channel: 'coins' }), /^channel must/],
    [add({ gravityScale: 1e30 }), /^gravityScale must/],
    [add({ bounce: 2 }), /^bounce must/],
    [add({ oneWay: 'yes' }), /^oneWay must/],
    [add({ controller: { runSpeed: -1 } }), /runSpeed must/],
    [add({ controller: { coyoteTime: NaN } }), /coyoteTime must/],
    [add({ controller: { speed: 1 } }), /not "speed"/],
    [add({ sprite: { image: { width: 0, height: 0 } } }), /^sprite.image must be a loaded image/],
    [add({ sprite: { image, frames: [[0, 0, 0, 1]] } }), /^sprite.frames must/],
    [shaped({ polygon: [[0, 0], [1, 1]] }), /^polygon/],
    [shaped({ mask: mask(2 ** 32 + 1, 1, 1) }), /^mask.width must/],
    [shaped({ mask: mask(2, 2, 5) }), /^mask.data must/],
    [add({ controller: { airJumps: 1.5 } }), /^controller.airJumps must be a whole/],
    [add({ controller: { wallJump: [-1, 1] } }), /^controller.wallJump must/],
    [add({ surfaceSpeed: 2e6 }), /^surfaceSpeed must/],
    [add({ friction: -1 }), /^friction must/],
    [add({ ladder: 1 }), /^ladder must/],
    [add({ parent: new World().add({ circle: 1, at: [0, 0] }) }), /^parent must/],
    [add({ pick: 'pixels' }), /^pick must be 'sprite' or a shape/],
    [add({ look: { alpha: 2 } }), /^look.alpha must/],
    [add({ data: { when: new Date() } }), /^data must be JSON/],
    [() => (hero.controller = { maxFall: -1 }), /^controller.maxFall must/],
    [() => hero.drive({ run: 1, climb: 2 }), /^climb must/],
    [() => hero.launch(1, 1, -1), /^seconds must/],
    [() => hero.moveTo(1, 1), /kinematic/],
    [() => world.query(area, { only: ['coins'] }), /not "coins"/],
    [() => (hero.x = NaN), /^x must/],
    [() => (hero.vy = 2e6), /^vy must/],
    [() => (hero.gravityScale = 1e30), /^gravityScale must/],
    [() => hero.drive({ run: 2 }), /run must/],
    [() => hero.carve(0, 0, 1), /mask/],
    [() => hero.on('collide', () => {}), /^type must be one of collisionstart/],
    [() => ground.drive({}), /controller/],
    [() => ground.carve(0, 0, -1), /radius must/],
    [() => (ground.kind = 'dynamic'), /box or a circle/],
    [() => world.step(1.5), /^ticks must/],
    [() => world.pick('1', 0), /^x must/],
    [() => world.query({ ...area, top: NaN }), /^area.top must/],
    [() => world.raycast([0, 0], [0, 2e6]), /^to must/],
    [() => (world.pointer = [2e6, 0]), /^pointer must/],
  ]) {
    assert.throws(mistake, (error) => (assert.match(error.message, message), true), `${message}`);
  }
  assert.equal(world.hash(), hash);
  assert.equal(world.add({ circle: 1, at: [0, 0] }).id, 2);
});

test('random calls either work or are refused cleanly', (t) => {
  const reported = t.mock.method(console, 'error', () => {});
  let seed = 1;
  const choose = (list) => list[Math.floor(((seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff) * list.length)];
  const junk = [NaN, Infinity, -1, 0, 1e-300, 1e6, -1e6, 1e6 + 1, 2 ** 32, '', '1', '__proto__', null, undefined, true, 1n, Symbol('s'), {}, [], [0], () => {}];
  const maybe = (good) => (choose([0, 0, 0, 0, 0, 0, 0, 1]) ? choose(junk) : good);
  const size = () => maybe(choose([1, 8, 30]));
  const point = () => maybe([size(), size()]);
  const shape = () => choose([{ box: point() }, { circle: size() }, { polygon: maybe([point(), point(), point()]) }, { mask: maybe({ ...mask(8, 8, 64), width: maybe(8) }) }]);
  const values = {
    kind: () => maybe(choose(['static', 'kinematic', 'dynamic'])),
    channel: () => maybe(choose(['default', 'terrain'])),
    gravityScale: size,
    layer: size,
    color: () => maybe('red'),
    sprite: () => maybe({ image: maybe(image), frames: maybe([[0, 0, size(), 8], maybe([0, 0, 4, 4])]), fps: size() }),
    flipX: () => maybe(true),
    look: () => maybe({ scale: size(), angle: size(), offset: point() }),
    controller: () => maybe({ jumpHeight: size(), wallJump: point(), airJumps: size() }),
  };
  const some = (makers) => (([key, make]) => ({ [key]: make() }))(choose(Object.entries(makers)));
  const outcomes = { worked: 0, refused: 0 };

  for (let round = 0; round < 100; round++) {
    const { world, hero, ground } = scene();
    const bodies = [hero, ground];
    const snapshots = [world.snapshot()];
    world.on('collisionstart', ({ other }) => choose([true, false]) && other.remove());
    world.on('collisionend', ({ body, other }) => assert.ok(body.id < other.id));
    const extras = { velocity: point, bounce: () => maybe(0.5), oneWay: values.flipX, pushable: values.flipX, surfaceSpeed: size, friction: size };
    const rare = { ladder: values.flipX, parent: () => maybe(choose(bodies)), pick: () => maybe(choose(['sprite', shape()])), data: size };
    const calls = [
      () => bodies.push(world.add(maybe({ at: point(), ...shape(), ...some(values), ...some(extras) }))),
      () => bodies.push(world.add({ at: point(), sprite: values.sprite(), ...some(rare) })),
      () => choose(bodies)[choose(['launch', 'moveTo'])](size(), size(), size()),
      () => choose(bodies).fits(maybe(shape())),
      () => world.load(maybe(world.save())),
      () => Object.assign(choose(bodies), some({ ...values, x: size, y: size, vx: size, vy: size })),
      () => Object.assign(world, some({ pointer: point, pointerDown: () => maybe(choose([true, false])) })),
      () => choose(bodies).setShape(maybe(shape())),
      () => choose(bodies).drive(maybe({ run: maybe(1), jump: maybe(true) })),
      () => choose(bodies).carve(size(), size(), size()),
      () => choose(bodies).contacts(),
      () => choose(bodies).remove(),
      () => world.declareChannels(maybe({ default: maybe({ '*': maybe('overlap') }) })),
      () => world.step(choose([1, 1, 2, -1, NaN, '1'])),
      () => world.pick(size(), size()),
      () => world.query(maybe({ ...area, right: size() }), values.channel()),
      () => world.raycast(point(), point(), values.channel()),
      () => snapshots.push(world.snapshot()),
      () => world.restore(maybe(choose(snapshots))),
    ];
    for (let i = 0; i < 100; i++) {
      const [call, hash] = [choose(calls), world.hash()];
      try {
        call();
        outcomes.worked++;
      } catch (error) {
        assert.match(error.message, / must be /, `${call}`);
        assert.equal(world.hash(), hash, `${call}`);
        outcomes.refused++;
      }
    }
    world.destroy();
  }
  assert.ok(outcomes.worked > 3000 && outcomes.refused > 1000, JSON.stringify(outcomes));
  assert.deepEqual(reported.mock.calls, []);
});
