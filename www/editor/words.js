// Puts the editor's keys into words, in the language that ?lang= or the browser asks for.
import { WORDS } from './words-table.js';

const LANGUAGES = ['en', 'ko'];

const asked = [new URLSearchParams(location.search).get('lang'), ...navigator.languages].map((tag) => `${tag}`.split('-')[0]);
document.documentElement.lang = asked.find((tag) => LANGUAGES.includes(tag)) ?? 'en';

export const language = () => document.documentElement.lang;

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  history.replaceState(null, '', `?lang=${tag}${location.hash}`);
}

/**
 * @param {string} key
 * @param {string} otherwise
 */
export const sayOr = (key, otherwise) => WORDS[key]?.[LANGUAGES.indexOf(language())] ?? otherwise;

/**
 * @param {string} key
 * @param {Record<string, unknown>} details for the names in braces
 */
export const say = (key, details = {}) => sayOr(key, key).replace(/\{(\w+)\}/g, (_, name) => `${details[name] ?? ''}`);

/**
 * @param {import('./types.js').Note} note
 * @param {Map<number, string>} pieces the class of each, by its id
 */
export function sayNote(note, pieces) {
  /** @param {unknown} id */
  const name = (id) => sayOr(`${pieces.get(Number(id))}`, say('object', { id }));
  const words = say(`note.${note.kind}`, { ...note, other: name(note.other ?? note.first) });
  return [note.id === undefined ? '' : `${name(note.id)}:`, words, note.likely ? say('note.likely', note) : ''].filter(Boolean).join(' ');
}

/** @param {{ kind: string, limit?: string, cause?: string }} refusal */
export const sayRefusal = (refusal) => sayOr(`limit.${refusal.limit}`, say(`refusal.${refusal.kind}`, refusal));
