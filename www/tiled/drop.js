// Lets people play their own maps, by dropping files or a folder, or by picking them.

/** @typedef {Map<string, File>} Files by their paths from the top of what was dropped */

const ROOT = 'dropped:/';
/** A whole project may be dropped, so this is far more than the files of one level. */
const MOST_FILES = 20_000;
const MAP_NAME = /\.(tmx|tmj)$/i;

/**
 * @param {HTMLElement} target takes drops, and has the class `dropping` while files are over it
 * @param {HTMLInputElement[]} pickers
 * @param {(maps: string[], open: (path: string) => { name: string, url: string, read: (url: URL) => Promise<Uint8Array> }) => void} onMaps
 *   gets the paths of the maps among the files, shallowest first
 * @param {(message: string) => void} onError
 */
export function acceptMaps(target, pickers, onMaps, onError) {
  /** @param {Promise<Files>} gathering */
  async function accept(gathering) {
    try {
      const files = await gathering;
      const maps = await findMaps(files);
      if (maps.length === 0) throw new Error('None of these files is a Tiled map (.tmx, .tmj or .json).');
      /** @param {URL} url */
      const read = async (url) => new Uint8Array(await find(files, url).slice(0, 64 * 2 ** 20 + 1).arrayBuffer());
      onMaps(maps, (path) => ({ name: path, url: ROOT + path.replace(/[%?#\\]/g, encodeURIComponent), read }));
    } catch (error) {
      onError(error instanceof Error ? error.message : `${error}`);
    }
  }

  target.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    target.classList.add('dropping');
  });
  target.addEventListener('dragleave', () => target.classList.remove('dropping'));
  target.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    target.classList.remove('dropping');
    accept(gatherDropped(event.dataTransfer));
  });
  for (const picker of pickers) {
    picker.addEventListener('change', () => {
      const files = [...(picker.files ?? [])];
      // So that picking the same map again, once it is saved anew, is a change.
      picker.value = '';
      if (files.length > 0) accept(Promise.resolve(new Map(files.map((file) => [file.webkitRelativePath || file.name, file]))));
    });
  }
}

/** @param {DataTransfer} transfer */
async function gatherDropped(transfer) {
  /** @type {Files} */
  const files = new Map();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // The items are gone after the first await.
  for (const item of transfer.items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) entries.push(entry);
    else if (file) files.set(file.name, file);
  }
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw new Error('The folder holds more than 20,000 files. Drop a smaller one.');
    if (entry.isFile) {
      const file = new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      await file.then((file) => files.set(entry.fullPath.slice(1), file), () => {});
    } else if (!/^(\..*|node_modules)$/.test(entry.name)) {
      // A folder is read in batches, until one is empty.
      const folder = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      const next = () => new Promise((resolve, reject) => folder.readEntries(resolve, reject));
      for (let batch; (batch = await next()).length > 0; ) entries.push(...batch);
    }
  }
  return files;
}

/** @param {Files} files */
async function findMaps(files) {
  const maps = [];
  for (const [path, file] of files) {
    // macOS leaves a `._name` beside each file on other systems' disks.
    if (file.name.startsWith('._')) continue;
    if (MAP_NAME.test(path) || (/\.(json|xml)$/i.test(path) && (await holdsMap(file)))) maps.push(path);
  }
  const depth = (/** @type {string} */ path) => path.split('/').length;
  return maps.sort((a, b) => depth(a) - depth(b) || a.localeCompare(b, 'en', { numeric: true }));
}

/**
 * Tilesets and templates end in .json too. A map's layers come early in the file.
 * @param {File} file
 */
async function holdsMap(file) {
  const start = await file.slice(0, 2 ** 20).text();
  return /"layers"\s*:\s*\[|<map\s/.test(start.replaceAll('\0', ''));
}

/**
 * The file whose path ends most like the wanted one. Files that were picked have lost their
 * folders, and systems differ in letter case and in how they store accents and Hangul.
 * @param {Files} files
 * @param {URL} url
 */
function find(files, url) {
  const path = decodeURIComponent(url.pathname.slice(1));
  const exact = files.get(path);
  if (exact) return exact;
  const backwards = (/** @type {string} */ path) => path.normalize().toLowerCase().split('/').reverse();
  const wanted = backwards(path);
  /** @type {File[]} */
  let best = [];
  let longest = 1;
  for (const [candidate, file] of files) {
    const parts = backwards(candidate);
    let length = 0;
    while (length < parts.length && parts[length] === wanted[length]) length++;
    if (length > longest) [best, longest] = [[], length];
    if (length === longest) best.push(file);
  }
  if (best.length === 1) return best[0];
  throw new Error(best.length > 0 ? 'several of the files have its name' : 'it is not among the files; drop the folder that holds them all');
}
