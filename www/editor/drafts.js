// The maker's rooms, in local storage. Each has a key of its own, so that two tabs never write over a list.
//
// Version 1 of a draft is {"version": 1, "code": "…", "title": "…", "changed": milliseconds}.

const PREFIX = 'footlight.draft.';
const VERSION = 1;

/** @typedef {{ id: string, code: string, title: string, changed: number }} Draft */
/** @typedef {{ id: string, problem: 'damaged' | 'newer', changed: 0 }} Unreadable */

/**
 * Throws if storage is blocked.
 * @param {string} id
 * @returns {Draft | Unreadable | undefined}
 */
export function readDraft(id) {
  const text = localStorage.getItem(PREFIX + id);
  if (text === null) return undefined;
  try {
    const { version, code, title, changed } = JSON.parse(text);
    if (version > VERSION) return { id, problem: 'newer', changed: 0 };
    if (version === VERSION && typeof code === 'string') return { id, code, title: `${title ?? ''}`, changed: Number(changed) || 0 };
  } catch {
    // It is listed as damaged, and left as it is.
  }
  return { id, problem: 'damaged', changed: 0 };
}

/** The latest first. With storage blocked there are none. */
export function listDrafts() {
  try {
    const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return ids.flatMap((id) => readDraft(id) ?? []).sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** @param {string} id */
export function deleteDraft(id) {
  localStorage.removeItem(PREFIX + id);
}

/** The room that this tab has open. */
export class OpenDraft {
  /** It has none until it is first saved. */
  id;
  /** What this tab last read or wrote. */
  #code;

  /**
   * @param {string} code
   * @param {string} [id]
   */
  constructor(code, id) {
    this.#code = code;
    this.id = id;
  }

  /**
   * If another tab has changed the draft meanwhile, this one's goes on as a copy, and both are kept.
   * @param {string} code
   * @param {string} title
   * @returns {'saved' | 'copied' | 'failed'}
   */
  save(code, title) {
    try {
      const stored = this.id === undefined ? undefined : readDraft(this.id);
      const clashes = stored !== undefined && !('code' in stored && stored.code === this.#code);
      const id = (clashes ? undefined : this.id) ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
      localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, code, title, changed: Date.now() }));
      [this.id, this.#code] = [id, code];
      return clashes ? 'copied' : 'saved';
    } catch {
      return 'failed';
    }
  }
}
