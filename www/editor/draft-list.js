// The dialog that lists the maker's rooms.
import { element, find, icon, pictureButton } from './dom.js';
import { deleteDraft, listDrafts } from './drafts.js';
import { roomPicture } from './pictures.js';
import { say } from './words.js';

const dialog = find('#drafts', HTMLDialogElement);

/**
 * @param {string | undefined} current the id of the one that is open
 * @param {(id: string) => void} open
 */
export function showDrafts(current, open) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'short', timeStyle: 'short' });
  const rows = listDrafts().map((draft) => {
    const name = 'problem' in draft ? say(`draft.${draft.problem}`) : draft.title || say('untitled');
    const date = element('small', {}, draft.changed > 0 && draft.changed < 8e15 ? dates.format(draft.changed) : '');
    const choose = element('button', { disabled: 'problem' in draft, ariaPressed: `${draft.id === current}`, onclick: () => open(draft.id) }, element('span', {}, name, date));
    if ('code' in draft) choose.prepend(roomPicture(draft.code));
    const remove = pictureButton(icon('delete'), say('draft.delete', { name }), () => {
      if (!confirm(say('draft.sure', { name }))) return;
      deleteDraft(draft.id);
      showDrafts(current, open);
    });
    return element('li', {}, choose, remove);
  });
  find('#drafts ul', HTMLElement).replaceChildren(...(rows.length > 0 ? rows : [element('li', {}, say('drafts.none'))]));
  if (!dialog.open) dialog.showModal();
}
