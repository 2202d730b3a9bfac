// What a scene is built with: a new world on the stage, named bodies, and the controls under the view.
import { World } from 'footlight';
import { showChannels } from './channel-table.js';
import { byId, element, slider } from './dom.js';
import { STANDING, driveHero } from './hero.js';
import { COLORS, CRATE, HEIGHT, WIDTH, paintLabel } from './look.js';
import { Sparks } from './sparks.js';

/** @import { Body, BodyOptions, Point, Stage, StageEvents } from 'footlight' */

/**
 * @typedef {object} Scene
 * @property {string} name Its address, after the #.
 * @property {string} title
 * @property {string} about
 * @property {import('./channel-table.js').Profiles} channels All but `terrain`.
 * @property {boolean} [outlines] Whether it opens with them on.
 * @property {boolean} [topDown]
 * @property {boolean} [upClimbs] Whether Up and Down climb, where otherwise they jump and drop.
 * @property {(rig: Rig) => void | Promise<void>} build
 */

/** The top of the floor in most scenes. */
export const FLOOR = 440;

export class Rig {
  #stage;
  /** @type {WeakMap<Body, string>} */
  #names = new WeakMap();
  /** @type {import('footlight').Unsubscribe[]} */
  #subscriptions = [];
  /** @type {(() => void)[]} */
  #updates = [];

  sparks = new Sparks();
  /** Whether the scene has its own use for the pointer's button. */
  takesPresses = false;
  /** Whether another scene has taken its place. */
  struck = false;

  /**
   * @param {Stage} stage
   * @param {Scene} scene
   */
  constructor(stage, scene) {
    this.#stage = stage;
    this.scene = scene;
    this.keys = stage.keys;
    /** As the table shows and changes them. @type {Scene['channels']} */
    this.channels = { ...scene.channels, terrain: { pointer: 'ignore' } };
    this.world = new World({ channels: this.channels, topDown: scene.topDown });
    this.showChannels(this.channels);

    this.world.on('pointerenter', ({ x, y }) => this.sparks.add([x, y], COLORS.lamp, 16));
    this.world.on('click', ({ body, x, y }) => body && this.sparks.add([x, y], COLORS.paper, 34));
    this.on('update', () => this.#update());
    this.eachTick(() => this.sparks.tick());
    this.on('draw', ({ context }) => this.sparks.paint(context));
    byId('controls').replaceChildren();
    byId('keys-hint').hidden = true;
    this.say('');
  }

  /** @param {Scene['channels']} channels What the world now has. */
  showChannels(channels) {
    this.channels = structuredClone(channels);
    showChannels(byId('channels'), this.world, this.channels);
  }

  /** Takes the scene down. */
  strike() {
    this.struck = true;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.world.destroy();
  }

  /**
   * Listens to the stage for as long as the scene is up.
   * @template {keyof StageEvents} Type
   * @param {Type} type
   * @param {(event: StageEvents[Type]) => void} listener
   */
  on(type, listener) {
    if (type === 'pointerdown') this.takesPresses = true;
    this.#subscriptions.push(this.#stage.on(type, listener));
  }

  /** @param {() => void} update Runs before each tick. */
  eachTick(update) {
    this.#updates.push(update);
  }

  #update() {
    for (const update of this.#updates) update();
  }

  /** One tick, while the stage is paused. */
  step() {
    this.#update();
    this.world.step();
  }

  /** @param {Body | null} body */
  nameOf(body) {
    return body ? (this.#names.get(body) ?? body.channel) : 'nothing';
  }

  /**
   * @param {string} name
   * @param {BodyOptions} options
   */
  add(name, options) {
    const body = this.world.add(options);
    this.#names.set(body, name);
    return body;
  }

  /**
   * @param {string} name
   * @param {[left: number, top: number, right: number, bottom: number]} edges
   * @param {Partial<BodyOptions>} [options]
   */
  platform(name, [left, top, right, bottom], options) {
    return this.add(name, {
      box: [right - left, bottom - top],
      at: [(left + right) / 2, bottom],
      kind: 'static',
      channel: 'terrain',
      color: COLORS.platform,
      ...options,
    });
  }

  /**
   * Ground in the shape of a polygon, whose points are in the world's coordinates.
   * @param {string} name
   * @param {Point[]} polygon
   * @param {Partial<BodyOptions>} [options]
   */
  slope(name, polygon, options) {
    const [xs, ys] = [polygon.map(([x]) => x), polygon.map(([, y]) => y)];
    /** @type {Point} */
    const at = [(Math.min(...xs) + Math.max(...xs)) / 2, Math.max(...ys)];
    return this.add(name, { polygon, at, kind: 'static', channel: 'terrain', color: COLORS.platform, ...options });
  }

  /** Unseen walls, just outside the view. */
  walls() {
    this.platform('wall', [-40, -HEIGHT, -2, HEIGHT], { color: undefined });
    this.platform('wall', [WIDTH + 2, -HEIGHT, WIDTH + 40, HEIGHT], { color: undefined });
  }

  room() {
    this.platform('floor', [0, FLOOR, WIDTH, HEIGHT]);
    this.walls();
  }

  /**
   * @param {Point} at
   * @param {Partial<BodyOptions>} [options]
   */
  crate(at, options) {
    return this.add('crate', { sprite: CRATE, at, channel: 'prop', ...options });
  }

  /**
   * A hero who follows the keys, and starts again if he is crushed or falls out of the scene.
   * @param {Point} at
   * @param {Partial<BodyOptions>} [options]
   */
  hero(at, options = { box: [24, 48] }) {
    const hero = this.add('hero', { sprite: STANDING, at, channel: 'hero', controller: {}, ...options });
    const restart = () => Object.assign(hero, { x: at[0], y: at[1], vx: 0, vy: 0 });
    hero.on('crush', ({ body }) => body === hero && restart());
    this.eachTick(() => {
      if (hero.removed) return;
      if (hero.y > 2 * HEIGHT) restart();
      driveHero(hero, this.keys, this.scene);
    });
    byId('keys-hint').hidden = false;
    return hero;
  }

  /**
   * Writes on the backdrop.
   * @param {string} text
   * @param {Point} at
   */
  label(text, at) {
    this.on('drawbackground', ({ context }) => paintLabel(context, text, at));
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  button(label, action) {
    const onclick = () => {
      action();
      this.#stage.render();
    };
    byId('controls').append(element('button', { type: 'button', onclick }, label));
  }

  /**
   * @param {import('./dom.js').Range} range
   * @param {(value: number) => void} onChange
   */
  slider(range, onChange) {
    byId('controls').append(slider(range, onChange).node);
  }

  /** @param {string} text Shown under the controls. */
  say(text) {
    const readout = byId('readout');
    if (readout.textContent !== text) readout.textContent = text;
  }
}
