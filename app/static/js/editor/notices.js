// Short messages over the foot of the page.

import { make, one } from "./dom.js";

const SHOWN_MS = 5000;
const MS_PER_LETTER = 40;

/**
 * @param {string} text
 * @param {{isProblem?: boolean, undo?: () => unknown}} options
 */
export function notify(text, { isProblem = false, undo } = {}) {
  const notice = make("p", isProblem ? "notice problem" : "notice", text);
  if (undo) {
    const button = make("button", "button small", "Undo");
    button.addEventListener("click", undo);
    notice.append(button);
  }
  one("#notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MS + MS_PER_LETTER * text.length);
}

export function clearNotice() {
  one("#notices").replaceChildren();
}
