// Where a player can walk without changing anything. This follows app/world/proof/walking.py.

import { apply, holds, positionAfter } from "./step.js";
import { ANY_ITEM, sceneOf, THE_VIEW } from "./world.js";

/** @import { Row, State, World } from "./world.js" */
/** @typedef {{view: string, closeup: string, from?: Position, by?: Row}} Position */

export class Walker {
  #world;
  #deciding;

  /**
   * @param {World} world
   * @param {string[]} deciding The flags and values that bear on where a player gets to.
   */
  constructor(world, deciding) {
    this.#world = world;
    this.#deciding = deciding;
  }

  /**
   * @param {State} state
   * @returns {Position[]} The nearest first.
   */
  walkable(state) {
    /** @type {Position[]} */
    const found = [{ view: state.view, closeup: state.closeup }];
    const seen = new Set(found.map(keyOf));
    for (const from of found) {
      for (const row of this.#world.rowsIn(sceneOf(from))) {
        if (!row.go || row.game || row.item === ANY_ITEM || isPortable(row)) continue;
        const target = { ...positionAfter(this.#world, from, row), from, by: row };
        if (seen.has(keyOf(target)) || !isExplained(row, state) || this.changes(row, state))
          continue;
        seen.add(keyOf(target));
        found.push(target);
      }
    }
    return found;
  }

  /**
   * Whether a row would change a deciding flag or value.
   * @param {Row} row
   * @param {State} state
   */
  changes(row, state) {
    if (!hasEffect(row)) return false;
    const after = apply(this.#world, state, row);
    return this.#deciding.some(
      (name) =>
        state.flags.has(name) !== after.flags.has(name) ||
        state.values.get(name) !== after.values.get(name),
    );
  }
}

/** @param {Position} position */
function keyOf({ view, closeup }) {
  return `${view}\n${closeup}`;
}

/**
 * Whether a row is on offer, and its clues have been found.
 * @param {Row} row
 * @param {State} state
 */
export function isExplained(row, state) {
  return holds({ needs: row.clues }, state) && holds(row.when, state);
}

/** @param {Row} row */
export function hasEffect({ sets, clears, assigns, adds }) {
  return sets.length + clears.length + assigns.length + adds.length > 0;
}

/**
 * Whether a row leads to one scene from many, as examining an item does.
 * @param {Row} row
 */
export function isPortable(row) {
  return !row.scene && !["", THE_VIEW].includes(row.go);
}

/** @param {Position} position */
export function wayTo(position) {
  const way = [];
  for (let at = position; at.from && at.by; at = at.from) way.push(at.by);
  return way.reverse();
}
