// A player's game as JSON. This follows app/room/saves.py and progress.py.

import { bounded, RESTART } from "./step.js";
import { locationOf, sceneOf } from "./world.js";

/** @import { Action, Outcome } from "./step.js" */
/** @import { State, World } from "./world.js" */
/**
 * @typedef {typeof NO_PROGRESS} Progress
 * @typedef {{state: State, progress: Progress}} Game
 * @typedef {ReturnType<typeof dump>} Save
 */

/** Times are in seconds since 1970. */
export const NO_PROGRESS = {
  /** Those that have been seen. They outlast a restart, so that hints can lead to another. */
  endings: /** @type {string[]} */ ([]),
  started: 0,
  ended: 0,
  hints: 0,
  wrongTries: 0,

  // These last until the next action.
  hintLevel: 0,
  remark: "",
  /** The scene whose file has the remark's words. */
  saidIn: "",
};

/**
 * @param {World} world
 * @param {Game} game
 */
export function dump(world, { state, progress }) {
  return {
    world: world.id,
    view: state.view,
    closeup: state.closeup,
    flags: [...state.flags].sort(),
    values: Object.fromEntries(state.values),
    ...progress,
  };
}

/**
 * Keep as much of a save as still fits the world, which its author may have edited.
 * @param {World} world
 * @param {any} save It may come from a file, and so be anything.
 * @returns {Game | null}
 */
export function restore(world, save) {
  if (save?.world !== world.id || !Array.isArray(save.flags)) return null;
  const flags = new Set([...world.flags].filter((flag) => save.flags.includes(flag)));
  for (const flag of world.given) flags.add(flag);
  const values = new Map(world.start.values);
  for (const [name, bounds] of world.values) {
    const number = save.values?.[name];
    if (Number.isInteger(number)) values.set(name, bounded(bounds, number));
  }

  const count = (/** @type {string} */ key) => (Number.isSafeInteger(save[key]) ? save[key] : 0);
  const progress = {
    ...NO_PROGRESS,
    endings: world.endings.filter((name) => [save.endings].flat().includes(name)),
    started: count("started"),
    hints: count("hints"),
    wrongTries: count("wrongTries"),
  };
  if (!world.views.has(save.view)) {
    const location = locationOf(String(save.view));
    const view = [...world.views].find((each) => locationOf(each) === location);
    return { state: { view: view ?? world.start.view, closeup: "", flags, values }, progress };
  }

  const closeup = world.closeups.has(save.closeup) ? save.closeup : "";
  if (world.endings.includes(closeup)) progress.ended = count("ended");
  if (world.views.has(save.saidIn) || world.closeups.has(save.saidIn)) {
    Object.assign(progress, { remark: String(save.remark), saidIn: save.saidIn });
  }
  progress.hintLevel = count("hintLevel");
  return { state: { view: save.view, closeup, flags, values }, progress };
}

/**
 * @param {World} world
 * @param {Game} before
 * @param {Action} action
 * @param {Outcome} outcome
 * @param {number} now
 * @returns {Progress}
 */
export function afterAction(world, { state, progress }, action, outcome, now) {
  if (action.name === RESTART) return { ...NO_PROGRESS, endings: progress.endings };
  const scene = sceneOf(outcome.state);
  return {
    ...afterTravel(progress, now),
    endings: world.endings.filter((name) => name === scene || progress.endings.includes(name)),
    ended: world.endings.includes(scene) ? progress.ended || now : 0,
    wrongTries: progress.wrongTries + Number(Boolean(outcome.row?.answer) && !outcome.succeeded),
    remark: outcome.remark,
    saidIn: sceneOf(state),
  };
}

/**
 * @param {Progress} progress
 * @param {number} now
 */
export function afterTravel(progress, now) {
  return { ...progress, started: progress.started || now, hintLevel: 0, remark: "", saidIn: "" };
}

/**
 * Asking again for a hint that is already showing does not count.
 * @param {Progress} progress
 * @param {number} hintLevel
 * @param {number} now
 */
export function afterHint(progress, hintLevel, now) {
  if (hintLevel <= progress.hintLevel) return progress;
  return { ...progress, hintLevel, started: progress.started || now, hints: progress.hints + 1 };
}

/**
 * @param {Progress} progress
 * @param {number} now
 */
export function secondsTaken({ started, ended }, now) {
  return started ? Math.max(0, (ended || now) - started) : 0;
}
