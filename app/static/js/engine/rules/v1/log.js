export const TICKS_PER_SECOND = 60;
export const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** @typedef {number[]} Input A tick, then what the player did in it. */
/** @typedef {{tick: number, score: number, over: boolean}} State */

/**
 * Play a log until the game is over. Throws a RangeError if no real play could have written it.
 * @template {State} S
 * @param {S} state
 * @param {(state: S, input?: Input) => void} step
 * @param {Input[]} inputs
 * @param {Record<string, number>} limits The largest of each value that follows the tick.
 */
export function playLog(state, step, inputs, limits) {
  checkLog(inputs, Object.entries({ tick: MAX_TICKS - 1, ...limits }));
  let next = 0;
  while (!state.over) {
    const due = next < inputs.length && inputs[next][0] === state.tick;
    step(state, due ? inputs[next++] : undefined);
  }
  if (next < inputs.length) throw new RangeError(`input ${next} comes after the game's end`);
  return { score: state.score, ticks: state.tick };
}

/**
 * @param {Input[]} inputs
 * @param {[string, number][]} fields
 */
function checkLog(inputs, fields) {
  if (!Array.isArray(inputs)) throw new RangeError("the inputs must be a list");
  inputs.forEach((input, index) => {
    if (!Array.isArray(input) || input.length !== fields.length) {
      throw new RangeError(`input ${index} must be [${fields.map(([name]) => name).join(", ")}]`);
    }
    fields.forEach(([name, most], place) => {
      if (!Number.isInteger(input[place]) || input[place] < 0 || input[place] > most) {
        throw new RangeError(`input ${index}: ${name} must be a whole number from 0 to ${most}`);
      }
    });
    if (index > 0 && input[0] <= inputs[index - 1][0]) {
      throw new RangeError(`input ${index} must have a later tick than the one before it`);
    }
  });
}
