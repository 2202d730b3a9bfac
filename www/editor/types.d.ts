// What the editor's wasm answers with, as JSON.

export interface Palette {
  tools: string[];
  classes: string[];
  sets: string[];
  longestTitle: number;
  longestText: number;
}

export type Value = boolean | number | string;

export interface Field {
  name: string;
  value: Value;
  control: 'look' | 'flag' | 'text' | 'choice' | 'number';
  choices?: Value[];
  range?: [number, number];
}

export interface Selection {
  /** A class, `start` or `ground`. */
  kind: string;
  id: number | null;
  tied: boolean;
  /** Whether it has a round pin to drag, and a handle. */
  pin: boolean;
  handle: boolean;
  fields: Field[];
}

/** A mistake or a remark. `id` is the piece that it is about. */
export interface Note {
  kind: string;
  id?: number;
  likely?: string | null;
  [detail: string]: unknown;
}

export interface Summary {
  code: string;
  title: string;
  set: string;
  tool: string;
  canUndo: boolean;
  canRedo: boolean;
  selection: Selection | null;
  /** The middle of the selection, or else the start. */
  focus: [x: number, y: number];
  flaws: Note[];
  pieces: [id: number, kind: string][];
}

export interface Report {
  verdict: 'thinking' | 'solved' | 'impossible' | 'unknown';
  moves?: number;
  script?: string;
  notes: Note[];
}
