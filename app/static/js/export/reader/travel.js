// Where a tour's addresses and its map can take a visitor. This follows app/world/travel.py.

import { holds, positionAfter } from "./step.js";
import { sceneOf } from "./world.js";

/** @import { Row, State, World } from "./world.js" */
/** @typedef {{view: string, closeup: string}} Position */

/**
 * @param {World} world With all of its rows.
 * @param {State} state
 * @param {string} scene
 * @returns {State | undefined} Nothing if a lock is in the way, or there is no such scene.
 */
export function travel(world, state, scene) {
  const isOpen = (/** @type {Row} */ row) => {
    const hasPrice = row.clears.length + row.assigns.length + row.adds.length > 0;
    return !(row.answer || row.item || row.game || hasPrice) && holds(row.when, state);
  };
  let found = walk(world, state, scene, isOpen);
  if (!found && !walk(world, state, scene, () => true)) {
    found = walk(world, world.start, scene, isOpen);
  }
  return found && { ...state, view: found.view, closeup: found.closeup };
}

/**
 * @param {World} world
 * @param {Position} start
 * @param {string} scene
 * @param {(row: Row) => boolean} isOpen
 */
function walk(world, start, scene, isOpen) {
  const found = new Map([[sceneOf(start), start]]);
  for (const [name, position] of found) {
    if (name === scene) return position;
    for (const row of world.rowsIn(name)) {
      const beyond = positionAfter(world, position, row);
      if (!found.has(sceneOf(beyond)) && isOpen(row)) found.set(sceneOf(beyond), beyond);
    }
  }
  return undefined;
}
