// The turns that save walking: going somewhere by the map, and using the notebook.
// This follows app/play/shortcuts.py.

import { fitted, keyOf, noteOf } from "./notebook.js";
import { knownSights } from "./sights.js";
import { freeWalks, travel } from "./travel.js";
import { afterTravel, arrivedAt } from "./turns.js";
import { locationOf, sceneOf } from "./world.js";

/** @import { WorldData } from "./data.js" */
/** @import { Entry } from "./notebook.js" */
/** @import { Game } from "./saves.js" */
/** @import { World } from "./world.js" */

export const NOTEBOOK_REPLIES = ["kept", "torn-out", "notebook-full"];
const [KEPT, TORN_OUT, NOTEBOOK_IS_FULL] = NOTEBOOK_REPLIES;
const NO_WAY = "no-way";

/**
 * @param {WorldData} data
 * @param {Game} game
 * @param {URLSearchParams} fields
 * @param {number} now
 * @returns {Promise<Game | null | undefined>} Undefined if the fields ask for another kind of turn,
 *   and null if this one changes nothing.
 */
export async function takeShortcut(data, game, fields, now) {
  const { state } = game;
  const progress = afterTravel(game.progress, now);
  /** @type {(reply: string, notebook?: Entry[]) => Game} */
  const replied = (reply, notebook = progress.notebook) => ({
    state,
    progress: { ...progress, notebook, reply },
  });
  /** @param {Entry} entry */
  const adding = (entry) => {
    const notebook = fitted(data.world, [...progress.notebook, entry]);
    return notebook.includes(entry) ? replied(KEPT, notebook) : replied(NOTEBOOK_IS_FULL);
  };

  const [destination, torn, typed] = ["go", "tear", "note"].map((name) => fields.get(name));
  if (destination !== null) {
    const arrived = await arrival(data, game, destination);
    return arrived ? arrivedAt(data.world, game, arrived, now) : replied(NO_WAY);
  }
  if (fields.has("keep")) {
    const scene = sceneOf(state);
    if ((fields.get("view") ?? scene) !== scene) return null;
    const [flags, values] = (await data.packOf(scene)).scenes[scene].shownBy;
    return adding({
      scene,
      flags: flags.filter((flag) => state.flags.has(flag)),
      values: [...state.values].filter(([name]) => values.includes(name)),
    });
  }
  if (torn !== null) {
    const rest = progress.notebook.filter((entry) => keyOf(entry) !== torn);
    return replied(rest.length < progress.notebook.length ? TORN_OUT : "", rest);
  }
  if (typed !== null) return noteOf(typed) ? adding(noteOf(typed)) : null;
  return undefined;
}

/**
 * The locations that the map shows.
 * @param {World} world
 * @param {Game} game
 */
export function knownPlaces(world, { state, progress }) {
  const known = knownSights(world, progress.seen, state);
  const all = [...world.views].map(locationOf);
  return new Set(all.filter((name) => world.isTour || known.has(`PLACE ${name}`)));
}

/**
 * @param {WorldData} data
 * @param {Game} game
 * @param {string} destination
 */
async function arrival(data, game, destination) {
  const [{ world }, { state }] = [await data.allRules(), game];
  const views = [...world.views].filter((view) => locationOf(view) === destination);
  if (!(world.isTour && views.length)) {
    const found = freeWalks(world, state, knownPlaces(world, game)).get(destination);
    return found && { ...state, ...found };
  }
  const { bearings } = await data.atlas();
  const view = views.find((each) => bearings[each] === bearings[state.view]) ?? views[0];
  return travel(world, state, view);
}
