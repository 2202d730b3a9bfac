// The game's own page: its language and keys, ?room= and its like, #code=, and maps that are dropped on it.
import './game.js';
import { onSettings, playOwnMap, refuseOwnMap } from './game/own-page.js';
import { keepForOffline } from './offline/register.js';
import { acceptMaps } from './tiled/drop.js';

const game = /** @type {import('./game.js').FootlightGame & import('./game/own-page.js').OwnPage} */ (
  document.querySelector('footlight-game')
);

// The page is written in both languages. The game follows it, unless the player has chosen one there.
const spoken = navigator.languages.map((tag) => tag.split('-')[0]).find((tag) => tag === 'en' || tag === 'ko') ?? 'en';
document.documentElement.lang = spoken;

game[onSettings] = ({ language = spoken, nameKeys }) => {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  for (const key of document.querySelectorAll('kbd')) key.textContent = nameKeys(`{${key.dataset.action}}`);
};

const query = new URLSearchParams(location.search);
for (const name of ['room', 'level', 'muted', 'debug']) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}

function followCode() {
  // A link at the end of a sentence may have taken the full stop with it.
  const code = new URLSearchParams(location.hash.slice(1)).get('code')?.replace(/[.,;:!?)\]>'"]+$/, '');
  if (code) game.setAttribute('code', code);
  else game.removeAttribute('code');
}
followCode();
addEventListener('hashchange', followCode);

// The first room has the line to itself.
game.addEventListener('ready', () => keepForOffline('game'), { once: true });

// With the focus, a game takes a finger's drags as well as the keys.
game.addEventListener('ready', () => {
  const isInRoom = ['room', 'level', 'code'].some((name) => game.hasAttribute(name));
  if (isInRoom && document.activeElement === document.body) game.focus({ preventScroll: true });
});

// While the stage is in view, keys that nothing else has are the game's, from the very first.
addEventListener('keydown', (event) => {
  const stage = game.shadowRoot?.querySelector('canvas');
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|Shift)/.test(event.code);
  if (event.target !== document.body || !stage || isShortcut) return;
  const { top, bottom } = stage.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  // A key that is held is scrolling the page.
  if (middle < 0 || middle > innerHeight || event.repeat) return;
  stage.focus({ preventScroll: true });
  if (!stage.dispatchEvent(new KeyboardEvent('keydown', { code: event.code, bubbles: true, cancelable: true }))) event.preventDefault();
});

const reading = /** @type {HTMLElement} */ (document.querySelector('.reading'));
// A large folder takes a while to go through.
addEventListener('drop', (event) => (reading.hidden &&= !event.dataTransfer?.types.includes('Files')));

/** @param {Promise<void> | void} change */
async function turnToGame(change) {
  reading.hidden = false;
  await change;
  reading.hidden = true;
  scrollTo(0, 0);
  game.focus({ preventScroll: true });
}

const chooser = /** @type {HTMLSelectElement} */ (document.querySelector('.maps select'));

/** @type {Parameters<typeof acceptMaps>[2]} */
function offerMaps(paths, open) {
  const play = () => turnToGame(game[playOwnMap](open(chooser.value)));
  chooser.replaceChildren(...paths.map((path) => new Option(path, path)));
  chooser.parentElement?.toggleAttribute('hidden', paths.length < 2);
  chooser.onchange = play;
  play();
}

acceptMaps(
  document.documentElement,
  [...document.querySelectorAll('input')],
  offerMaps,
  (reason) => turnToGame(game[refuseOwnMap](reason)),
);
