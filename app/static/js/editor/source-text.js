// The screen that shows the file's whole text, which is saved only when the author asks.

import { on, one } from "./dom.js";
import { editOf, noteEdit } from "./edits.js";
import { onPage, root } from "./server.js";

let shownLine = 0;

function textArea() {
  return /** @type {HTMLTextAreaElement} */ (one("#source textarea"));
}

/** @param {HTMLElement} control */
function noteTyping(control) {
  // The server merges the typing with whatever else has changed since this text was shown.
  const text = textArea();
  const start = { version: root.dataset.version, base: text.defaultValue };
  return noteEdit(control, (_, overwrites) => ({
    command: "text",
    value: text.value,
    ...(overwrites ? {} : start),
  }));
}

/** @param {boolean} hasMoved */
function showFaultyLine(hasMoved) {
  const line = textArea() ? Number(one("#source").dataset.line) : 0;
  const isNew = hasMoved || line !== shownLine;
  shownLine = line;
  if (!line || !isNew) return;
  const [text, lines] = [textArea(), textArea().value.split("\n")];
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  // If the file broke meanwhile, typing that is meant for another field must not replace the line.
  if (hasMoved) {
    text.focus();
    text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  }
  text.scrollTop = (text.scrollHeight * line) / lines.length - text.clientHeight / 2;
}

export function watchSourceText() {
  on("input", "#source .control", noteTyping);
  on("submit", "#source", (form, event) => {
    event.preventDefault();
    editOf(one(".control", form))?.save();
  });
  onPage(showFaultyLine);
}
