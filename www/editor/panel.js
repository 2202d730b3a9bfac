// What is shown beside the stage: the palette, the selected thing's form, the verdict and the notes.
import { element, find, icon, pictureButton } from './dom.js';
import { keptPicture, picture } from './pictures.js';
import { say, sayNote, sayOr } from './words.js';

/** @typedef {import('../wasm/editor.js').EditorHost} EditorHost */
/** @typedef {(change: (host: EditorHost) => void) => void} Edit */

/** The looks by which the kinds of card are told apart. @type {Record<string, string | undefined>} */
const EMBLEMS = { fly: 'balloon', wing: 'locomotive', sprung: 'toadstool', glass: 'moon' };

const spread = find('#spread', HTMLButtonElement);

/**
 * On a phone the palette is one row, until it is spread out.
 * @param {boolean} open
 */
const setSpread = (open) => (spread.ariaExpanded = `${open}`);

/** @param {import('./types.js').Selection} selection */
function tipFor({ kind, pin, handle }) {
  const tips = [sayOr(`chosen.${kind}`, say('chosen')), pin && say('chosen.pin'), handle && say('chosen.handle')];
  return tips.filter(Boolean).join(' ');
}

export class Panel {
  #edit;
  #palette;
  #sign;
  /** The thing and the fields that the form was built for. */
  #form = '';
  #tool = '';

  /**
   * @param {import('./types.js').Palette} palette
   * @param {Edit} edit
   * @param {(text: string) => string} sign gives a sign's words
   */
  constructor(palette, edit, sign) {
    this.#palette = palette;
    this.#edit = edit;
    this.#sign = sign;
    const [title, set] = [find('#title', HTMLInputElement), find('#set', HTMLSelectElement)];
    title.maxLength = palette.longestTitle;
    title.onchange = set.onchange = () => edit((host) => host.setBilling(title.value, set.value));
    spread.onclick = () => setSpread(spread.ariaExpanded !== 'true');
    find('#palette', HTMLElement).onkeydown = ({ key, target }) => {
      if (!(target instanceof HTMLElement)) return;
      const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
      if (next instanceof HTMLElement) next.focus();
    };
  }

  /** Builds all that has words in it, in the page's language. */
  translate() {
    const { tools, classes, sets } = this.#palette;
    // What a first puzzle needs is in view even on a phone.
    const buttons = [...new Set(['select', 'fly', 'wing', ...tools, ...classes])].map((name) => {
      const button = element('button', { name, title: say(`tip.${name}`) }, tools.includes(name) ? icon(name) : picture(name, EMBLEMS[name]), say(name));
      button.onclick = ({ detail }) => {
        this.#edit((host) => host.choose(name));
        setSpread(false);
        button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        // A key chose it, and keys go on to use it.
        if (detail === 0) find('#stage canvas', HTMLCanvasElement).focus();
      };
      return button;
    });
    const palette = find('#palette', HTMLElement);
    palette.ariaLabel = say('palette');
    palette.replaceChildren(...buttons);
    spread.title = spread.ariaLabel = say('spread');
    spread.replaceChildren(icon('spread'));
    find('#set', HTMLSelectElement).replaceChildren(...sets.map((name) => new Option(say(`set.${name}`), name)));
    find('#title', HTMLInputElement).placeholder = say('untitled');
    this.#form = '';
  }

  /** @param {import('./types.js').Summary} summary */
  show({ tool, selection, title, set, pieces }) {
    for (const button of find('#palette', HTMLElement).querySelectorAll('button')) {
      button.ariaPressed = `${button.name === tool}`;
      button.tabIndex = button.name === tool ? 0 : -1;
    }
    const idle = pieces.length > 1 ? 'tip.select' : 'tip.first';
    const chosen = selection ? tipFor(selection) : say(idle);
    find('#tip', HTMLElement).textContent = tool === 'select' ? chosen : say(`tip.${tool}`);
    const titleField = find('#title', HTMLInputElement);
    if (document.activeElement !== titleField) titleField.value = title;
    find('#set', HTMLSelectElement).value = set;
    this.#showSelection(selection);
    // What is typed next is the new sign's words, and no shortcut.
    if (this.#tool === 'sign' && selection?.kind === 'sign') {
      const words = find('#selection [name=text]', HTMLInputElement);
      words.focus();
      words.select();
    }
    this.#tool = tool;
  }

  /** @param {import('./types.js').Selection | null} selection */
  #showSelection(selection) {
    const section = find('#selection', HTMLElement);
    const form = JSON.stringify(selection);
    if (form === this.#form) return;
    this.#form = form;
    section.hidden = !selection;
    if (!selection) return;

    const actions = element('div', { className: 'actions' }, element('h2', {}, say(selection.kind)));
    if (selection.tied) actions.append(element('button', { onclick: () => this.#edit((host) => host.untie()) }, say('untie')));
    if (selection.kind !== 'start') {
      for (const name of /** @type {const} */ (['duplicate', 'delete'])) {
        actions.append(pictureButton(icon(name), say(name), () => this.#edit((host) => host[name]())));
      }
    }
    // The form is built anew at each change, which must not cost the keyboard its place.
    const controls = () => [...section.querySelectorAll('button, input, select')];
    const focused = controls().findIndex((control) => control === document.activeElement);
    const scrolled = section.querySelector('.looks')?.scrollLeft ?? 0;
    section.replaceChildren(actions, ...selection.fields.map((field) => this.#field(selection.kind, field)));
    section.querySelector('.looks')?.scrollTo(scrolled, 0);
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
  }

  /**
   * @param {string} kind
   * @param {import('./types.js').Field} field
   */
  #field(kind, { name, value, control, choices = [], range = [0, 0] }) {
    /** @param {import('./types.js').Value} to */
    const set = (to) => this.#edit((host) => host.setProperty(name, to));
    const label = say(`field.${name}`);
    if (control === 'look') {
      const looks = choices.map((look) => {
        const button = pictureButton(keptPicture(kind, `${look}`), sayOr(`look.${look}`, `${look}`), () => set(look));
        return Object.assign(button, { ariaPressed: `${look === value}` });
      });
      return element('div', { className: 'looks', role: 'group', ariaLabel: label }, ...looks);
    }
    if (control === 'choice') {
      const options = choices.map((choice) => new Option(sayOr(`${name}.${choice}`, `${choice}`), `${choice}`, false, choice === value));
      const select = element('select', { name }, ...options);
      select.onchange = () => set(choices[select.selectedIndex]);
      return element('label', {}, label, select);
    }
    const input = element('input', { name });
    if (control === 'flag') {
      Object.assign(input, { type: 'checkbox', checked: value === true, onchange: () => set(input.checked) });
    } else if (control === 'number') {
      Object.assign(input, { type: 'number', min: range[0], max: range[1], step: 0.5, value, onchange: () => set(input.valueAsNumber) });
    } else {
      Object.assign(input, { maxLength: this.#palette.longestText, value: this.#sign(`${value}`), onchange: () => set(input.value) });
    }
    return element('label', {}, label, input);
  }

  /**
   * @param {import('./types.js').Report} report
   * @param {import('./types.js').Note[]} notes
   * @param {import('./types.js').Summary['pieces']} pieces
   */
  showFindings({ verdict, moves }, notes, pieces) {
    find('#verdict', HTMLElement).className = verdict;
    const words = verdict === 'solved' ? sayOr(`solved.${moves}`, say('solved', { moves })) : say(verdict);
    const status = find('#verdict p', HTMLElement);
    if (status.textContent !== words) status.textContent = words;
    find('#watch', HTMLButtonElement).hidden = verdict !== 'solved';
    const rows = notes.map((note) => {
      const onclick = () => this.#edit((host) => host.selectPiece(note.id ?? 0));
      return element('li', {}, element('button', { onclick }, sayNote(note, new Map(pieces))));
    });
    find('#notes', HTMLElement).replaceChildren(...rows);
  }
}
