// Commands from the page itself: its buttons, and the loss of the player's attention.

import { byId, onPress } from "../dom.js";

/** @import { Controller } from "./controller.js" */
/** @import { Listener } from "./keyboard.js" */

/**
 * @param {Controller} controller
 * @param {Listener} page
 */
export function listenToButtons(controller, page) {
  for (const button of document.querySelectorAll("button[data-command]")) {
    const give = () => page.command(String(button.getAttribute("data-command")));
    if (button.closest("#overlay")) button.addEventListener("click", give);
    else onPress(/** @type {HTMLElement} */ (button), give);
  }
  const blur = () => {
    controller.releaseAll();
    page.command("blur");
  };
  addEventListener("blur", blur);
  addEventListener("gamepaddisconnected", blur);
  document.addEventListener("visibilitychange", () => document.hidden && blur());
  byId("game").addEventListener("contextmenu", (event) => event.preventDefault());
}
