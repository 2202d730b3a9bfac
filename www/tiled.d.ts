import type { Point, Rect } from './footlight.js';

/** An object, or a tile with a class, properties or a role. */
export interface Thing {
  /** The id that Tiled gave the object; 0 for a tile. */
  id: number;
  name: string;
  /** Its own, or its template's, or its tile's. */
  class: string;
  /** The name of its layer. */
  layer: string;
  /** With rotation and layer offsets applied. */
  bounds: Rect;
  figure: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  /** Its outline in the world: one point for a point, four for a rectangle, 24 for an ellipse. */
  points: Point[];
  /** What a text object says; otherwise empty. */
  text: string;
  /** Its own, over its template's, over its tile's. A reference to an object is that object's `id`. */
  properties: Record<string, unknown>;
  /** What it is to a player, by its marks or by a guess. Your game gives it its effect. */
  role: 'end' | 'coin' | 'hazard' | 'ladder' | 'checkpoint' | 'enemy' | null;
  /** The box around its tile's collision shapes, or else its `bounds`. */
  hitbox: Rect;
  /** Whether it is ground, unless it becomes a body. */
  solid: boolean;
  /** Whether the level draws it. */
  visible: boolean;
}

/** Plain data, which `structuredClone` can copy. */
export interface Level {
  /** The map's size, or for an infinite map the box around what is in it. */
  bounds: Rect;
  tileWidth: number;
  tileHeight: number;
  /**
   * Every tile layer, hidden and grouped ones too. `x`, `y`, `width` and `height` are in tiles.
   * `gids` go row by row and keep their flip bits; 0 is empty. Changing them changes no ground or picture.
   */
  tileLayers: { name: string; x: number; y: number; width: number; height: number; gids: Uint32Array }[];
  /** Every object of every object layer. */
  objects: Thing[];
  /** The map's own properties. */
  properties: Record<string, unknown>;
  /** Where the hero's feet start; null if there is no ground. */
  start: Point | null;
  /** Each guess that was made, and each feature that was left out. */
  warnings: string[];
  /** The ground and pictures, ready for `world.addLevel`. Its layout may change with any release. */
  readonly plan: unknown;
}

/**
 * Reads a Tiled map with its tilesets, templates and images. Needs no `init`.
 * `read` replaces fetch, as for dropped files. Rejects with an error that names the file and the cause.
 */
export function loadLevel(url: string | URL, options?: { read?: (url: URL) => Promise<Uint8Array> }): Promise<Level>;
