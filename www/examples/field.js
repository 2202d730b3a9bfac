import { Stage, World, init } from 'footlight';

/** @import { Body, Point, Sprite } from 'footlight' */

const [width, height] = [400, 240];
const images = ['meadow', 'monsters', 'hero'].map((name) => Object.assign(new Image(), { src: `art/${name}.png` }));
await Promise.all([init(), ...images.map((image) => image.decode())]);
const [meadow, sheet, heroSheet] = images;

/** Frames that lie side by side. @type {(image: CanvasImageSource, at: Point, size: number, count: number, fps: number) => Sprite} */
const strip = (image, [x, y], size, count, fps) => ({
  image,
  fps,
  frames: Array.from({ length: count }, (_, i) => [x + size * i, y, size, size]),
});
const MONSTERS = [strip(sheet, [0, 0], 48, 2, 3), strip(sheet, [96, 0], 48, 2, 2), strip(sheet, [0, 48], 48, 2, 4)];
const [STAND, WALK] = [strip(heroSheet, [0, 0], 16, 2, 2), strip(heroSheet, [32, 0], 16, 2, 10)];
const SPARK = { ...strip(sheet, [0, 96], 24, 4, 16), loop: false };
/** @type {Sprite} */
const TREE = { image: sheet, frames: [[96, 48, 56, 72]] };

// The sheet's outlines: the sheet a pixel to each side, in one colour, less the sheet itself.
const outlines = Object.assign(document.createElement('canvas'), { width: sheet.width, height: sheet.height });
const pen = /** @type {CanvasRenderingContext2D} */ (outlines.getContext('2d'));
for (const [x, y] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) pen.drawImage(sheet, x, y);
Object.assign(pen, { globalCompositeOperation: 'source-in', fillStyle: '#ffd27a' }).fillRect(0, 0, sheet.width, sheet.height);
Object.assign(pen, { globalCompositeOperation: 'destination-out' }).drawImage(sheet, 0, 0);

export const world = new World({ topDown: true, channels: { hero: { pointer: 'ignore' }, monster: {}, effect: { '*': 'ignore' } } });
// Each collider is a small circle at the feet, while the pointer hits the picture.
for (const [x, y] of [[44, 92], [352, 84], [326, 226]]) world.add({ circle: 5, at: [x, y], kind: 'static', sprite: TREE, pick: 'sprite' });
export const hero = world.add({ circle: 5, at: [70, 190], channel: 'hero', controller: { runSpeed: 95 }, look: { scale: 2 } });
export const monsters = Array.from({ length: 11 }, (_, i) =>
  world.add({
    circle: 6,
    at: [215 + 26 * Math.sqrt(i) * Math.cos(2.4 * i), 135 + 17 * Math.sqrt(i) * Math.sin(2.4 * i)],
    channel: 'monster',
    sprite: MONSTERS[i % 3],
    pick: 'sprite',
    pushable: true,
    controller: { runSpeed: 9, acceleration: 600 },
    data: { life: 3, struckAt: -99 },
  }),
);

const stage = new Stage({ parent: document.querySelector('main') ?? document.body, world, width, height, pixelArt: true });
const isAlive = (/** @type {Body} */ body) => body.channel === 'monster';

/** Where he is going: a monster, or a point on the ground. @type {{ monster: Body | null, x: number, y: number } | null} */
let goal = null;
stage.on('click', ({ body, x, y }) => (goal = { monster: body && isAlive(body) ? body : null, x, y }));

/** Drives a body toward a point, and gives how far that is. @type {(body: Body, to: { x: number, y: number }) => number} */
function approach(body, { x, y }) {
  const distance = Math.hypot(x - body.x, y - body.y);
  const pace = Math.max(distance, 8);
  body.drive({ run: (x - body.x) / pace, climb: (y - body.y) / pace });
  if (Math.abs(x - body.x) > 2) body.flipX = x < body.x;
  return distance;
}

/** @param {Body} monster */
function strike(monster) {
  const angle = Math.atan2(monster.y - hero.y, monster.x - hero.x);
  monster.launch(130 * Math.cos(angle), 130 * Math.sin(angle), 0.05);
  monster.data.struckAt = world.tick;
  if (--monster.data.life === 0) monster.channel = 'effect';
  const spark = world.add({ sprite: SPARK, parent: monster, at: [0, -6], channel: 'effect', layer: 1, look: { scale: 1.5 } });
  spark.on('animationend', () => spark.remove());
  stage.camera.shake(2, 0.15);
}

stage.on('update', ({ tick }) => {
  hero.drive({});
  if (goal && approach(hero, goal.monster ?? goal) < (goal.monster ? 26 : 1)) {
    if (goal.monster) strike(goal.monster);
    goal = null;
  }
  hero.sprite = goal ? WALK : STAND;

  for (const monster of monsters.filter(({ removed }) => !removed)) {
    // Each ambles round the middle of the field, on a ring of its own.
    const turn = 2.4 * monster.id + tick / 400;
    approach(monster, { x: 215 + 7 * monster.id * Math.cos(turn), y: 135 + 4 * monster.id * Math.sin(turn) });
    const pain = Math.max(0, 1 - (tick - monster.data.struckAt) / 20);
    const alpha = isAlive(monster) ? 1 : pain;
    monster.look = { alpha, tint: pain ? `rgb(255 255 255 / ${pain})` : undefined, angle: 0.25 * pain * Math.sin(9 * pain) };
    if (alpha === 0) monster.remove();
  }
});

stage.on('drawbackground', ({ context }) => {
  context.drawImage(meadow, -4, -4, width + 8, height + 8);
  Object.assign(context, { fillStyle: '#120d1f55', strokeStyle: '#ffd27a' });
  for (const body of world.query({ left: 0, top: 0, right: width, bottom: height }, { only: ['default', 'hero', 'monster'] })) {
    context.beginPath();
    context.ellipse(...stage.drawnAt(body), 12, 4, 0, 0, 2 * Math.PI);
    context.fill();
  }
  if (!goal || goal.monster) return;
  context.beginPath();
  context.ellipse(goal.x, goal.y, 7, 3, 0, 0, 2 * Math.PI);
  context.stroke();
});

stage.on('draw', ({ context }) => {
  const monster = world.hovered && isAlive(world.hovered) ? world.hovered : null;
  stage.canvas.style.cursor = monster ? 'pointer' : '';
  if (!monster?.sprite?.frames) return;
  context.translate(...stage.drawnAt(monster));
  context.fillStyle = '#e5484d';
  for (let i = 0; i < monster.data.life; i++) context.fillRect(6 * i - 8, 4, 4, 3);
  context.rotate(monster.look.angle ?? 0);
  context.scale(monster.flipX ? -1 : 1, 1);
  context.drawImage(outlines, ...monster.sprite.frames[monster.frame], -24, -48, 48, 48);
});

stage.on('drawhud', ({ context }) => {
  const left = monsters.filter(isAlive).length;
  Object.assign(context, { font: 'bold 12px Georgia, serif', fillStyle: '#ffd27a', textAlign: 'center' });
  context.fillText(left ? `${left} to go` : 'The field is yours', width / 2, 18);
});
