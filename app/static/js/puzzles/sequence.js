// Pads that are pressed in order. A row of beads shows the presses so far.

import { _ } from "../language.js";
import { prefersLessMotion } from "../room/page.js";
import { playNote, playTick } from "./sounds.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

const TIMING = { duration: 450, easing: "ease-out" };
const GLOW = {
  boxShadow: [
    "0 0 1.5rem 0.4rem #ffe9b0, inset 0 0 3rem #fff6dc",
    "0 0 #ffe9b000, inset 0 0 #fff6dc00",
  ],
};
const POP = { scale: [0.5, 1.15, 1, 1] };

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
      bead.classList.toggle("next", index === pressed.length);
      bead.dataset.look = pad?.dataset.look ?? "";
      bead.replaceChildren(...(pad?.cloneNode(true).childNodes ?? []));
    }
  }

  /** @param {HTMLElement} pad */
  function press(pad) {
    if (pressed.length === beads.length) pressed.length = 0;
    pressed.push(pad);
    draw();
    puzzle.keepEntry();
    playNote(puzzle.sound, Number(pad.dataset.hz));
    pad.animate(GLOW, TIMING);
    if (!prefersLessMotion()) beads[pressed.length - 1].animate(POP, TIMING);
    const values = { name: pad.dataset.name ?? "", number: pressed.length, count: beads.length };
    puzzle.announce(_("%(name)s, step %(number)s of %(count)s", values));
  }

  function takeBack() {
    const pad = pressed.pop();
    if (!pad) return;
    draw();
    puzzle.keepEntry();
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
