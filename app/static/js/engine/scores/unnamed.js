// Earlier games that were left without a name. They may be somebody else's, so they are offered
// by themselves, and never go along with the game just played.

import { ngettext } from "../../language.js";
import { byId, setText } from "../dom.js";
import { discard, keptRuns } from "./outbox.js";

/** @import { NameForm } from "./name-form.js" */
/** @import { KeptRun } from "./outbox.js" */

export class UnnamedRuns {
  #game;
  #form;
  #onNamed;
  /** Whether the name form is asking about these runs. */
  #isAsking = false;

  /**
   * @param {string} game
   * @param {NameForm} form
   * @param {(runs: KeptRun[]) => void} onNamed
   */
  constructor(game, form, onNamed) {
    this.#game = game;
    this.#form = form;
    this.#onNamed = onNamed;
    byId("name-earlier").addEventListener("click", () => {
      this.askForName();
      form.focus();
    });
    byId("discard").addEventListener("click", () => {
      this.#runs().forEach(discard);
      this.refresh();
      byId("play").focus();
    });
    addEventListener("storage", () => this.refresh());
  }

  askForName() {
    this.#isAsking = true;
    this.#form.open((name) => {
      this.#onNamed(this.#runs().map((run) => ({ ...run, name })));
      this.refresh();
    });
    this.refresh();
  }

  refresh() {
    const runs = this.#runs();
    if (this.#isAsking && runs.length === 0) this.#form.close();
    this.#isAsking &&= this.#form.isOpen;
    byId("earlier").hidden = runs.length === 0 || (this.#form.isOpen && !this.#isAsking);
    byId("name-earlier").hidden = this.#isAsking;
    if (runs.length > 0) setText("earlier-games", describe(runs));
  }

  #runs() {
    return keptRuns().filter(({ game, name }) => game === this.#game && name === null);
  }
}

/** @param {KeptRun[]} runs The best first. */
function describe([best, ...others]) {
  if (others.length === 0) {
    return ngettext(
      "Not saved yet: an earlier game of %(num)s point.",
      "Not saved yet: an earlier game of %(num)s points.",
      best.score,
    );
  }
  return ngettext(
    "Not saved yet: %(num)s earlier game, with a score of %(score)s.",
    "Not saved yet: %(num)s earlier games, the best with a score of %(score)s.",
    others.length + 1,
    { score: best.score },
  );
}
