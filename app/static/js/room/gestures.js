// Turns clicks on the picture and swipes into moves.

import { canMove, frame, openTray, room, targetOf } from "./page.js";
import { openPuzzle } from "./waiting.js";

/** @import { ActionQueue } from "./actions.js" */

/** How far in from an edge a click still belongs to that edge, as shares of the picture. */
const SIDE = 0.2;
const TOP_OR_FOOT = 0.16;
const SWIPE_PX = 40;
const HANDLES_ITSELF = "[data-puzzle], video";

/** @param {ActionQueue} actions */
export function watchGestures(actions) {
  watchClicks(actions);
  watchSwipes(actions);
}

/** @param {ActionQueue} actions */
function watchClicks(actions) {
  frame.addEventListener("pointermove", (event) => {
    const pointed = moveAt(event);
    frame.dataset.move = canMove(pointed) && !targetOf(event, HANDLES_ITSELF) ? pointed : "";
  });
  frame.addEventListener("click", (event) => {
    if (targetOf(event, HANDLES_ITSELF)) return;
    // A click that shuts a tray does nothing else, and one that shuts a puzzle is no move.
    if (openTray()) event.preventDefault();
    else if (!targetOf(event, ".hotspot") && !openPuzzle()) {
      actions.clickPicture(event, moveAt(event));
    }
  });
}

/** @param {MouseEvent} event */
function moveAt(event) {
  const box = frame.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width;
  const y = (event.clientY - box.top) / box.height;
  const side = x < SIDE ? "left" : x > 1 - SIDE ? "right" : "";
  // Where there is no turning, as in a close-up, any edge leads out.
  if (side) return canMove(side) || room.hasAttribute("data-busy") ? side : "back";
  if (y > 1 - TOP_OR_FOOT) return canMove("down") ? "down" : "back";
  return y < TOP_OR_FOOT && canMove("up") ? "up" : "forward";
}

/** @param {ActionQueue} actions */
function watchSwipes(actions) {
  /** @type {PointerEvent | undefined} */
  let start;
  frame.addEventListener("pointerdown", (event) => {
    // A second finger is a pinch, to zoom.
    const isSwipe = event.pointerType === "touch" && event.isPrimary;
    start = isSwipe && !targetOf(event, HANDLES_ITSELF) ? event : undefined;
  });
  frame.addEventListener("pointerup", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const dx = event.clientX - start.clientX;
    const dy = event.clientY - start.clientY;
    start = undefined;
    if (Math.max(Math.abs(dx), Math.abs(dy)) < SWIPE_PX) return;
    // The finger drags the room, so a swipe to the left shows what is on the right.
    if (Math.abs(dx) > Math.abs(dy)) actions.move(dx < 0 ? "right" : "left");
    else actions.move(dy < 0 ? "forward" : "back");
  });
}
