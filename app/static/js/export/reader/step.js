// Where an action leads. This follows app/world/rules.py and step.py.

import { accepts } from "./answers.js";
import { drawnRow } from "./draws.js";
import { ANY_ITEM, sceneOf, THE_VIEW } from "./world.js";

/** @import { Bounds, Condition, Row, State, World } from "./world.js" */
/**
 * @typedef {{name: string, code?: string, item?: string, game?: string, score?: number}} Action
 *
 * @typedef {object} Outcome
 * @property {State} state
 * @property {string} reply The id of what is said, as in app/play/replies.py.
 * @property {Row} [row] The row that was tried, if the action had one.
 * @property {boolean} succeeded
 */

export const RESTART = "restart";
export const REWARD = "reward";

/**
 * @param {World} world
 * @param {State} state
 * @param {Action} action
 * @param {number} [seed] It picks the answer that a puzzle has.
 * @returns {Outcome | null} Null if the action is not on offer.
 */
export function attempt(
  world,
  state,
  { name, code = "", item = "", game = "", score = 0 },
  seed = 0,
) {
  if (name === RESTART) return { state: world.start, reply: "", succeeded: true };
  if (item && !(world.items.has(item) && state.flags.has(item))) return null;

  const offered = world
    .rowsIn(sceneOf(state))
    .filter(
      (row) => row.action === name && ["", game].includes(row.game) && holds(row.when, state),
    );
  let row = offered.find((each) => each.item === item);
  if (!row) {
    if (!item) return null;
    row = offered.find((each) => each.itemsThatClick.includes(item));
    const refusal = offered.find((each) => each.item === ANY_ITEM);
    if (refusal || !row) {
      const reply = refusal ? `${refusal.id}/wrong` : String(world.items.get(item));
      return { state, reply, row: refusal, succeeded: false };
    }
  }
  if (row.answer) row = drawnRow(world, row, seed);
  if ((row.game && score < row.score) || (row.answer && !accepts(row.answer, code))) {
    return { state, reply: `${row.id}/wrong`, row, succeeded: false };
  }
  const missing = row.counted.filter((flag) => !state.flags.has(flag)).length;
  const reply = missing ? `${row.id}/${missing}` : row.id;
  return { state: apply(world, state, row), reply, row, succeeded: true };
}

/**
 * Carry out a row, without asking whether it is on offer.
 * @param {World} world
 * @param {State} state
 * @param {Row} row
 * @returns {State}
 */
export function apply(world, state, row) {
  const flags = new Set(state.flags);
  for (const flag of row.clears) flags.delete(flag);
  for (const flag of row.sets) flags.add(flag);
  const values = new Map([...state.values, ...row.assigns]);
  for (const [name, amount] of row.adds) {
    const bounds = /** @type {Bounds} */ (world.values.get(name));
    values.set(name, bounded(bounds, Number(values.get(name)) + amount));
  }
  return { ...positionAfter(world, state, row), flags, values };
}

/**
 * @param {World} world
 * @param {{view: string, closeup: string}} position
 * @param {Row} row
 */
export function positionAfter(world, position, row) {
  const scene = row.go === THE_VIEW ? position.view : row.go || sceneOf(position);
  return world.views.has(scene)
    ? { view: scene, closeup: "" }
    : { view: position.view, closeup: scene };
}

/**
 * @param {Condition} condition
 * @param {State} state
 * @returns {boolean}
 */
export function holds({ needs = [], unless = [], ranges = [], excludes = [] }, state) {
  return (
    needs.every((flag) => state.flags.has(flag)) &&
    !unless.some((flag) => state.flags.has(flag)) &&
    ranges.every(({ value, low, high, inside }) => {
      const number = Number(state.values.get(value));
      return (low <= number && number <= high) === inside;
    }) &&
    !excludes.some((other) => holds(other, state))
  );
}

/**
 * @param {Bounds} bounds
 * @param {number} number
 */
export function bounded({ least, most, wraps }, number) {
  if (!wraps) return Math.max(least, Math.min(number, most));
  const count = most - least + 1;
  return least + ((((number - least) % count) + count) % count);
}
