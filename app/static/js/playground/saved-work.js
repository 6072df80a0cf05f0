/** Keeps the visitor's scene and pictures in the browser, so that a reload loses nothing. */

import { recall, remember } from "../engine/storage.js";

/**
 * @typedef {import("./editor.js").Scene} Scene
 * @typedef {{past: Scene[], present: Scene, future: Scene[]}} Steps
 */

const KEY = "playground.1";
const DATABASE = "room587.playground";
const PICTURES = "pictures";

/**
 * Each tab keeps its own scene and undo steps. A new tab starts from the scene last edited in any.
 * @returns {Steps | undefined}
 */
export function savedSteps() {
  const latest = recall(KEY);
  const inNewTab = latest ? { past: [], present: latest, future: [] } : undefined;
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? inNewTab;
  } catch {
    return inNewTab;
  }
}

/**
 * Says whether the browser kept them.
 * @param {Steps} steps
 */
export function saveSteps(steps) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(steps));
  } catch {
    return false;
  }
  return remember(KEY, steps.present);
}

/**
 * Make one request of the store of pictures, and wait until it is written.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function withPictures(ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(PICTURES);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(PICTURES, "readwrite");
      const request = ask(transaction.objectStore(PICTURES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Return the kept pictures in the order in which they were loaded. */
export async function savedPictures() {
  const records = await withPictures((store) => store.getAll()).catch(() => []);
  records.sort((one, other) => one.savedAt - other.savedAt);
  return records.map(({ bytes, name, type }) => new File([bytes], name, { type }));
}

/**
 * Keep a copy of a picture's bytes: the file itself can no longer be read once it is edited.
 * @param {string} key
 * @param {File} file
 */
export async function savePicture(key, file) {
  const { name, type } = file;
  const record = { name, type, bytes: await file.arrayBuffer(), savedAt: Date.now() };
  await withPictures((store) => store.put(record, key));
}

/** @param {string} key */
export function forgetPicture(key) {
  return withPictures((store) => store.delete(key));
}
