// Lets tiles glide to where a change has put them.

import { prefersLessMotion } from "../room/page.js";

const SLIDE = { duration: 200, easing: "cubic-bezier(0.2, 0.9, 0.3, 1.05)" };

/**
 * @param {HTMLElement[]} tiles
 * @param {() => void} change
 */
export function slideAfter(tiles, change) {
  const before = tiles.map((tile) => tile.getBoundingClientRect());
  for (const slide of tiles.flatMap((tile) => tile.getAnimations())) slide.cancel();
  change();
  if (prefersLessMotion()) return;
  const after = tiles.map((tile) => tile.getBoundingClientRect());
  for (const [index, tile] of tiles.entries()) {
    const [from, to] = [before[index], after[index]];
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    if (Math.hypot(x, y, from.width - to.width) < 1) continue;
    // Elsewhere a tile changes its width alone, and scaling would blow up its words.
    const scale = tile.closest(".piece-board") ? from.width / to.width : 1;
    tile.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [scale, 1], zIndex: [3, 3] }, SLIDE);
  }
}
