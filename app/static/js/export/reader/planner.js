// What a player should do next, by the solver's policy. This follows app/world/proof/planner.py
// and policy.py, which say why the advice always leads to an ending.

import { apply, holds } from "./step.js";
import { isExplained, Walker, wayTo } from "./walking.js";
import { isIn, sceneOf } from "./world.js";

/** @import { Position } from "./walking.js" */
/** @import { Row, State, World } from "./world.js" */
/**
 * @typedef {[row: number, spot: [zone: number, closeup: string], node: number, cost: number]} Entry
 * @typedef {{way: Row[], later: Row[]}} Advice
 *
 * @typedef {object} Policy
 * @property {string[]} deciding
 * @property {Record<string, number>} zones
 * @property {[variable: string, ifFalse: number, ifTrue: number][]} nodes
 * @property {Record<string, Entry[]>} endings
 */

const NEAR_ROWS_TRIED = 4;
const NO_RANK = -1;

export class Planner {
  #world;
  #policy;
  #walker;

  /**
   * @param {World} world With all of its rows.
   * @param {Policy} policy
   */
  constructor(world, policy) {
    this.#world = world;
    this.#policy = policy;
    this.#walker = new Walker(world, policy.deciding);
  }

  /**
   * @param {State} state
   * @param {string[]} endings In order of name.
   * @returns {Advice | null}
   */
  advise(state, endings) {
    const walkable = this.#walker.walkable(state);
    const atEnding = walkable.find(({ closeup }) => endings.includes(closeup));
    if (atEnding) return { way: wayTo(atEnding), later: [] };

    const [best] = endings
      .map((name) => (Object.hasOwn(this.#policy.endings, name) ? this.#policy.endings[name] : []))
      .map((entries) => ({ entries, rank: this.#rank(entries, state, walkable) }))
      .filter(({ rank }) => rank !== NO_RANK)
      .sort((a, b) => a.entries[a.rank][3] - b.entries[b.rank][3] || a.rank - b.rank);
    if (!best) return null;
    const { entries, rank } = best;
    const [index, spot] = entries[rank];
    const first = this.#world.rows[index];
    const usual = walkable.find((at) => isIn(first, sceneOf(at)) && this.#spotOf(at) === `${spot}`);
    if (!usual || !holds(first.when, state)) return null;

    const plan = this.#plan(entries, rank, state);
    for (const { at, row } of this.#doable(plan, state, walkable).slice(0, NEAR_ROWS_TRIED)) {
      if (at === usual && row === first) break;
      const there = { ...state, view: at.view, closeup: at.closeup };
      if (this.#helps(row, there, entries, rank, plan.length)) {
        return { way: [...wayTo(at), row], later: plan };
      }
    }
    return { way: [...wayTo(usual), first], later: plan };
  }

  /** @param {Position} position */
  #spotOf({ view, closeup }) {
    return `${[this.#policy.zones[view], closeup]}`;
  }

  /**
   * @param {Entry[]} entries
   * @param {State} state
   */
  #rank(entries, state, walkable = this.#walker.walkable(state)) {
    const spots = new Set(walkable.map((position) => this.#spotOf(position)));
    const variables = this.#trueVariables(state);
    return entries.findIndex(
      ([, spot, node]) => spots.has(`${spot}`) && this.#saysYes(node, variables),
    );
  }

  /**
   * @param {Entry[]} entries
   * @param {number} rank
   * @param {State} start
   */
  #plan(entries, rank, start) {
    /** @type {Row[]} */
    const plan = [];
    let [state, variables] = [start, this.#trueVariables(start)];
    for (const [index, , node] of entries.slice(0, rank + 1).reverse()) {
      const row = this.#world.rows[index];
      if (index < 0 || !holds(row.when, state) || !this.#saysYes(node, variables)) continue;
      if (plan.length > 0 && !this.#walker.changes(row, state)) continue;
      plan.push(row);
      state = apply(this.#world, state, row);
      variables = this.#trueVariables(state);
    }
    return plan;
  }

  /**
   * The rows that do a part of the plan now, each once, the nearest first.
   * @param {Row[]} plan
   * @param {State} state
   * @param {Position[]} walkable
   */
  #doable(plan, state, walkable) {
    const wanted = new Set(plan.map((row) => row.deed));
    const isUseful = (/** @type {Row} */ row) =>
      wanted.has(row.deed) &&
      !row.game &&
      isExplained(row, state) &&
      this.#walker.changes(row, state);
    const left = new Set(this.#world.rows.filter((row) => row === plan[0] || isUseful(row)));
    return walkable.flatMap((at) =>
      [...left]
        .filter((row) => isIn(row, sceneOf(at)) && left.delete(row))
        .map((row) => ({ at, row })),
    );
  }

  /**
   * @param {Row} row
   * @param {State} state
   * @param {Entry[]} entries
   * @param {number} rank
   * @param {number} planLength
   */
  #helps(row, state, entries, rank, planLength) {
    if (this.#rank(entries, state) !== rank) return false;
    const after = apply(this.#world, state, row);
    const newRank = this.#rank(entries, after);
    if (newRank === rank) return this.#plan(entries, rank, after).length < planLength;
    return newRank !== NO_RANK && newRank < rank;
  }

  /** @param {State} state */
  #trueVariables(state) {
    const variables = new Set(state.flags);
    for (const [name, { least }] of this.#world.values) {
      const count = Number(state.values.get(name)) - least;
      for (let place = 0; count >> place; place++) {
        if ((count >> place) & 1) variables.add(`BIT${place} ${name}`);
      }
    }
    return variables;
  }

  /**
   * @param {number} first
   * @param {Set<string>} variables
   */
  #saysYes(first, variables) {
    let node = first;
    while (node > 1) {
      const [variable, ifFalse, ifTrue] = this.#policy.nodes[node];
      node = variables.has(variable) ? ifTrue : ifFalse;
    }
    return node === 1;
  }
}
