// Pads that are pressed in order. A row of beads shows the presses so far.

import { _ } from "../language.js";
import { playNote, playTick } from "./sounds.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

const GLOW = { duration: 450, easing: "ease-out" };

/** @type {Record<string, string>} The pads that an arrow key presses. */
const ARROW_PADS = {
  ArrowUp: "[data-look=up], [data-look=north]",
  ArrowRight: "[data-look=right], [data-look=east]",
  ArrowDown: "[data-look=down], [data-look=south]",
  ArrowLeft: "[data-look=left], [data-look=west]",
};

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  const pads = puzzle.all(".pad");
  const beads = puzzle.all(".bead");
  const { selects } = puzzle;
  const pressed = selects.flatMap(({ value }) => pads.filter((pad) => pad.dataset.token === value));

  function draw() {
    for (const [index, bead] of beads.entries()) {
      const pad = pressed.at(index);
      selects[index].value = pad?.dataset.token ?? "";
      bead.classList.toggle("filled", !!pad);
      bead.dataset.look = pad?.dataset.look ?? "";
      bead.replaceChildren(...(pad?.cloneNode(true).childNodes ?? []));
    }
  }

  /** @param {HTMLElement} pad */
  function press(pad) {
    if (pressed.length === beads.length) pressed.length = 0;
    pressed.push(pad);
    draw();
    playNote(puzzle.sound, Number(pad.dataset.hz));
    pad.animate({ boxShadow: ["0 0 1.5rem 0.4rem #ffe9b0", "0 0 0 0 #ffe9b000"] }, GLOW);
    const values = { name: pad.dataset.name ?? "", number: pressed.length, count: beads.length };
    puzzle.announce(_("%(name)s, step %(number)s of %(count)s", values));
  }

  function takeBack() {
    const pad = pressed.pop();
    if (!pad) return;
    draw();
    playTick(puzzle.sound);
    puzzle.announce(_("Took back %(name)s.", { name: pad.dataset.name ?? "" }));
  }

  for (const pad of pads) pad.addEventListener("click", () => press(pad));
  puzzle.all(".undo")[0].addEventListener("click", takeBack);
  for (const part of puzzle.parts) {
    part.addEventListener("keydown", (event) => {
      const pad = event.key in ARROW_PADS && puzzle.all(`.pad:is(${ARROW_PADS[event.key]})`)[0];
      if (!pad && event.key !== "Backspace") return;
      event.preventDefault();
      if (!pad) takeBack();
      else if (!event.repeat) press(pad);
    });
  }
  draw();
  puzzle.showTactile();
  puzzle.requireEveryField();
}
