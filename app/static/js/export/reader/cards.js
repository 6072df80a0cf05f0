// The large map, the notebook's entries and the end card, cut to fit one player's game.
// This follows app/room/atlas.py, page.py and end_card.py.

import { asClock } from "../../room/clock.js";
import { grade, gradedMarks } from "./marks.js";
import { keyOf } from "./notebook.js";
import { asHtml, assemble } from "./parts.js";
import { secondsTaken } from "./saves.js";
import { knownPlaces } from "./shortcuts.js";
import { sightsOf } from "./sights.js";
import { freeWalks } from "./travel.js";
import { locationOf, sceneOf } from "./world.js";

/** @import { Pack, WorldData } from "./data.js" */
/** @import { Entry } from "./notebook.js" */
/** @import { Game } from "./saves.js" */
/** @import { World } from "./world.js" */

/**
 * @param {WorldData} data
 * @param {Game} game
 */
export async function atlasHtml(data, game) {
  const [{ world }, { state }] = [data, game];
  const { parts, lines, positions, cell } = await data.atlas();
  const known = knownPlaces(world, game);
  const reachable = world.isTour ? known : freeWalks((await data.allRules()).world, state, known);
  const flags = new Set([
    ...game.progress.seen,
    `HERE ${locationOf(state.view)}`,
    ...[...known].flatMap((name) => [`PLACE ${name}`, `FLOOR ${positions[name][0]}`]),
    ...[...reachable.keys()].map((name) => `OPEN ${name}`),
  ]);
  return assemble(parts, lines, { ...state, flags }, (slot) => {
    const onFloor = [...known].map((it) => positions[it]).filter(([at]) => slot === `box${at}`);
    const [[x, width], [y, height]] = cell.map((size, axis) => {
      const starts = onFloor.map((position) => position[1 + axis]);
      return [Math.min(...starts), Math.max(...starts) - Math.min(...starts) + size];
    });
    return `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`;
  });
}

/**
 * @param {WorldData} data
 * @param {Entry[]} notebook
 */
export async function notebookHtml(data, notebook) {
  const { common, world } = data;
  const entries = notebook.map(async (entry) => {
    const key = keyOf(entry);
    if (typeof entry === "string") {
      const fill = (/** @type {string} */ gap) => (gap === "key" ? key : asHtml(entry));
      return assemble(common.slots.note, common.lines, world.start, fill);
    }
    const { scenes, lines } = await data.packOf(entry.scene);
    const values = new Map([...world.start.values, ...entry.values]);
    const state = { ...world.start, flags: new Set(entry.flags), values };
    return assemble(scenes[entry.scene].fragments.kept, lines, state, () => key);
  });
  return (await Promise.all(entries)).reverse().join("");
}

/**
 * @param {World} world
 * @param {Pack} pack That of the ending.
 * @param {Game} game
 * @param {number} now
 */
export function endCardHtml(world, { scenes, lines }, { state, progress }, now) {
  const endings = new Set([...progress.endings, sceneOf(state)]);
  const flags = new Set([...progress.seen, ...[...endings].map((name) => `ENDING ${name}`)]);
  const marks = gradedMarks(world, state, progress.marks);
  /** @type {Record<string, unknown>} */
  const gaps = {
    clock: asClock(secondsTaken(progress, now)),
    hints: progress.hints,
    "wrong-tries": progress.wrongTries,
    grade: marks.size ? grade(marks) : "",
    ENDING: endings.size,
  };
  for (const [kind, names] of Object.entries(sightsOf(world))) {
    gaps[kind] = names.filter((name) => flags.has(name)).length;
  }
  const card = scenes[sceneOf(state)].fragments["end-card"];
  return assemble(card, lines, { ...state, flags }, (gap) => String(gaps[gap]));
}
