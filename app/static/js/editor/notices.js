// Short messages over the foot of the page.

import { all, make, one } from "./dom.js";

const SHOWN_MS = 5000;
const SHOWN_WITH_OFFERS_MS = 30_000;
const MS_PER_LETTER = 40;

/**
 * @param {string} text
 * @param {{isProblem?: boolean, undo?: () => unknown, cancel?: () => unknown}} options
 *   A notice that can be cancelled is a request, and stays until it is cleared.
 */
export function notify(text, { isProblem = false, undo, cancel } = {}) {
  const notice = make("p", isProblem ? "notice problem" : "notice", text);
  notice.toggleAttribute("data-request", Boolean(cancel));
  const action = undo ?? cancel;
  if (action) {
    const button = make("button", "button small", undo ? "Undo" : "Cancel");
    button.addEventListener("click", action);
    notice.append(button);
  }
  one("#notices").replaceChildren(notice);
  if (!cancel) setTimeout(() => notice.remove(), SHOWN_MS + MS_PER_LETTER * text.length);
}

/**
 * Say that a game has been made, with buttons for what an author does next.
 * @param {string} text
 */
export function announceGame(text) {
  const [play, share] = all("#actions .button[data-dialog]");
  const offers = Object.entries({
    Play: play,
    "My questions": one('nav[aria-label="Editor"] a[href*="puzzles"]'),
    Share: share,
  });
  const notice = make("p", "notice", text);
  for (const [label, control] of offers) {
    const button = make("button", "button small", label);
    button.addEventListener("click", () => {
      control.focus();
      control.click();
    });
    notice.append(button);
  }
  one("#notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_WITH_OFFERS_MS);
}

export function clearNotice() {
  one("#notices").replaceChildren();
}

/** Clear a notice that the author has moved on from. A request stays. */
export function clearNews() {
  if (!document.querySelector("#notices [data-request]")) clearNotice();
}
