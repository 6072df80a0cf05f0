// A row of dials. Their entry is in one text field, or for symbols in a select each.

import { plainDigits } from "./digits.js";
import { playTick } from "./sounds.js";
import { selectOldEntry } from "./typed.js";
import { Wheel } from "./wheel.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  const faces = puzzle.all("defs > g").map((face) => ({
    id: face.id,
    token: face.dataset.token ?? "",
    name: face.dataset.name ?? "",
    language: face.getAttribute("lang") ?? "",
  }));
  const field = /** @type {HTMLInputElement | undefined} */ (puzzle.all(".puzzle-text")[0]);
  const elements = /** @type {SVGElement[]} */ (puzzle.all(".wheel"));
  const wheels = elements.map((element) => new Wheel(element, faces, turned));
  const markOld = field && selectOldEntry(puzzle, field);

  /** @param {string} typed */
  function faceNamed(typed) {
    return faces.find(({ name }) => plain(name) === plain(typed));
  }

  function writeEntry() {
    if (field) field.value = wheels.map(({ face }) => face.token).join("");
    for (const [index, select] of puzzle.selects.entries()) select.value = wheels[index].face.token;
  }

  function turned() {
    writeEntry();
    markOld?.();
    puzzle.keepEntry();
    playTick(puzzle.sound);
  }

  /** @param {string} text */
  function showTyped(text) {
    const typed = [...text].flatMap((character) => faceNamed(character) ?? []);
    for (const [index, wheel] of wheels.entries()) wheel.show(typed[index] ?? faces[0]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index Of the dial that has the focus.
   */
  function pressKey(event, index) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const face = faceNamed(event.key);
    if (event.key === "ArrowUp") wheels[index].turn(1);
    else if (event.key === "ArrowDown") wheels[index].turn(-1);
    else if (event.key === "ArrowLeft") elements[index - 1]?.focus();
    else if (event.key === "ArrowRight") elements[index + 1]?.focus();
    else if (event.key === "Enter") puzzle.submit();
    else if (face) {
      wheels[index].show(face);
      turned();
      elements[index + 1]?.focus();
    } else return;
    event.preventDefault();
  }

  for (const [index, element] of elements.entries()) {
    element.addEventListener("keydown", (event) => pressKey(event, index));
  }
  puzzle.all(".wheels")[0].removeAttribute("aria-hidden");
  puzzle.showTactile();

  // The plain fields may have been filled in before this script came.
  for (const [index, select] of puzzle.selects.entries()) {
    wheels[index].show(faces[select.selectedIndex]);
  }
  if (!field) return;
  showTyped(field.value);
  // A full field takes no more, so typing starts afresh when the player comes back to it.
  field.addEventListener("blur", () => {
    if ([...field.value].filter(faceNamed).length === wheels.length) markOld?.();
  });
  field.addEventListener("input", (event) => {
    // The field takes no more faces than there are dials.
    const typed = [...field.value];
    const surplus = typed.flatMap((each, index) => (faceNamed(each) ? [index] : []))[wheels.length];
    const isComposing = event instanceof InputEvent && event.inputType === "insertCompositionText";
    if (surplus && !isComposing) field.value = typed.slice(0, surplus).join("");
    showTyped(field.value);
    playTick(puzzle.sound);
  });
  // What is judged is what the dials show.
  puzzle.form.addEventListener("submit", writeEntry);
}

/** @param {string} text Its case, its width and the script of its digits do not count. */
function plain(text) {
  return plainDigits(text.normalize("NFKC")).toUpperCase();
}
