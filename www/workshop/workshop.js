// The workshop page. It uses only the package's public API.
import { Stage, World, init } from 'footlight';
import { controlCamera } from './camera.js';
import { byId, element } from './dom.js';
import { listEvents } from './event-list.js';
import { COLORS, HEIGHT, WIDTH, paintBackdrop } from './look.js';
import { Rig } from './rig.js';
import { basics } from './scenes/basics.js';
import { bounce, pushedRows, stacks } from './scenes/bodies.js';
import { controller } from './scenes/controller.js';
import { carving, rolling, slopes, tiles } from './scenes/ground.js';
import { looks } from './scenes/looks.js';
import { acrobat, conveyors, fromAbove } from './scenes/moves.js';
import { crushers, lifts, oneWay } from './scenes/platforms.js';
import { queries, snapshots, triggers } from './scenes/sensing.js';

const SCENES = [
  basics, controller, acrobat, oneWay, lifts, conveyors, crushers,
  stacks, pushedRows, bounce, fromAbove,
  slopes, rolling, carving, tiles,
  looks, triggers, queries, snapshots,
];

/** @param {Error} error */
function showFailure(error) {
  byId('title').textContent = 'This could not be shown';
  byId('about').textContent = error.message;
  throw error;
}

await init().catch(showFailure);

const stage = new Stage({
  parent: byId('view'),
  world: new World(),
  width: WIDTH,
  height: HEIGHT,
  background: COLORS.backdrop,
  pixelArt: true,
});
stage.on('drawbackground', ({ context }) => paintBackdrop(context));
stage.on('draw', () => {
  byId('tick').textContent = `tick ${stage.world.tick}`;
  stage.canvas.style.cursor = stage.world.hovered ? 'pointer' : '';
});

const outlines = /** @type {HTMLInputElement} */ (byId('outlines'));
/** @type {Rig | undefined} */
let rig;
const resetCamera = controlCamera(byId('camera'), stage, () => !rig?.takesPresses);

const links = SCENES.map(({ name, title }) => element('a', { href: `#${name}` }, title));
byId('scenes').append(...links);

async function showScene() {
  const scene = SCENES.find(({ name }) => location.hash === `#${name}`) ?? basics;
  const previous = rig;
  rig = new Rig(stage, scene);
  stage.world = rig.world;
  previous?.strike();

  if (scene !== previous?.scene) stage.debug = outlines.checked = scene.outlines ?? false;
  links.forEach((link, i) => (link.ariaCurrent = SCENES[i] === scene ? 'page' : null));
  byId('title').textContent = stage.canvas.ariaLabel = scene.title;
  byId('about').textContent = scene.about;
  listEvents(byId('events'), rig);
  await scene.build(rig);
  resetCamera();
}

let paused = false;
/** @param {boolean} value */
function setPaused(value) {
  paused = value;
  byId('pause').textContent = paused ? 'Resume' : 'Pause';
  if (paused) stage.pause();
  else stage.resume();
}

outlines.onchange = () => {
  stage.debug = outlines.checked;
  stage.render();
};
byId('pause').onclick = () => setPaused(!paused);

function step() {
  setPaused(true);
  rig?.step();
  stage.render();
}
byId('step').onclick = step;

// A paused stage hears no pointer, so a click is handed to the world here, with the one tick that shows it.
stage.canvas.addEventListener('click', ({ clientX, clientY }) => {
  if (!paused) return;
  const { world } = stage;
  world.pointer = stage.camera.toWorld(clientX, clientY);
  world.pointerDown = true;
  world.pointerDown = false;
  step();
  world.pointer = null;
});

const restart = () => showScene().catch(showFailure);
byId('reset').onclick = restart;
addEventListener('hashchange', restart);
await restart();
