// The first standard gamepad, latched for each tick as the keys are.
import * as check from './check.js';

export class Pad {
  #axes = [0, 0, 0, 0];
  /** @type {boolean[]} */
  #down = [];
  /** @type {boolean[]} */
  #wasDown = [];

  /** What a program sees of it. */
  face;

  constructor() {
    const axes = () => this.#axes;
    const isDown = (/** @type {number} */ button) => this.#down[check.integer('button', button, 0, 255)] ?? false;
    this.face = Object.freeze({
      get axes() {
        return axes();
      },
      isDown,
      wasPressed: (/** @type {number} */ button) => isDown(button) && !this.#wasDown[button],
    });
    this.poll();
  }

  poll() {
    let pad;
    try {
      pad = navigator.getGamepads().find((pad) => pad?.mapping === 'standard');
    } catch {
      // A frame may be denied pads, and a page without HTTPS may lack them.
    }
    this.#axes = [...(pad?.axes ?? [0, 0, 0, 0])];
    this.#wasDown = this.#down;
    this.#down = pad?.buttons.map(({ pressed }) => pressed) ?? [];
  }
}
