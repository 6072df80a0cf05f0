// Where the map, and a tour's addresses, can take a player. This follows app/world/travel.py.

import { apply, holds } from "./step.js";
import { isSame, locationOf, sceneOf, THE_VIEW } from "./world.js";

/** @import { Row, State, World } from "./world.js" */
/** @typedef {(row: Row, state: State) => boolean} CanTake */

/**
 * @param {World} world With all of its rows.
 * @param {State} state
 * @param {string} scene
 * @returns {State | undefined} Nothing if a lock is in the way, or there is no such scene.
 */
export function travel(world, state, scene) {
  return walk(world, state, scene, isFree) ?? goRoundAgain(world, state, scene);
}

/**
 * Where a player would arrive at each destination that is a free walk away: a location, or a scene.
 * @param {World} world With all of its rows.
 * @param {State} state
 * @param {Set<string>} known The locations that the walk stays within.
 */
export function freeWalks(world, state, known) {
  /** @type {Map<string, {view: string, closeup: string}>} */
  const arrivals = new Map();
  const [queue, seen] = [[[state.view, sceneOf(state)]], new Set([sceneOf(state)])];
  for (const [view, scene] of queue) {
    const arrival = { view, closeup: scene === view ? "" : scene };
    arrivals.set(`SCENE ${scene}`, arrival);
    if (scene === view && !arrivals.has(locationOf(view))) arrivals.set(locationOf(view), arrival);
    for (const row of world.rowsIn(scene)) {
      const go = row.go === THE_VIEW ? view : row.go;
      if (!go || seen.has(go) || world.endings.includes(go)) continue;
      const isView = world.views.has(go);
      if ((isView && !known.has(locationOf(go))) || !changesNothing(world, row, state)) continue;
      seen.add(go);
      queue.push([isView ? go : view, go]);
    }
  }
  return arrivals;
}

/**
 * @param {World} world
 * @param {Row} row
 * @param {State} state
 */
function changesNothing(world, row, state) {
  if (row.answer || row.item || row.game || !holds(row.when, state)) return false;
  const { flags, values } = apply(world, state, row);
  return isSame(state, { ...state, flags, values });
}

/**
 * @param {World} world
 * @param {State} state
 * @param {string} scene
 */
function goRoundAgain(world, state, scene) {
  const atStart = (/** @type {State} */ other) => ({
    ...other,
    view: world.start.view,
    closeup: "",
  });
  if (walk(world, state, scene, () => true)) return undefined;
  const arrived = walk(world, atStart(state), scene, isFree);
  return arrived && walk(world, atStart(arrived), sceneOf(state), isOffered) && arrived;
}

/** @type {CanTake} */
function isOffered(row, state) {
  return holds(row.when, state);
}

/** @type {CanTake} */
function isFree(row, state) {
  const hasPrice = row.clears.length + row.assigns.length + row.adds.length > 0;
  return !(row.answer || row.item || row.game || hasPrice) && holds(row.when, state);
}

/**
 * Search breadth first. A door that sets a new flag is tried after every way that sets none.
 * @param {World} world
 * @param {State} start
 * @param {string} scene
 * @param {CanTake} canTake
 */
function walk(world, start, scene, canTake) {
  const [plain, flagged, seen] = [[start], /** @type {State[]} */ ([]), new Set()];
  for (let state = plain.shift(); state; state = plain.shift() ?? flagged.shift()) {
    const { flags } = state;
    if (sceneOf(state) === scene) return state;
    if (seen.has(sceneOf(state))) continue;
    seen.add(sceneOf(state));
    for (const row of world.rowsIn(sceneOf(state))) {
      if (!row.go || seen.has(row.go) || !canTake(row, state)) continue;
      (row.sets.every((flag) => flags.has(flag)) ? plain : flagged).push(apply(world, state, row));
    }
  }
  return undefined;
}
