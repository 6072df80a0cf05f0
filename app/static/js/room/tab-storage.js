// What a tab keeps of a game while it is open. Where the browser refuses storage, nothing is kept.

/** @typedef {"entries" | "played" | "listening"} Topic */

const KEY = /^room587\.(entries|played|listening):/;

/** @param {Topic} topic */
function keyOf(topic) {
  return `room587.${topic}:${document.documentElement.dataset.world}:${location.pathname}`;
}

/**
 * @param {Topic} topic
 * @returns {any[]}
 */
export function recallInTab(topic) {
  try {
    return [...JSON.parse(sessionStorage.getItem(keyOf(topic)) ?? "[]")];
  } catch {
    return [];
  }
}

/**
 * @param {Topic} topic
 * @param {Iterable<unknown>} values
 */
export function keepInTab(topic, values) {
  try {
    sessionStorage.setItem(keyOf(topic), JSON.stringify([...values]));
  } catch {
    // The caller still has them in memory.
  }
}

/** Forget the games of this tab and of its frames. */
export function forgetGamesInTab() {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (KEY.test(key)) sessionStorage.removeItem(key);
    }
  } catch {
    // Nothing was kept.
  }
}
