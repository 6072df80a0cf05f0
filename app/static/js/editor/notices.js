// Short messages over the foot of the page.

import { make, one } from "./dom.js";

const SHOWN_MS = 5000;
const MS_PER_LETTER = 40;

/**
 * @param {string} text
 * @param {{isProblem?: boolean, undo?: () => unknown, cancel?: () => unknown}} options
 *   A notice that can be cancelled is a request, and stays until it is cleared.
 */
export function notify(text, { isProblem = false, undo, cancel } = {}) {
  const notice = make("p", isProblem ? "notice problem" : "notice", text);
  const action = undo ?? cancel;
  if (action) {
    const button = make("button", "button small", undo ? "Undo" : "Cancel");
    button.addEventListener("click", action);
    notice.append(button);
  }
  one("#notices").replaceChildren(notice);
  if (!cancel) setTimeout(() => notice.remove(), SHOWN_MS + MS_PER_LETTER * text.length);
}

export function clearNotice() {
  one("#notices").replaceChildren();
}
