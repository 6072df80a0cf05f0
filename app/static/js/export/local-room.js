// The room that plays the server's part, and the place where it keeps the player's game.

import { byId } from "../engine/dom.js";
import { BrowserStore } from "./browser-store.js";
import { findCourse, Lesson } from "./lesson.js";
import { loadData } from "./load.js";
import { WorldData } from "./reader/data.js";
import { Room } from "./reader/room.js";
import { settings } from "./settings.js";

/** @type {Promise<{room: Room, store: BrowserStore | Lesson}> | undefined} */
let opening;

/** After a failure, the next call tries again. */
export function localRoom() {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open() {
  const data = new WorldData(await loadOrReload(settings.data), loadOrReload);
  const { lesson } = data.common;
  const course = lesson && findCourse(window);
  const store = course
    ? new Lesson(course, data.world, lesson.puzzles, (isKept) => notice("unrecorded", !isKept))
    : new BrowserStore((isKept) => notice("unsaved", !isKept));
  if (lesson && !course) notice("unrecorded", true);
  return { room: new Room(data, store), store };
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function notice(id, isShown) {
  byId(id).hidden = !isShown;
}

/** @param {string} file */
function loadOrReload(file) {
  return loadData(file).catch(async (error) => {
    if (await isReplaced()) location.reload();
    throw error;
  });
}

/** Whether a newer export has taken this one's place on its host while the page was open. */
async function isReplaced() {
  const response = await fetch("index.html", { cache: "no-cache" }).catch(() => undefined);
  const html = response?.ok ? await response.text() : "";
  return html.includes('id="export"') && !html.includes(settings.data);
}
