// A choice of one option or several. The stylesheet does most of the work.

import { playKnock } from "./sounds.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  for (const part of puzzle.parts) part.addEventListener("change", () => playKnock(puzzle.sound));
  puzzle.requireEveryField();
}
