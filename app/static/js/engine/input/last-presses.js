// A card can appear under a finger or a mouse that is still firing. Those presses are ignored.

import { byId } from "../dom.js";

/** @import { Controller } from "./controller.js" */

const SAME_SPOT_PX = 80;

/** @param {Controller} controller */
export function ignoreLastPresses(controller) {
  let last = { x: -Infinity, y: -Infinity };

  /** @param {PointerEvent} event */
  function onPointerDown({ target, clientX: x, clientY: y }) {
    if (!(target instanceof Element && target.closest("#game, .thumbs"))) return;
    controller.markActive();
    last = { x, y };
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    const isByKey = event.detail === 0;
    const isBesideCard =
      event.target instanceof Element && event.target.matches("#overlay, .backdrop");
    const isOnSameSpot = Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
    if (isByKey || !controller.isActive || !(isBesideCard || isOnSameSpot)) return;
    controller.markActive();
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown);
  // The press itself would take the focus out of the field for a name.
  byId("overlay").addEventListener("mousedown", onPress, true);
  byId("overlay").addEventListener("click", onPress, true);
}
