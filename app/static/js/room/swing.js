// Layers that swing, as a bell does, when something over them is pressed.

import { frame, prefersLessMotion, targetOf } from "./page.js";

/** How far a layer goes at each end of its swing, as a share of the furthest. */
const REACHES = [0, 1, -0.75, 0.5, -0.3, 0.12, 0];
const SWING_MS = 1300;

export function watchSwings() {
  frame.addEventListener("click", swingLayers);
}

/** @param {MouseEvent} event */
function swingLayers(event) {
  const pressed = targetOf(event, ".hotspot, .part")?.getBoundingClientRect();
  if (!pressed || prefersLessMotion()) return;
  for (const layer of frame.querySelectorAll(".scenery:not(.leaving) > [data-swing]")) {
    const box = layer.querySelector("foreignObject, text")?.getBoundingClientRect();
    if (!box || !(holdsMiddle(pressed, box) || holdsMiddle(box, pressed))) continue;
    /** @type {{degrees: number, pivot: number[]}} */
    const { degrees, pivot } = JSON.parse(String(layer.getAttribute("data-swing")));
    const frames = REACHES.map((reach) => ({
      rotate: `${reach * degrees}deg`,
      transformOrigin: `${pivot[0]}% ${pivot[1]}%`,
      easing: "ease-in-out",
    }));
    layer.animate(frames, SWING_MS);
  }
}

/**
 * @param {DOMRect} outer
 * @param {DOMRect} inner
 */
function holdsMiddle({ left, top, right, bottom }, inner) {
  const [x, y] = [inner.x + inner.width / 2, inner.y + inner.height / 2];
  return left < x && x < right && top < y && y < bottom;
}
