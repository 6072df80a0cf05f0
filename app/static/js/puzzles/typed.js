// A typed answer.

import { playTick } from "./sounds.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  puzzle.panel.addEventListener("input", () => playTick(puzzle.sound));
  selectAfterWrongTry(puzzle);
}

/**
 * Keep a wrong entry in its field, but selected, so that the next can be typed over it.
 * @param {PuzzleForm} puzzle
 */
export function selectAfterWrongTry(puzzle) {
  puzzle.panel.addEventListener("wrong", () => {
    /** @type {HTMLInputElement[]} */
    const [field] = puzzle.all(".puzzle-text:focus");
    field?.select();
  });
}
