// The table of channels, which edits the running world.
import { element } from './dom.js';

/** @typedef {Record<string, Record<string, import('footlight').ChannelResponse>>} Profiles */

const NEXT = /** @type {const} */ ({ ignore: 'overlap', overlap: 'block', block: 'ignore' });

/**
 * @param {HTMLElement} table
 * @param {import('footlight').World} world
 * @param {Profiles} profiles What the world has. A click changes both.
 */
export function showChannels(table, world, profiles) {
  const columns = [...Object.keys(profiles), 'pointer'];

  /**
   * @param {string} row
   * @param {string} column
   */
  function cell(row, column) {
    const profile = profiles[row];
    const response = () => profile[column] ?? profile['*'] ?? 'block';
    const button = element('button', { type: 'button' });
    function show() {
      button.textContent = button.className = response();
      button.ariaLabel = `${row} to ${column}: ${response()}`;
    }
    button.onclick = () => {
      profile[column] = NEXT[response()];
      world.declareChannels(profiles);
      show();
    };
    show();
    return element('td', {}, button);
  }

  table.replaceChildren(
    element('tr', {}, element('td', {}), ...columns.map((name) => element('th', { scope: 'col' }, name))),
    ...Object.keys(profiles).map((row) =>
      element('tr', {}, element('th', { scope: 'row' }, row), ...columns.map((column) => cell(row, column))),
    ),
  );
}
