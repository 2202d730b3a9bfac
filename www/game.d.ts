/** What a game is doing. Before it is ready, `room` is empty. */
export interface GameState {
  /** The room's name, or the `level` or `code` attribute. On the title, it is the room that comes next. */
  room: string;
  /** Ticks, 60 to the second, since the room last started. */
  tick: number;
  /** His feet, in the room's pixels. */
  hero: [x: number, y: number];
  /** True from when he reaches the exit until the next room starts. */
  complete: boolean;
}

export interface FootlightGameEventMap extends HTMLElementEventMap {
  ready: Event;
  roomcomplete: CustomEvent<{ room: string; ticks: number; rose: boolean }>;
  error: ErrorEvent;
}

/**
 * `<footlight-game>` plays the game. Attributes: `room` (a room's name), `level` (the URL of a Tiled
 * map to play instead), `code` (a room from the editor), `editor` (the editor's URL), `muted`, `debug`.
 * Events: `ready`, `roomcomplete`, `error`.
 */
export class FootlightGame extends HTMLElement {
  /** Settles once the game can be played. A new `room`, `level` or `code` makes a new promise. */
  readonly ready: Promise<void>;
  /** The rooms' names, in order. Empty until the game has loaded. */
  readonly rooms: string[];
  readonly state: GameState;
  /** Stops the game and its sound, until `resume` or the player goes on. */
  pause(): void;
  resume(): void;
}

export interface FootlightGame {
  addEventListener<K extends keyof FootlightGameEventMap>(
    type: K,
    listener: (this: FootlightGame, event: FootlightGameEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'footlight-game': FootlightGame;
  }
}
