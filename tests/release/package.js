// Where the package is: the folder that FOOTLIGHT_PACKAGE names, or else www/.
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const packageFolder = resolve(fileURLToPath(new URL('../..', import.meta.url)), process.env.FOOTLIGHT_PACKAGE ?? 'www');

/** Imports an entry point by its public name, such as `footlight/tiled`. */
export const importEntry = (name) => import(pathToFileURL(resolve(packageFolder, `${name.split('/').at(-1)}.js`)).href);
