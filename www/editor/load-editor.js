// Loads the editor's wasm, for its page and for its worker.
import { loader } from '../load.js';
import start from '../wasm/editor.js';

export const loadEditor = loader(start, () => new URL('../wasm/editor_bg.wasm', import.meta.url));
