// Lets a gamepad use the card: the pad moves the focus, and A presses what has it.

import { byId } from "../dom.js";

/** @returns {HTMLElement[]} */
function visibleControls() {
  const controls = [...byId("overlay").querySelectorAll("a[href], button")];
  return /** @type {HTMLElement[]} */ (controls.filter((each) => each.getClientRects().length > 0));
}

/** @param {1 | -1} step */
export function moveFocus(step) {
  const controls = visibleControls();
  // The name field counts as its Save button, since a gamepad cannot type.
  const focused = document.activeElement?.closest("form")?.querySelector("button");
  const from = [focused, document.activeElement, byId("play")]
    .map((each) => controls.indexOf(/** @type {HTMLElement} */ (each)))
    .find((index) => index >= 0);
  if (from === undefined) return;
  // Browsers show the focus ring only after a key, so the stylesheet is told to show it.
  byId("overlay").classList.add("with-gamepad");
  controls.at((from + step) % controls.length)?.focus();
}

export function pressFocused() {
  (visibleControls().find((each) => each === document.activeElement) ?? byId("play")).click();
}
