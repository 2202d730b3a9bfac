import { Stage, World, init } from 'footlight';

/** @typedef {{ run: number, jump: boolean }} Input */
/** @typedef {{ tick: number, input: Input } | { save: Uint8Array }} Message */

const [width, height, floor] = [240, 180, 160];
const IDLE = { run: 0, jump: false };
const KEYS = [['KeyA', 'KeyW', 'KeyD'], ['ArrowLeft', 'ArrowUp', 'ArrowRight']];
const [button, delay, verdict] = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('button, input, output')]);
const images = ['sky', 'hills', 'tiles', 'hero'].map((name) => Object.assign(new Image(), { src: `art/${name}.png` }));
await Promise.all([init(), ...images.map((image) => image.decode())]);
const [sky, hills, tiles, image] = images;

/** The game. All that changes is in the world, the score too, so rewinding the world rewinds it all. */
function createGame() {
  const world = new World({ gravity: 700, channels: { player: { player: 'overlap' }, ball: { player: 'overlap' }, goal: { '*': 'overlap' } } });
  world.add({ box: [width, 20], at: [width / 2, floor + 20], kind: 'static' });
  for (const x of [-10, width + 10]) world.add({ box: [20, 9000], at: [x, floor], kind: 'static' });
  const goals = ['#ffd27a', '#c9a7f5'].map((color, i) => world.add({ box: [8, 44], at: [i * width, floor], kind: 'static', channel: 'goal', color }));
  const players = [0, 1].map((i) => world.add({
    box: [20, 28], at: [50 + 140 * i, floor], channel: 'player', controller: { runSpeed: 110, jumpHeight: 50 }, flipX: i === 1,
    sprite: { image, fps: 2, frames: [[0, 16 * i, 16, 16], [16, 16 * i, 16, 16]] }, look: { scale: 2 }, data: { goals: 0 },
  }));
  const ball = world.add({ circle: 7, at: [width / 2, 50], channel: 'ball', bounce: 0.8, gravityScale: 0.5, friction: 40, color: '#ff7a2e' });
  ball.on('collisionstart', ({ other }) => {
    if (players.includes(other)) ball.launch(8 * (ball.x - other.x), -170);
    if (!goals.includes(other)) return;
    players[1 - goals.indexOf(other)].data.goals++;
    Object.assign(ball, { x: width / 2, y: 50, vx: 0, vy: 0 });
  });

  /** @param {Input[]} inputs one for each player */
  function step(inputs) {
    players.forEach((player, i) => {
      player.drive(inputs[i]);
      if (inputs[i].run) player.flipX = inputs[i].run < 0;
    });
    world.step();
  }
  return { world, players, step };
}

/** One player's machine. It keeps the last state that both have agreed on, and guesses the rest anew in each tick. */
class Peer {
  game = createGame();
  agreed = this.game.world.snapshot();
  /** The agreed state's hash at recent ticks. @type {Map<number, string>} */
  hashes = new Map();
  /** By tick. @type {Map<number, Input>[]} */
  inputs = [new Map(), new Map()];
  lastHeard = IDLE;
  /** What is on its way here, in order. @type {{ due: number, message: Message }[]} */
  inbox = [];

  /** @param {number} me */
  constructor(me) {
    const { world, players } = this.game;
    this.me = me;
    this.playing = me === 0;
    // It is paused, since the peer steps the world, and this player's pointer is no part of the shared state.
    this.stage = new Stage({ parent: document.querySelector('main') ?? document.body, world, width, height, pixelArt: true });
    this.stage.pause();
    this.stage.on('drawbackground', ({ context }) => {
      context.drawImage(sky, -130, -30);
      context.drawImage(hills, 0, 40);
      for (let x = 0; x < width; x += 20) context.drawImage(tiles, 0, 0, 16, 16, x, floor, 20, 20);
    });
    this.stage.on('drawhud', ({ context }) => {
      context.fillStyle = '#120d1fcc';
      if (!this.playing) context.fillRect(0, 0, width, height);
      Object.assign(context, { font: 'bold 16px Georgia, serif', fillStyle: '#f3e6c8', textAlign: 'center' });
      context.fillText(this.playing ? players.map(({ data }) => data.goals).join(' : ') : 'Not joined yet', width / 2, 24);
    });
  }

  /** @param {Message} message */
  post(message) {
    this.inbox.push({ due: now + (delay.valueAsNumber * 60) / 1000, message });
  }

  /** @param {Message} message */
  receive(message) {
    if ('input' in message) return this.inputs[1 - this.me].set(message.tick, (this.lastHeard = message.input));
    this.game.world.load(message.save);
    this.agree();
    this.playing = true;
    // He stood still while the save was on its way.
    for (let tick = this.agreed.tick; tick < now; tick++) this.act(tick, IDLE);
  }

  /** @type {(tick: number, input: Input) => void} */
  act(tick, input) {
    this.inputs[this.me].set(tick, input);
    if (button.disabled) peers[1 - this.me].post({ tick, input });
    else this.inputs[1 - this.me].set(tick, IDLE);
  }

  agree() {
    this.agreed.free();
    this.agreed = this.game.world.snapshot();
  }

  tick() {
    while (this.inbox[0]?.due <= now) this.receive(this.inbox.splice(0, 1)[0].message);
    if (!this.playing) return;
    const [left, jump, right] = KEYS[this.me].map((code, third) =>
      peers.some(({ stage }) => stage.keys.isDown(code)) || this.stage.pointers.some(({ x }) => Math.floor((3 * x) / width) === third));
    this.act(now, { run: Number(right) - Number(left), jump });

    const { world, step } = this.game;
    const next = () => step(this.inputs.map((known) => known.get(world.tick) ?? this.lastHeard));
    world.restore(this.agreed);
    while (this.inputs.every((known) => known.has(world.tick))) {
      next();
      this.hashes.set(world.tick, world.hash());
      for (const record of [this.hashes, ...this.inputs]) record.delete(world.tick - 120);
    }
    this.agree();
    while (world.tick <= now) next();
  }
}

let now = 0;
export const peers = [new Peer(0), new Peer(1)];
const [host, guest] = peers;
host.stage.canvas.focus({ preventScroll: true });
button.onclick = () => {
  button.disabled = true;
  guest.post({ save: host.game.world.save() });
  guest.stage.canvas.focus({ preventScroll: true });
};

let clock = 0;
requestAnimationFrame(function frame(time) {
  requestAnimationFrame(frame);
  for (clock = Math.max(clock, time - 100); clock < time; clock += 1000 / 60, now++) peers.forEach((peer) => peer.tick());
  for (const { stage } of peers) stage.render();
  const tick = Math.min(host.agreed.tick, guest.agreed.tick);
  const same = host.hashes.get(tick) === guest.hashes.get(tick);
  verdict.value = `${delay.value} ms${guest.hashes.has(tick) ? `, ${same ? 'equal' : 'DIFFERENT'} at tick ${tick}` : ''}`;
});
