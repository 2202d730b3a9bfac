// What the project's own page may ask of the element. The package exports none of it.

/** Names the element's method for playing dropped files. */
export const playOwnMap = Symbol('playOwnMap');
/** Names its method for telling the player why dropped files cannot be played. */
export const refuseOwnMap = Symbol('refuseOwnMap');
/**
 * Names the function that it calls with the player's settings, whenever they may have changed.
 * A game that has one is on its own page, where the menus may lead from a map or a code to the built-in rooms.
 */
export const onSettings = Symbol('onSettings');

/**
 * @typedef {{ url: string, name?: string, read?: (url: URL) => Promise<Uint8Array> }} MapSource
 * @typedef {object} Settings
 * @property {string | undefined} language the one that the player chose, if any
 * @property {(words: string) => string} nameKeys puts the key of each action in place of its name, such as `{jump}`
 * @typedef {{
 *   [playOwnMap](map: MapSource): Promise<void>,
 *   [refuseOwnMap](reason: string): void,
 *   [onSettings]?: (settings: Settings) => void,
 * }} OwnPage
 */
