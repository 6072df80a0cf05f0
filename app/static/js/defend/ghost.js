import { TURN } from "../engine/effects.js";

/** @import { Display } from "../engine/display.js" */
/** @import { Playback } from "../engine/run.js" */

const FADE_TICKS = 40;
/** Nothing like the red rings that warn of a bug. */
const PALE = "#d5e8ff";

/**
 * The ghost's latest clicks, as faint dashed rings.
 * @param {Display} display
 * @param {Playback} ghost
 */
export function drawGhost({ field: { context }, state }, ghost) {
  context.strokeStyle = context.fillStyle = PALE;
  context.lineWidth = 3;
  context.setLineDash([7, 7]);
  for (const [tick, x, y] of ghost.inputsSince(state.tick - FADE_TICKS)) {
    context.globalAlpha = 0.65 * (1 - (state.tick - tick) / FADE_TICKS);
    context.beginPath();
    context.arc(x, y, 36, 0, TURN);
    context.stroke();
    context.beginPath();
    context.arc(x, y, 5, 0, TURN);
    context.fill();
  }
}
