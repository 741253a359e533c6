// @ts-check
// The saved folder: Python's files, which Emscripten's IDBFS keeps in an IndexedDB database.

/**
 * The part of Emscripten's file system that is used.
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(type: object, options: object, path: string) => void} mount
 * @property {(fromStore: boolean, done: (error: unknown) => void) => void} syncfs
 * @property {{IDBFS: {quit: () => void}}} filesystems
 */

/**
 * Each site of a host has a folder of its own, and the database takes its name from that.
 * @param {string} top The site's address.
 */
export const savedFolder = (top) => `/saved-${new URL(top).pathname.replaceAll("/", "-")}`;

/**
 * Fill the folder from the database.
 * @param {FileSystem} FS
 * @param {string} folder
 * @returns {Promise<() => Promise<boolean>>} What stores the folder, and says whether it could.
 */
export async function mountSaved(FS, folder) {
  const { IDBFS } = FS.filesystems;

  /** @param {boolean} fromStore */
  async function attempt(fromStore) {
    const error = await new Promise((done) => FS.syncfs(fromStore, done)).catch(() => true);
    // A browser may close the connection, as iOS does for a page in the background. IDBFS would
    // go on using it, but after this it opens another.
    if (error) IDBFS.quit();
    return !error;
  }

  /** @param {boolean} fromStore */
  const sync = async (fromStore) => (await attempt(fromStore)) || attempt(fromStore);

  FS.mkdirTree(folder);
  FS.mount(IDBFS, {}, folder);
  // To store a folder that could not be filled would delete all that was saved.
  if (!(await sync(true))) return async () => false;
  let last = Promise.resolve(true);
  return () => {
    last = last.then(() => sync(false));
    return last;
  };
}

/**
 * The saved records and notes, read without Python, for when it will not start.
 * @param {string} folder
 * @returns {Promise<File[]>}
 */
export function savedFiles(folder) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(folder);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // Nothing was ever saved.
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      /** @type {File[]} */
      const files = [];
      const reading = opening.result.transaction("FILE_DATA").objectStore("FILE_DATA").openCursor();
      reading.onsuccess = () => {
        const cursor = reading.result;
        if (!cursor) return resolve(files);
        const name = String(cursor.key).replace(/.*\//, "");
        if (/^(game.*\.jsonl|notes.*\.toml)$/.test(name)) {
          files.push(new File([cursor.value.contents], name));
        }
        cursor.continue();
      };
      opening.result.close(); // Once the reading is done.
    };
  });
}
