import * as Phaser from 'phaser';
import { createPairDiff } from './shared/pair-diff.js';
import { bootDrawScene, bootScene } from './shared/phaser-scene.js';
import { pickRanks } from './shared/pick-order.js';

const { Circle, Rectangle } = Phaser.Geom;

/**
 * Zones are Phaser's lightest game objects; they stay off the display list.
 * @param {Phaser.Scene} scene
 * @param {Shape} shape
 * @param {number} id
 */
function createZone(scene, { x, y, w, h }, id) {
  return Object.assign(new Phaser.GameObjects.Zone(scene, x, y, w, h), { id });
}

/** @param {Phaser.Types.Physics.Arcade.ArcadeWorldConfig} arcade */
const bootArcade = (arcade) => bootScene({ physics: { default: 'arcade', arcade } });

/** @type {CrowdAdapter} */
export async function crowd({ bodies, masks }) {
  const scene = await bootArcade({});
  const group = scene.physics.add.group();
  bodies.forEach((spec, id) => {
    const zone = createZone(scene, spec, id);
    group.add(zone);
    if (spec.circle) zone.body.setCircle(spec.w / 2);
    zone.body.setVelocity(spec.vx, spec.vy).setAllowRotation(false);
    zone.body.setCollisionCategory(1 << spec.channel);
    zone.body.collisionMask = masks[spec.channel];
  });
  const diff = createPairDiff(bodies.length);
  // A lone group takes the tree-backed path; returning false skips the separation maths.
  scene.physics.add.overlap(group, undefined, null, (a, b) => {
    diff.add(a.id, b.id);
    return false;
  });
  return {
    tick(begin, end) {
      scene.physics.world.singleStep();
      diff.flush(begin, end);
    },
  };
}

/** @type {RainAdapter} */
export async function rain({ bodies, solids, gravity, restitution }) {
  const scene = await bootArcade({ gravity: { y: gravity }, useTree: false });
  const platforms = scene.physics.add.staticGroup();
  solids.forEach((spec, id) => platforms.add(createZone(scene, spec, id)));
  const group = scene.physics.add.group();
  const zones = bodies.map((spec, id) => {
    const zone = createZone(scene, spec, id);
    group.add(zone);
    zone.body.setVelocity(spec.vx, spec.vy).setBounce(restitution, restitution).setAllowRotation(false);
    return zone;
  });
  scene.physics.add.collider(group, platforms);
  return {
    tick(centres) {
      scene.physics.world.singleStep();
      for (let id = 0; id < zones.length; id++) {
        centres[2 * id] = zones[id].x;
        centres[2 * id + 1] = zones[id].y;
      }
    },
  };
}

/** @type {LevelAdapter} */
export async function level(spec) {
  const { gravity, runSpeed, jumpHeight, tiles, tileSize } = spec;
  const scene = await bootArcade({ gravity: { y: gravity } });
  const map = scene.make.tilemap({ data: tiles, tileWidth: tileSize, tileHeight: tileSize });
  const ground = map.createLayer(0, map.addTilesetImage('tiles', '__DEFAULT', tileSize, tileSize)).setCollision(1);
  const [walkerGroup, crateGroup] = [scene.physics.add.group(), scene.physics.add.group({ dragX: 2000 })];
  const platformGroup = scene.physics.add.group({ allowGravity: false, immovable: true, frictionX: 1 });
  const bulletGroup = scene.physics.add.group({ allowGravity: false });
  const addTo = (group) => (shape, id) => {
    const zone = createZone(scene, shape, id);
    group.add(zone);
    zone.body.setVelocityX(shape.vx ?? 0).setAllowRotation(false);
    return zone;
  };
  const walkers = spec.walkers.map(addTo(walkerGroup));
  const zones = [...walkers, ...spec.crates.map(addTo(crateGroup))];
  const platforms = spec.platforms.map(addTo(platformGroup));
  const held = walkers.map(() => ({ run: 0, jump: false, pressed: false }));
  const bullets = [];
  let onHit;
  // Of two groups, the first is gone through and the second is looked up in the tree.
  for (const group of [walkerGroup, crateGroup]) {
    scene.physics.add.collider(platformGroup, group);
    scene.physics.add.collider(crateGroup, group);
    scene.physics.add.collider(group, ground);
  }
  scene.physics.add.overlap(bulletGroup, walkerGroup, ({ id }) => onHit(id));
  scene.physics.add.collider(bulletGroup, ground, ({ id }) => onHit(id));
  const jumpSpeed = Math.sqrt(2 * gravity * jumpHeight);
  return {
    drive: (id, run, jump) => (held[id] = { run, jump, pressed: jump && !held[id].jump }),
    steerPlatforms: (speed) => platforms.forEach(({ body }) => body.setVelocityX(speed)),
    fire: (id) => (bullets[id] = addTo(bulletGroup)(spec.bullets[id], id)),
    remove: (id) => bullets[id].destroy(),
    tick(centres, hit) {
      for (let id = 0; id < walkers.length; id++) {
        const [{ body }, input] = [walkers[id], held[id]];
        body.velocity.x = input.run * runSpeed;
        if (input.pressed && (body.blocked.down || body.touching.down)) body.velocity.y = -jumpSpeed;
        input.pressed = false;
      }
      onHit = hit;
      scene.physics.world.singleStep();
      for (let id = 0; id < zones.length; id++) {
        centres[2 * id] = zones[id].x;
        centres[2 * id + 1] = zones[id].y;
      }
    },
  };
}

/** @type {PickAdapter} */
export async function pick({ shapes }) {
  const scene = await bootScene({});
  const ranks = pickRanks(shapes);
  const zones = shapes.map((spec, id) => {
    const zone = createZone(scene, spec, id);
    const radius = spec.w / 2;
    // What setInteractive() stores, without its quadratic bookkeeping at setup.
    zone.input = spec.circle
      ? Phaser.Input.CreateInteractiveObject(zone, new Circle(radius, radius, radius), Circle.Contains)
      : Phaser.Input.CreateInteractiveObject(zone, new Rectangle(0, 0, spec.w, spec.h), Rectangle.Contains);
    return zone;
  });
  const { manager, activePointer } = scene.input;
  const camera = scene.cameras.main;
  camera.preRender();
  return {
    pick(x, y) {
      activePointer.position.set(x, y);
      let best = -1;
      for (const { id } of manager.hitTest(activePointer, zones, camera)) {
        if (best < 0 || ranks[id] > ranks[best]) best = id;
      }
      return best;
    },
  };
}

/** @type {DrawAdapter} */
export async function draw(spec, canvas, atlas) {
  const { width, height, sprites } = spec;
  const scene = await bootDrawScene(spec, canvas, atlas);
  const images = sprites.map(({ left, top, frame }) => scene.add.image(left, top, 'atlas', frame).setOrigin(0));
  let time = 0;
  return {
    tick() {
      images.forEach((image, id) => {
        image.x = (image.x + sprites[id].dx + width) % width;
        image.y = (image.y + sprites[id].dy + height) % height;
        image.depth = image.y * images.length + id;
      });
      scene.game.step((time += 1000 / 60), 1000 / 60);
    },
  };
}
