// Settings that outlast the page. Where the browser refuses storage, they last until it closes.

const PREFIX = "room587.";

/** @type {Map<string, string>} What the browser would not store. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} The value, or null.
 */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether the value will outlast the page.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keysFrom(start) {
  return [...new Set([...storedKeys(), ...unstored.keys()])].filter((key) => key.startsWith(start));
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
