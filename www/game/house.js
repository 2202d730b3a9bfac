// The element's shadow tree, and its place in the page.
import { STYLE } from './style.js';

/**
 * The page's language at `element`, looking out through shadow roots, and then the browser's.
 * @param {Element} element
 * @returns {string[]}
 */
export function languagesAt(element) {
  const tag = element.closest('[lang]')?.getAttribute('lang');
  const { host } = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  if (tag == null && host) return languagesAt(host);
  return [tag ?? '', ...navigator.languages];
}

/** @param {ShadowRoot} shadow */
export function canBeStyled(shadow) {
  return Boolean(shadow.adoptedStyleSheets);
}

/**
 * Empties the shadow tree, and returns a new box for the game to fill.
 * @param {ShadowRoot} shadow
 */
export function clear(shadow) {
  const { defaultView } = shadow.ownerDocument;
  // A strict content security policy forbids style elements. A sheet is lost on moving to another document.
  if (defaultView && canBeStyled(shadow) && shadow.adoptedStyleSheets.length === 0) {
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
  }
  // The inner box is laid out by the width of the outer.
  const [outer, inner] = ['theatre', 'frame'].map((className) =>
    Object.assign(shadow.ownerDocument.createElement('div'), { className }),
  );
  outer.append(inner);
  shadow.replaceChildren(outer);
  return inner;
}

/** @param {Element} element */
export async function toggleFullscreen(element) {
  try {
    if (element.matches(':fullscreen')) return await element.ownerDocument.exitFullscreen();
    await element.requestFullscreen();
    await /** @type {{ lock?(to: string): Promise<void> }} */ (screen.orientation).lock?.('landscape');
  } catch {
    // The browser may refuse either, and only phones turn. The game goes on as it was.
  }
}

/**
 * Leaves the page for the editor that the element names.
 * @param {Element} element
 * @param {string} language
 * @param {string} [code] of the room to start from
 */
export function openEditor(element, language, code) {
  const url = new URL(element.getAttribute('editor') ?? '', element.baseURI);
  url.searchParams.set('lang', language);
  url.hash = code ? `code=${code}` : '';
  element.ownerDocument.location.assign(url);
}
