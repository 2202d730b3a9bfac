// Small helpers for building the page. Words always go in as text.

/** Line drawings on a square of 24. */
const ICONS = {
  home: 'M14 5l-7 7 7 7',
  rooms: 'M4 6h16M4 12h16M4 18h16',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  zoom: 'M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  play: 'M7 4l13 8-13 8z',
  build: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  duplicate: 'M8 8h12v12H8zM4 16V4h12',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  spread: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  select: 'M6 3v16l4.5-4 3 6 2.5-1.2-3-5.8h6z',
  ground: 'M3 9h18v11H3zM3 14.5h18M9 9v5.5M15 14.5V20',
  slope: 'M3 20L21 6v14z',
  ledge: 'M3 8h18v3H3zM12 21v-6M9.5 17.5L12 15l2.5 2.5',
  erase: 'M9 20l-5-5L14 5l6 6-9 9zM8.5 10.5l6 6M11 20h9',
  rope: 'M3 18a2 2 0 104 0 2 2 0 00-4 0M17 6a2 2 0 104 0 2 2 0 00-4 0M7 18c9 0 1-12 10-12',
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The element that the page is known to have.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new TypeError(`the page has no ${selector}`);
  return found;
}

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', ICONS[/** @type {keyof typeof ICONS} */ (name)]);
  svg.append(path);
  return svg;
}

/**
 * A button that shows only a picture.
 * @param {Node} picture
 * @param {string} label
 * @param {() => void} onclick
 */
export function pictureButton(picture, label, onclick) {
  return element('button', { title: label, ariaLabel: label, onclick }, picture);
}

let toastTimer = 0;

/**
 * Shows a message for as long as it takes to read.
 * @param {string} message
 */
export function toast(message) {
  const box = find('#toast', HTMLElement);
  (document.querySelector('dialog[open]') ?? document.body).append(box);
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => box.replaceChildren(), 2500 + 60 * message.length);
}
