import { Stage, World, init } from 'footlight';

const [width, height] = [640, 360];

// One RGBA buffer serves as both the picture of the ground and its collider.
const pixels = new ImageData(width, height);
for (let x = 0; x < width; x++) {
  const surface = Math.round(170 + 30 * Math.sin(x / 80) + 8 * Math.sin(x / 31));
  for (let y = surface; y < height; y++) {
    const soil = Math.floor((y - surface) / 34) % 2 ? [150, 107, 76] : [185, 138, 98];
    pixels.data.set([...(y < surface + 6 ? [143, 227, 224] : soil), 255], 4 * (y * width + x));
  }
}

await init();
const world = new World();
const ground = world.add({
  mask: { width, height, data: pixels.data },
  sprite: { image: await createImageBitmap(pixels) },
  at: [width / 2, height],
  kind: 'static',
  channel: 'terrain',
});
const hero = world.add({ box: [16, 30], at: [120, 60], controller: {}, color: '#ffd27a' });
const ball = world.add({ circle: 10, at: [400, 60], pushable: true, color: '#ff7a2e' });

const stage = new Stage({ parent: document.body, world, width, height, background: '#241b3d' });
stage.canvas.focus({ preventScroll: true });
stage.on('pointerdown', ({ x, y }) => ground.carve(x, y, 22));
stage.on('update', () => {
  if (world.pointerDown && world.pointer) ground.carve(...world.pointer, 22);

  const run = Number(stage.keys.isDown('ArrowRight')) - Number(stage.keys.isDown('ArrowLeft'));
  hero.drive({ run, jump: stage.keys.isDown('Space') });
  for (const body of [hero, ball]) {
    if (body.y > 2 * height) Object.assign(body, { x: width / 2, y: 0, vx: 0, vy: 0 });
  }
});
