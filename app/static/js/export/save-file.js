// Lets a player carry their game to another browser, as a file.

import { byId, createElement, setText } from "../engine/dom.js";
import { _ } from "../language.js";

/** @import { ActionQueue } from "../room/actions.js" */
/** @import { Room } from "./reader/room.js" */

const MAX_FILE_BYTES = 1_000_000;

/**
 * @param {Room} room
 * @param {ActionQueue} actions
 */
export function offerSaveFile(room, actions) {
  const picker = /** @type {HTMLInputElement} */ (byId("save-picker"));
  byId("save-to-file").addEventListener("click", () => download(room));
  byId("open-save").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const save = file.size <= MAX_FILE_BYTES ? await read(file) : undefined;
    // So that choosing the same file again counts as a change.
    picker.value = "";
    if (room.resume(save)) {
      setText("save-news", _("Your saved game is open."));
      actions.travel("index.html");
    } else if (typeof save?.world === "string" && Array.isArray(save.flags)) {
      setText("save-news", _("That game was saved in another world. Yours is unchanged."));
    } else {
      setText("save-news", _("That file is not a saved game. Yours is unchanged."));
    }
  });
}

/** @param {Room} room */
function download(room) {
  const save = room.save();
  const file = new Blob([JSON.stringify(save)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  createElement("a", { href, download: `${save.world}-saved-game.json` }).click();
  setText("save-news", _("Look for the file among your downloads."));
}

/** @param {File} file */
function read(file) {
  return file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
}
