// The style of the element's shadow tree. game/app/src/web/markup.rs makes most of what it selects.
//
// Sizes are in em of a font that grows with the element.
import { BASE } from './style/base.js';
import { HUD } from './style/hud.js';
import { MENUS } from './style/menus.js';
import { ROOMS } from './style/rooms.js';

export const STYLE = BASE + HUD + MENUS + ROOMS;
