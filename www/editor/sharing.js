// The dialog that offers a room as a link, as two lines to embed, and as a Tiled file.
import { writeTiled } from '../wasm/editor.js';
import { element, find, toast } from './dom.js';
import { say } from './words.js';

for (const button of document.querySelectorAll('[data-copies]')) {
  button.addEventListener('click', async () => {
    const field = /** @type {HTMLInputElement} */ (document.getElementById(`${button.getAttribute('data-copies')}`));
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      toast(say('copied'));
    } catch {
      toast(say('copy.failed'));
    }
  });
}

/**
 * @param {import('./types.js').Summary} room
 * @param {import('./types.js').Report['verdict']} verdict
 */
export function showSharing({ code, title }, verdict) {
  const site = new URL('../', location.href);
  find('#caution', HTMLElement).textContent = verdict === 'solved' ? '' : say(`caution.${verdict}`);
  find('#link', HTMLInputElement).value = `${site}#code=${code}`;
  find('#embed', HTMLTextAreaElement).value =
    `<script type="module" src="${site}game.js"></script>\n<footlight-game code="${code}"></footlight-game>`;
  find('#download', HTMLButtonElement).onclick = () => {
    const href = URL.createObjectURL(new Blob([writeTiled(code)], { type: 'application/xml' }));
    element('a', { href, download: `${title || 'room'}.tmx` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  find('#sharing', HTMLDialogElement).showModal();
}
