// Lets a player carry their game to another browser, as a file or as text.

import { byId, createElement, setText } from "../engine/dom.js";
import { _ } from "../language.js";

/** @import { ActionQueue } from "../room/actions.js" */
/** @import { Room } from "./reader/room.js" */

const MAX_FILE_BYTES = 1_000_000;

/** A frame's sandbox may forbid downloads, and a page cannot find out whether it does. */
const mayNotDownload = window !== parent;

/**
 * @param {Room} room
 * @param {ActionQueue} actions
 * @param {() => void} forgetGame Clears the page of the game that is replaced.
 */
export function offerSaveFile(room, actions, forgetGame) {
  const picker = /** @type {HTMLInputElement} */ (byId("save-picker"));
  const field = /** @type {HTMLTextAreaElement} */ (byId("save-text"));
  /** @type {any} The save that was last chosen. */
  let chosen;

  const resume = () => {
    room.resume(chosen);
    forgetGame();
    tell(_("Your saved game is open."));
    actions.travel("index.html");
  };
  const open = (/** @type {string} */ text) => {
    chosen = parsed(text);
    if (!room.canResume(chosen)) tell(refusalOf(chosen, room));
    else if (room.wouldLoseBy(chosen)) askFirst();
    else resume();
  };

  byId("save-as-text").hidden = !mayNotDownload;
  byId("save-to-file").addEventListener("click", () => download(room, field));
  byId("open-save").addEventListener("click", () => picker.click());
  byId("open-save-text").addEventListener("click", () => open(field.value));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const text = file.size <= MAX_FILE_BYTES ? await file.text().catch(() => "") : "";
    // So that choosing the same file again counts as a change.
    picker.value = "";
    open(text);
  });
  byId("replace-game").addEventListener("click", resume);
  byId("keep-game").addEventListener("click", () => tell(_("Your game is unchanged.")));
  // The game goes on once the tray is shut, and what was said of it may then be untrue.
  const tray = picker.closest("details");
  tray?.addEventListener("toggle", () => tray.open || tell(""));
}

/** @param {string} news */
function tell(news) {
  const question = byId("replace-question");
  if (question.contains(document.activeElement)) byId("open-save").focus();
  question.hidden = true;
  setText("save-news", news);
}

function askFirst() {
  tell(_("You have done things here that are not in that saved game. Opening it will lose them."));
  byId("replace-question").hidden = false;
  byId("keep-game").focus();
}

/**
 * @param {any} save
 * @param {Room} room
 */
function refusalOf(save, room) {
  return typeof save?.world === "string" && save.world !== room.save().world
    ? _("That game was saved in another world. Yours is unchanged.")
    : _("That file is not a saved game. Yours is unchanged.");
}

/**
 * @param {Room} room
 * @param {HTMLTextAreaElement} field
 */
function download(room, field) {
  const save = room.save();
  field.value = JSON.stringify(save);
  const href = URL.createObjectURL(new Blob([field.value], { type: "application/json" }));
  createElement("a", { href, download: `${save.world}-saved-game.json` }).click();
  if (mayNotDownload) {
    tell(
      _("This page may not be allowed to download. If no file came, copy the text and keep it."),
    );
    field.focus();
    field.select();
  } else {
    tell(_("Look for the file among your downloads."));
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
