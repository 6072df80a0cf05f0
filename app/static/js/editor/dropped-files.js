// Get files from the author: dropped anywhere on the page, or chosen in the system's dialog.

import { make } from "./dom.js";

/** @typedef {{file: File, path: string}} Dropped */

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Dropped[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((...ends) => reader.readEntries(...ends));
    if (!entries.length) return found;
    for (const each of entries) found.push(...(await filesUnder(each)));
  }
}

/**
 * List what was dropped, with all that is in any folders.
 * @param {DataTransfer} transfer
 */
export async function filesIn(transfer) {
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {{multiple?: boolean, webkitdirectory?: boolean, accept?: string}} options
 * @returns {Promise<Dropped[]>} which never settles if nothing is chosen
 */
export function chooseFiles(options) {
  const input = Object.assign(make("input", ""), { type: "file" }, options);
  input.click();
  return new Promise((resolve) => {
    input.addEventListener("change", () => {
      resolve(
        [...(input.files ?? [])].map((file) => ({
          file,
          path: file.webkitRelativePath || file.name,
        })),
      );
    });
  });
}
