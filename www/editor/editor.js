// The editor's page. Its address names a draft (#draft=…), a room to remix (#code=…), or nothing for a new room.
import { keepForOffline } from '../offline/register.js';
import { EditorHost, firstCode, onPanic, palette, readTiled } from '../wasm/editor.js';
import { THINKING, checker } from './checker.js';
import { element, find, icon, toast } from './dom.js';
import { showDrafts } from './draft-list.js';
import { OpenDraft, listDrafts } from './drafts.js';
import { loadEditor } from './load-editor.js';
import { Panel } from './panel.js';
import { showSharing } from './sharing.js';
import { centreStage, watchStage } from './stage-input.js';
import { language, say, sayNote, sayRefusal, setLanguage } from './words.js';

/** @typedef {import('./types.js').Summary} Summary */

/** The most that a Tiled file of a room could need. */
const LARGEST_FILE = 16 * 2 ** 20;
const canvas = find('#stage canvas', HTMLCanvasElement);
const house = find('#house', HTMLElement);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

/** @param {string} cause */
function giveUp(cause) {
  const retry = element('button', { className: 'main', onclick: () => location.reload() }, say('retry'));
  document.body.replaceChildren(element('dialog', { open: true, role: 'alert' }, element('p', {}, say('broken', { cause })), retry));
}

await loadEditor().catch((error) => {
  giveUp(error.message);
  throw error;
});
onPanic(giveUp);

const host = new EditorHost(canvas, firstCode(), language());
const panel = new Panel(JSON.parse(palette()), edit, (text) => host.sign(text));
const check = checker(hear);
const measure = watchStage(canvas, edit, preview);
/** @type {Summary} */
let summary = JSON.parse(host.summary());
let draft = new OpenDraft(summary.code);
let report = THINKING;
let watching = false;

/**
 * Makes a change, or says why not.
 * @param {(host: EditorHost) => void} change
 */
function preview(change) {
  try {
    change(host);
  } catch (refusal) {
    if (typeof refusal !== 'string') throw refusal;
    toast(sayRefusal(JSON.parse(refusal)));
  }
}

/**
 * The same, and then shows, saves and checks the room.
 * @param {(host: EditorHost) => void} change
 */
function edit(change) {
  stopWatching();
  preview(change);
  if (!refresh()) return;
  save();
  recheck();
}

/** Returns whether the room has changed. */
function refresh() {
  const before = summary.code;
  summary = JSON.parse(host.summary());
  button('undo').disabled = !summary.canUndo;
  button('redo').disabled = !summary.canRedo;
  document.title = `${summary.title || say('untitled')} · Footlight`;
  panel.show(summary);
  return summary.code !== before;
}

function save() {
  const outcome = draft.save(summary.code, summary.title);
  find('#unsaved', HTMLElement).hidden = outcome !== 'failed';
  if (outcome === 'copied') toast(say('draft.copied'));
  // With nowhere to save it, the address holds the room, so that it still outlasts a reload.
  history.replaceState(null, '', outcome === 'failed' ? `#code=${summary.code}` : `#draft=${draft.id}`);
}

function recheck() {
  hear(THINKING);
  check(summary.code);
}

/** @param {import('./types.js').Report} latest */
function hear(latest) {
  report = latest;
  // In the middle of a drag, the room is not the one that was solved, and takes no par.
  if (report.moves !== undefined && host.offerPar(report.moves) && refresh() && draft.id) save();
  const notes = [...summary.flaws, ...report.notes];
  host.setNoted(new Uint32Array(notes.flatMap((note) => note.id ?? [])));
  panel.showFindings(report, notes, summary.pieces);
}

function stopWatching() {
  if (watching) host.stop();
  watching = false;
  button('watch').textContent = say('watch');
}

/**
 * @param {string} code
 * @param {string} [id] of its draft
 * @returns {boolean} whether it could be opened
 */
function open(code, id) {
  let opened = false;
  preview(() => {
    host.open(code);
    opened = true;
    draft = new OpenDraft(code, id);
    history.replaceState(null, '', id ? `#draft=${id}` : `#code=${code}`);
    find('#drafts', HTMLDialogElement).close();
  });
  stopWatching();
  measure();
  refresh();
  recheck();
  return opened;
}

/** @param {string} id */
function openDraft(id) {
  const found = listDrafts().find((draft) => draft.id === id);
  if (found && 'code' in found) return open(found.code, id);
  toast(say(`draft.${found?.problem ?? 'missing'}`));
  return false;
}

/** With nothing named, it goes on with the latest draft. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const code = address.get('code');
  const id = address.get('draft') ?? listDrafts().find((draft) => 'code' in draft)?.id;
  if (!(code !== null ? open(code) : id && openDraft(id))) recheck();
}

/** @param {File[]} files */
async function importMap(files) {
  const map = files.find((file) => /\.tm[xj]$/i.test(file.name)) ?? files[0];
  const large = files.find((file) => file.size > LARGEST_FILE);
  if (large) return toast(say('import.large', { name: large.name }));
  const contents = new Map(await Promise.all(files.map(async (file) => /** @type {const} */ ([file.name, new Uint8Array(await file.arrayBuffer())]))));
  preview(() => {
    /** @type {{ code: string, flaws: import('./types.js').Note[], warnings: string[] }} */
    const { code, flaws, warnings } = JSON.parse(readTiled(map.name, contents));
    if (!open(code)) return;
    save();
    const notes = [...flaws.map((flaw) => sayNote(flaw, new Map(summary.pieces))), ...warnings];
    find('#imported ul', HTMLElement).replaceChildren(...notes.map((note) => element('li', {}, note)));
    if (notes.length > 0) find('#imported', HTMLDialogElement).showModal();
  });
}

async function togglePlay() {
  edit((host) => host.cancel());
  const playing = house.hidden;
  house.hidden = !playing;
  document.body.classList.toggle('playing', playing);
  Object.assign(button('play').dataset, playing ? { icon: 'build', label: 'build' } : { icon: 'play', label: 'play' });
  label(button('play'));
  house.replaceChildren();
  if (!playing) return canvas.focus();
  await import('../game.js');
  if (house.hidden) return;
  const game = /** @type {import('../game.js').FootlightGame} */ (document.createElement('footlight-game'));
  game.setAttribute('code', summary.code);
  game.addEventListener('ready', () => game.focus());
  house.replaceChildren(game);
}

/** @param {HTMLElement} control */
function label(control) {
  control.title = say(`${control.dataset.label}`);
  control.replaceChildren(icon(`${control.dataset.icon}`), element('span', {}, control.title));
}

function translate() {
  for (const control of find('header', HTMLElement).children) label(/** @type {HTMLElement} */ (control));
  for (const holder of document.querySelectorAll('[data-text]')) holder.textContent = say(`${holder.getAttribute('data-text')}`);
  Object.assign(button('language'), language() === 'en' ? { lang: 'ko', textContent: '한국어' } : { lang: 'en', textContent: 'English' });
  canvas.ariaLabel = say('stage');
  host.setLanguage(language());
  stopWatching();
  panel.translate();
  refresh();
  hear(report);
}

const share = () => showSharing(summary, report.verdict);
const undo = () => edit((host) => host.undo());
const redo = () => edit((host) => host.redo());
button('undo').onclick = undo;
button('redo').onclick = redo;
button('share').onclick = button('unsaved button').onclick = share;
button('play').onclick = togglePlay;
button('rooms').onclick = () => showDrafts(draft.id, openDraft);
button('new').onclick = () => open(firstCode());
button('zoom').onclick = () => {
  button('zoom').ariaPressed = `${document.body.classList.toggle('zoomed')}`;
  centreStage(canvas, summary.focus);
};
button('language').onclick = () => {
  setLanguage(button('language').lang);
  translate();
};
button('watch').onclick = () => {
  if (watching) return stopWatching();
  preview((host) => host.watch(report.script ?? '', stopWatching));
  watching = true;
  button('watch').textContent = say('stop');
};
canvas.addEventListener('pointerdown', stopWatching);
for (const dialog of document.querySelectorAll('dialog')) {
  dialog.onpointerdown = ({ target, offsetX: x, offsetY: y }) => {
    if (target === dialog && (x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight)) dialog.close();
  };
}

const chooser = find('#drafts input', HTMLInputElement);
chooser.onchange = async () => {
  if (chooser.files?.length) await importMap([...chooser.files]);
  chooser.value = '';
};
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  importMap([...event.dataTransfer.files]);
});

const remove = () => edit((host) => host.delete());
/** @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = {
  KeyB: togglePlay,
  Delete: remove,
  Backspace: remove,
  Escape: () => edit((host) => host.selectNext(0)),
  'Ctrl KeyZ': undo,
  'Ctrl Shift KeyZ': redo,
  'Ctrl KeyY': redo,
  'Ctrl KeyD': () => edit((host) => host.duplicate()),
};
addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof Element && event.target.matches('input, select, textarea, dialog *');
  // A letter goes by what is printed on its key, if that is a Latin one.
  const key = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const held = [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  const command = SHORTCUTS[[...held, key].filter(Boolean).join(' ')];
  if (!command || isTyping || (!house.hidden && command !== togglePlay)) return;
  event.preventDefault();
  command();
}, { capture: true });
// A field is saved when it is left, and closing the tab leaves none.
addEventListener('pagehide', () => document.activeElement instanceof HTMLInputElement && document.activeElement.dispatchEvent(new Event('change')));
addEventListener('hashchange', followAddress);

translate();
followAddress();
keepForOffline('editor');
