/** @import { Display } from "../engine/display.js" */
/** @import { Playback } from "../engine/run.js" */

const FAINT = 0.4;

/**
 * The ghost's gun. Its missiles and invaders are left out, since they would pass for real ones.
 * @param {Display} display
 * @param {Playback} ghost
 */
export function drawGhost({ field, art }, { state: { defender, wrecked, over } }) {
  if (wrecked || over) return;
  field.context.globalCompositeOperation = "lighter";
  art.gun.draw(field, 0, defender.x, defender.y, { alpha: FAINT });
}
