import { World } from 'footlight';

/**
 * A scene places shapes by their centres, and Footlight by their feet.
 * @param {Shape} shape
 * @returns {import('footlight').BodyOptions}
 */
export function bodyOf({ circle, x, y, w, h }) {
  return circle ? { circle: w / 2, at: [x, y + h / 2] } : { box: [w, h], at: [x, y + h / 2] };
}

/** @param {number[]} masks */
function channelsOf(masks) {
  /** @type {(mask: number) => Record<string, import('footlight').ChannelResponse>} */
  const profile = (mask) => Object.fromEntries(masks.map((_, i) => [`c${i}`, mask & (1 << i) ? 'overlap' : 'ignore']));
  return Object.fromEntries(masks.map((mask, i) => [`c${i}`, profile(mask)]));
}

/** @param {Crowd} scene */
export function crowdWorld({ bodies, masks }) {
  const world = new World({ channels: channelsOf(masks) });
  for (const body of bodies) {
    world.add({ ...bodyOf(body), kind: 'kinematic', channel: `c${body.channel}`, velocity: [body.vx, body.vy] });
  }
  return world;
}

/** @param {Rain} scene */
export function rainWorld({ bodies, solids, gravity, restitution }) {
  const world = new World({ gravity, channels: { drop: { drop: 'ignore' } } });
  for (const body of bodies) {
    world.add({ ...bodyOf(body), channel: 'drop', velocity: [body.vx, body.vy], bounce: restitution });
  }
  for (const solid of solids) world.add({ ...bodyOf(solid), kind: 'static' });
  return world;
}

/**
 * @param {Pile} scene
 * @param {boolean} pushable
 */
export function pileWorld({ bodies, solids, gravity }, pushable) {
  const world = new World({ gravity });
  for (const body of bodies) world.add({ ...bodyOf(body), velocity: [body.vx, body.vy], pushable });
  for (const solid of solids) world.add({ ...bodyOf(solid), kind: 'static' });
  return world;
}

/**
 * A tick that writes the centres of `bodies`, which were the first to be added to the world.
 * @param {World} world
 * @param {Shape[]} bodies
 * @returns {(centres: Float64Array) => void}
 */
export function stepAndRead(world, bodies) {
  const halfHeights = Float64Array.from(bodies, ({ h }) => h / 2);
  return (centres) => {
    world.step();
    const positions = world.positions();
    for (let id = 0; id < halfHeights.length; id++) {
      centres[2 * id] = positions[3 * id + 1];
      centres[2 * id + 1] = positions[3 * id + 2] - halfHeights[id];
    }
  };
}
