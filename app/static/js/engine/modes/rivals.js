// Whom the player is racing: a ghost on the field, and the lead over it and over the day's leader.

import { byId, setText } from "../dom.js";
import { TICKS_PER_SECOND } from "../rules/v1/log.js";
import { Playback } from "../run.js";
import { recall, remember } from "../storage.js";

/** @import { Display } from "../display.js" */
/** @import { State } from "../rules/v1/log.js" */
/** @import { Setup } from "./index.js" */

export class Rivals {
  #display;
  /** @type {Setup | undefined} */
  #setup;
  /** @type {Playback | undefined} */
  #ghost;

  /** @param {Display} display */
  constructor(display) {
    this.#display = display;
  }

  /** @param {Setup} setup */
  begin(setup) {
    const { rules, seed, ghost, leader } = setup;
    this.#setup = setup;
    this.#ghost = ghost && new Playback(rules, seed, ghost.inputs);
    showLead("ghost", ghost, 0);
    showLead("leader", leader, 0);
    this.#showGhost();
  }

  /** @param {State} state The player's, after a tick. */
  advance({ tick, score }) {
    if (this.#ghost) {
      this.#ghost.advance();
      showLead("ghost", this.#setup?.ghost, score - this.#ghost.state.score);
    }
    // The leader's log is secret, so its score is known only at whole seconds.
    const leader = tick % TICKS_PER_SECOND === 0 && this.#setup?.leader;
    if (leader) {
      showLead(
        "leader",
        leader,
        score - (leader.progress[tick / TICKS_PER_SECOND] ?? leader.score),
      );
    }
  }

  /** @param {State} state The player's last, which is held against each rival's final score. */
  finish({ score }) {
    const { ghost, leader } = this.#setup ?? {};
    showLead("ghost", ghost, score - (ghost?.score ?? 0));
    showLead("leader", leader, score - (leader?.score ?? 0));
  }

  toggleGhost() {
    if (!this.#ghost) return;
    remember("ghostHidden", !recall("ghostHidden"));
    this.#showGhost();
  }

  #showGhost() {
    const isShown = !recall("ghostHidden");
    this.#display.ghost = isShown ? this.#ghost : undefined;
    byId("ghost").hidden = !this.#ghost;
    byId("ghost").setAttribute("aria-pressed", String(isShown));
  }
}

/**
 * @param {"ghost" | "leader"} row
 * @param {{name: string} | undefined} rival
 * @param {number} lead
 */
function showLead(row, rival, lead) {
  byId(`${row}-row`).toggleAttribute("hidden", !rival);
  if (!rival) return;
  const figure = byId(`${row}-lead`);
  setText(`${row}-name`, rival.name);
  setText(figure.id, ["−", "±", "+"][Math.sign(lead) + 1] + Math.abs(lead));
  figure.classList.toggle("ahead", lead > 0);
  figure.classList.toggle("behind", lead < 0);
}
