// Footlight, with every body of the pile `pushable`.
import { init } from 'footlight';
import { pileWorld, stepAndRead } from './shared/footlight-worlds.js';

/** @type {PileAdapter} */
export async function pile(scene) {
  await init();
  return { tick: stepAndRead(pileWorld(scene, true), scene.bodies) };
}
