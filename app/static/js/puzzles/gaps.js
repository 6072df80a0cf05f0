// Gaps in a text: typed into, or filled with tiles as pairs are matched.

import { enhance as enhanceSockets } from "./match.js";
import { enhance as enhanceFields } from "./typed.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  (puzzle.selects.length ? enhanceSockets : enhanceFields)(puzzle);
}
