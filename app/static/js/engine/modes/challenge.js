import { _, ngettext } from "../../language.js";
import { byId, withName } from "../dom.js";
import { loadRules } from "../run.js";
import { savedRun } from "../scores/server.js";

/** @import { Run } from "../run.js" */
/** @import { Setup } from "./index.js" */

/** "Race this run": the seed of a saved run, against its ghost. It is not ranked. */
export class Challenge {
  best = 0;
  #id;
  #rival = { name: "", score: 0 };
  /** @type {Promise<Setup | undefined>} */
  #setup;

  /** @param {string} id The saved run's. */
  constructor(id) {
    this.#id = id;
    this.#setup = this.#load();
  }

  async prepare() {
    if (!(await this.#setup)) this.#setup = this.#load();
    return this.#setup;
  }

  async #load() {
    try {
      const { game, rules: version, seed, name, score, inputs } = await savedRun(this.#id);
      this.#rival = { name, score };
      return { rules: await loadRules(game, version), seed, ghost: { name, score, inputs } };
    } catch {
      return undefined;
    }
  }

  /** @param {Run} run */
  keepBest({ state }) {
    this.best = state.score;
  }

  /** @param {boolean} again */
  playLabel(again) {
    return again ? _("Race again") : _("Race this run");
  }

  /** @param {number} score */
  verdict(score) {
    return withName(whoWon(score - this.#rival.score), this.#rival.name);
  }

  /**
   * @param {number} score
   * @param {string} link
   */
  lineToCopy(score, link) {
    const { name, score: theirs } = this.#rival;
    return _("I raced %(name)s in %(game)s: %(score)s to %(theirs)s. Your turn: %(link)s", {
      ...{ name, score, theirs, link },
      game: String(byId("cabinet").dataset.title),
    });
  }
}

/** @param {number} lead */
function whoWon(lead) {
  if (lead === 0) return _("It is a tie with %(name)s.");
  return lead > 0
    ? ngettext("You beat %(name)s by %(num)s point.", "You beat %(name)s by %(num)s points.", lead)
    : ngettext("%(name)s wins by %(num)s point.", "%(name)s wins by %(num)s points.", -lead);
}
