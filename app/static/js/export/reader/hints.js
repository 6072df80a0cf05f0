// Puts the planner's advice into words. This follows app/world/proof/hints.py.

import { _, ngettext } from "../../language.js";
import { GAME_COST, Planner } from "./planner.js";
import { holds } from "./step.js";
import { hasEffect, isPortable, Walker } from "./walking.js";
import { THE_VIEW } from "./world.js";

/** @import { Policy } from "./planner.js" */
/** @import { Row, State, World } from "./world.js" */

const MAX_SENTENCES = 6;

export class Guide {
  #world;
  #planner;
  #walker;
  #titles;

  /**
   * @param {World} world With all of its rows.
   * @param {Policy} policy
   * @param {Record<string, string>} titles Of the views.
   */
  constructor(world, policy, titles) {
    this.#world = world;
    this.#planner = new Planner(world, policy);
    this.#walker = new Walker(world, policy);
    this.#titles = titles;
  }

  /**
   * Lead to an ending that the player has not seen or, failing that, to any.
   * @param {State} state Not at an ending, where no hint is offered.
   * @param {string[]} endingsSeen
   * @param {boolean} hasWon Since the last start. Until then, an ending that needs a game waits.
   */
  hint(state, endingsSeen, hasWon = false) {
    const { endings } = this.#world;
    const unseen = endings.filter((name) => !endingsSeen.includes(name));
    let advice = this.#planner.advise(state, unseen);
    if (!advice || (advice.cost === GAME_COST && !hasWon)) {
      const toAny = this.#planner.advise(state, endings);
      if (!advice || (toAny && toAny.cost < GAME_COST)) advice = toAny;
    }
    if (!advice) {
      return {
        nudge: _("No way to an ending can be found from here. Start again."),
        nextStep: "",
        puzzle: "",
      };
    }
    const stop = advice.way.findIndex((row) => this.#authorsNudge(state, row) && !hasEffect(row));
    const way = stop < 0 ? advice.way : advice.way.slice(0, stop + 1);
    const nudge = this.#nudge(state, way, advice.plan);
    return { nudge, nextStep: directions(state, way), puzzle: way[way.length - 1].puzzle };
  }

  /**
   * A row's nudge, unless it is about a puzzle that has been solved.
   * @param {State} state
   * @param {Row} row
   */
  #authorsNudge(state, row) {
    return this.#walker.hasObsoleteClues(row, state) ? "" : row.nudge;
  }

  /**
   * @param {State} state
   * @param {Row[]} way
   * @param {Row[]} plan
   */
  #nudge(state, way, plan) {
    const row = way[way.length - 1];
    if (this.#authorsNudge(state, row)) return row.nudge;
    if (row.game) return _("One of the games holds a prize.");
    const inside = plan.find((step) => step.scene === row.go && this.#authorsNudge(state, step));
    if (isPortable(row) && inside) return inside.nudge;
    if (!row.scene && !row.isMove) return _("Look again at what you are carrying.");

    const stops = way.slice(0, -1).map((each) => each.go);
    const views = stops.filter((go) => this.#world.views.has(go));
    const view = views.at(-1) ?? state.view;
    const leavesCloseup = state.closeup && (views.length > 0 || stops.includes(THE_VIEW));
    if (view === state.view && !leavesCloseup) return _("There is more to do right here.");
    const place = this.#titles[view];
    if (place === this.#titles[state.view]) return _("There is more to do here. Look around you.");
    return _("There is more to do at “%(place)s”.", { place });
  }
}

/**
 * @param {State} state
 * @param {Row[]} way
 */
function directions(state, way) {
  const instructionFor = (/** @type {Row} */ row) =>
    row.otherInstructions.find(([when]) => holds(when, state))?.[1] ?? row.instruction;
  const keyOf = (/** @type {Row} */ row) => row.move || row.id;
  /** @type {{row: Row, times: number}[]} */
  const runs = [];
  for (const row of way) {
    const last = runs.at(-1);
    if (last && keyOf(last.row) === keyOf(row)) last.times++;
    else runs.push({ row, times: 1 });
  }
  const sentences = runs.map(({ row, times }) =>
    row.move ? MOVES[row.move](times) : instructionFor(row),
  );
  if (sentences.length > MAX_SENTENCES) {
    sentences.splice(MAX_SENTENCES - 1, Infinity, _("Then ask again."));
  }
  return sentences.join(" ");
}

/** @type {Record<string, (times: number) => string>} */
const MOVES = {
  forward: (n) =>
    n > 1 ? ngettext("Go forward %(num)s time.", "Go forward %(num)s times.", n) : _("Go forward."),
  back: (n) =>
    n > 1 ? ngettext("Step back %(num)s time.", "Step back %(num)s times.", n) : _("Step back."),
  left: (n) =>
    n > 1 ? ngettext("Turn left %(num)s time.", "Turn left %(num)s times.", n) : _("Turn left."),
  right: (n) =>
    n > 1 ? ngettext("Turn right %(num)s time.", "Turn right %(num)s times.", n) : _("Turn right."),
  up: (n) => (n > 1 ? ngettext("Go up %(num)s time.", "Go up %(num)s times.", n) : _("Go up.")),
  down: (n) =>
    n > 1 ? ngettext("Go down %(num)s time.", "Go down %(num)s times.", n) : _("Go down."),
  nextPage: (n) =>
    n > 1 ? ngettext("Turn %(num)s page.", "Turn %(num)s pages.", n) : _("Turn the page."),
  previousPage: (n) =>
    n > 1
      ? ngettext("Turn back %(num)s page.", "Turn back %(num)s pages.", n)
      : _("Turn back a page."),
};
