import type { Point } from '../footlight.js';
import type { Thing } from '../tiled.js';

/** A layer of the plan, and in it a piece or a cell. */
export type Placed = Thing & { place: [layer: number, index: number] };

/** What `loadLevel` prepares for `world.addLevel`, as a level's `plan`. */
export interface Plan {
  /** From Rust's `Level::to_bytes`. */
  bytes: Uint8Array;
  /** Empty where there is no canvas to bake them on. */
  pictures: ImageBitmap[];
  /** For each layer, its grid. */
  grids: ({ origin: Point; columns: number; cells: Uint16Array } | null)[];
  /** Each tile of each layer, as it would be in a cell at 0, 0, and whether `spawn` sees it unasked. */
  tiles: [tile: Placed, offered: boolean][];
}
