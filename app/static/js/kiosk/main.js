// Runs in every page of a kiosk. Each visit gets new pages, so no memory builds up over a day.

import { byId } from "../engine/dom.js";
import { forget, keysFrom } from "../engine/storage.js";
import { worldKey } from "../engine/world-storage.js";
import { isOverRoom, tellRoom } from "../export/over-room.js";
import { forgetPositions } from "../room/guide/positions.js";
import { onActivity, resetWhenIdle } from "./idle.js";
import { keepInside } from "./links.js";
import { forgetSave } from "./server.js";

const { page = "", seconds } = byId("kiosk").dataset;
const attractScreen = new URL(page, location.href);

/**
 * Forget the visitor, and go to an address. If the server is away this rejects, and the page stays:
 * the browser's own error page would be the end of the kiosk.
 * @param {URL | string} address
 */
async function startAfresh(address) {
  await forgetSave(attractScreen);
  try {
    sessionStorage.clear();
  } catch {
    // Where storage is refused, it holds nothing.
  }
  forgetPositions();
  forget("muted");
  forget(worldKey("name"));
  // A game's reward that has not reached the room would go to the next visitor.
  for (const key of keysFrom(worldKey("claim"))) forget(key);
  location.replace(address);
}

/** @param {HTMLElement} screen Any touch or key starts a visit, by default by its first link. */
function awaitVisitor(screen) {
  /** @param {Event} event */
  const start = (event) => {
    event.preventDefault();
    const chosen = event.target instanceof Element ? event.target.closest("a[href]") : null;
    const link = /** @type {HTMLAnchorElement} */ (chosen ?? screen.querySelector("a[href]"));
    startAfresh(link.href).catch(() => {});
  };
  screen.focus();
  screen.addEventListener("click", start);
  screen.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && start(event));
}

keepInside(new URL(".", attractScreen));
const screen = document.getElementById("attract");
if (screen) awaitVisitor(screen);
else if (isOverRoom) onActivity(() => tellRoom({ isActive: true }));
else resetWhenIdle(Number(seconds), () => startAfresh(attractScreen));
