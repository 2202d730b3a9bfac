// What the element shows while there is no game: that it is loading, or what went wrong and what to do.
import { canBeStyled, clear, languagesAt } from './house.js';

/** These are needed when the wasm, which holds all other words, is not there. */
const WORDS = {
  en: {
    loading: ['Setting the stage…', ''],
    slow: ['Still setting the stage…', 'This is taking longer than it should.'],
    download: ['The show cannot go on.', 'The game could not be loaded. Check your connection, and try again.'],
    room: ['There is no such room.', 'The link may have been mistyped.'],
    map: ['This map cannot be played.', ''],
    code: ['This link does not work.', 'It has been cut short or changed. Ask for it again, and copy all of it.'],
    newerCode: ['This room needs a newer Footlight.', 'It uses something that this version of the game does not have.'],
    oversizedCode: ['This room is too large to play.', 'It is past the limits of what a link may hold.'],
    browser: ['This browser cannot run the game.', 'It needs Chrome 108, Firefox 121 or Safari 16.4, or later, with WebAssembly on.'],
    panic: ['The show cannot go on.', 'The game stopped on an internal error. Reload the page to play on.'],
    retry: 'Try again',
    play: 'Play Footlight',
    details: 'Details',
  },
  ko: {
    loading: ['무대를 준비하고 있습니다…', ''],
    slow: ['아직 무대를 준비하고 있습니다…', '평소보다 오래 걸리고 있습니다.'],
    download: ['공연을 계속할 수 없습니다.', '게임을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.'],
    room: ['그런 장면은 없습니다.', '링크가 잘못되었을 수 있습니다.'],
    map: ['이 맵은 플레이할 수 없습니다.', ''],
    code: ['열 수 없는 링크입니다.', '링크가 잘렸거나 바뀌었습니다. 링크를 다시 받아 끝까지 복사하세요.'],
    newerCode: ['더 새로운 Footlight가 필요합니다.', '이 버전에 없는 것을 쓰는 장면입니다.'],
    oversizedCode: ['장면이 너무 큽니다.', '링크에 담을 수 있는 한도를 넘었습니다.'],
    browser: ['이 브라우저에서는 게임을 실행할 수 없습니다.', 'WebAssembly를 켠 Chrome 108, Firefox 121, Safari 16.4 이상이 필요합니다.'],
    panic: ['공연을 계속할 수 없습니다.', '내부 오류로 게임이 멈췄습니다. 페이지를 새로 고치세요.'],
    retry: '다시 시도',
    play: 'Footlight 플레이',
    details: '자세히',
  },
};

/** Errors that have words of their own, by name. @type {Record<string, 'newerCode' | 'oversizedCode' | undefined>} */
const REFUSALS = { NewerCodeError: 'newerCode', OversizedCodeError: 'oversizedCode' };

/** @typedef {'download' | 'room' | 'map' | 'code' | 'browser' | 'panic'} Failure */
/** The buttons, and what each does. The first is the main one. @typedef {{ retry?: () => void, play?: () => void }} Remedies */

/**
 * @param {ShadowRoot} shadow
 * @param {'loading' | 'slow' | Failure} kind
 * @param {Remedies} [remedies]
 * @param {Error} [error] its message is for whoever made the page or the map
 */
export function showMessage(shadow, kind, remedies = {}, error = undefined) {
  const primaries = languagesAt(shadow.host).map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  const language = primaries.find((tag) => tag === 'en' || tag === 'ko') ?? 'en';
  const words = WORDS[language];
  /** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
  const make = (tag, ...children) => {
    const element = shadow.ownerDocument.createElement(tag);
    element.append(...children);
    return element;
  };

  const buttons = Object.entries(remedies).map(([name, onclick], index) => {
    const button = make('button', words[/** @type {keyof Remedies} */ (name)]);
    return Object.assign(button, { className: index === 0 ? 'primary' : 'plain', onclick });
  });
  const cause = error?.message ?? '';
  const [heading, explanation] = words[REFUSALS[error?.name ?? ''] ?? kind];
  const message = make('div', make('strong', heading), make('p', explanation || cause), make('div', ...buttons));
  if (explanation && cause) message.append(make('details', make('summary', words.details), cause));
  const isWaiting = kind === 'loading' || kind === 'slow';
  message.className = isWaiting ? 'message loading' : 'message';
  message.setAttribute('role', isWaiting ? 'status' : 'alert');
  message.lang = language;
  if (!canBeStyled(shadow)) message.style.cssText = 'padding: 2em; text-align: center; color: #f3e6c8; background: #120d1f';
  clear(shadow).append(message);
}
