// What each kind of turn does to a player's progress. This follows app/play/turns.py.

import { drawnRow } from "./draws.js";
import { loweredTo, WITH_ANSWER } from "./marks.js";
import { mistakeNumber } from "./mistakes.js";
import { NO_PROGRESS, NO_REPLY } from "./saves.js";
import { seenAfterTurn } from "./sights.js";
import { attempt, holds, RESTART } from "./step.js";
import {
  afterRightTry,
  afterWrongTry,
  isNewTry,
  markOf,
  mayShowAnswer,
  secondsToWait,
  withMark,
} from "./tries.js";
import { sceneOf } from "./world.js";

/** @import { Game, Progress } from "./saves.js" */
/** @import { Action } from "./step.js" */
/** @import { Row, State, World } from "./world.js" */
/** @typedef {{row: Row, code: string, succeeded: boolean}} Attempt A try that counts. */

/**
 * @param {World} world
 * @param {Game} game
 * @param {Action} action
 * @param {number} now
 * @returns {{game: Game, attempted?: Attempt} | null} Null if the action is not on offer.
 */
export function act(world, game, action, now) {
  const outcome = attempt(world, game.state, action, game.progress.seed);
  if (!outcome) return null;
  const { state, row, succeeded, reply } = outcome;
  let progress = afterTravel(game.progress, now);
  if (action.name === RESTART) {
    const restarts = progress.restarts + Number(progress.marks.size > 0);
    return { game: { state, progress: { ...NO_PROGRESS, endings: progress.endings, restarts } } };
  }
  if (row && secondsToWait(world, progress, row.puzzle, now)) {
    return { game: { ...game, progress: { ...progress, reply: `${row.id}/early` } } };
  }

  const code = action.code ?? "";
  const { wrongTries } = progress;
  if (row?.answer && !succeeded) {
    progress = answeredWrongly(world, progress, row, code, now);
  } else if (row && world.taught.has(row.puzzle)) {
    progress = {
      ...afterRightTry(progress, row.puzzle),
      answered: String(world.taught.get(row.puzzle)),
    };
  }
  const scene = sceneOf(state);
  progress = {
    ...progress,
    endings: world.endings.filter((name) => name === scene || game.progress.endings.includes(name)),
    hasWon: progress.hasWon || world.endings.includes(scene),
    ended: world.endings.includes(scene) ? progress.ended || now : 0,
    seen: seenAfterTurn(world, progress.seen, game.state, state),
    reply,
  };
  const counts = row?.answer && (succeeded || progress.wrongTries > wrongTries);
  return { game: { state, progress }, attempted: counts ? { row, code, succeeded } : undefined };
}

/**
 * @param {World} world
 * @param {Progress} progress
 * @param {Row} row
 * @param {string} code
 * @param {number} now
 * @returns {Progress}
 */
function answeredWrongly(world, progress, { answer, puzzle }, code, now) {
  const [digest, wrongTries] = [world.taught.get(puzzle), progress.wrongTries + 1];
  if (!answer || !digest) return { ...progress, wrongTries };
  const mistake = mistakeNumber(answer, code);
  const replied = mistake ? { ...progress, answered: digest, mistake } : progress;
  if (answer.mistakes[mistake - 1]?.isSlip || !isNewTry(progress, puzzle, code)) return replied;
  return { ...afterWrongTry(replied, puzzle, code, now), wrongTries };
}

/**
 * Hints come in order, so a form that is sent twice takes only one.
 * @param {World} world
 * @param {Game} game
 * @param {string} action That of the hotspot that shows the puzzle.
 * @param {string} asked A hint's number, or "answer".
 * @param {number} now
 * @returns {Progress | null} Null if that help is not on offer.
 */
export function afterHelp(world, { state, progress }, action, asked, now) {
  const offered = world
    .rowsIn(sceneOf(state))
    .find((each) => each.action === action && each.answer && holds(each.when, state));
  const row = offered && drawnRow(world, offered, progress.seed);
  if (!row?.answer) return null;
  const [mark, next] = [markOf(progress, row.puzzle), afterTravel(progress, now)];
  if (asked === "answer" && mayShowAnswer(world, row.answer.hintCount, mark)) {
    return withMark(next, row.puzzle, { ...loweredTo(mark, WITH_ANSWER), showsAnswer: true });
  }
  const hints = mark.hints + 1;
  if (asked !== String(hints) || hints > row.answer.hintCount) return null;
  return withMark({ ...next, hints: next.hints + 1 }, row.puzzle, { ...mark, hints });
}

/**
 * @param {Progress} progress
 * @param {number} now
 * @returns {Progress}
 */
export function afterTravel(progress, now) {
  return { ...progress, ...NO_REPLY, started: progress.started || now };
}

/**
 * @param {World} world
 * @param {Game} game
 * @param {State} state Where the map or an address has led.
 * @param {number} now
 * @returns {Game}
 */
export function arrivedAt(world, game, state, now) {
  const seen = seenAfterTurn(world, game.progress.seen, game.state, state);
  return { state, progress: { ...afterTravel(game.progress, now), seen, ended: 0 } };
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
 * The game as a turn finds it. A scene's cut scene is due until the first turn that is taken there.
 * @param {World} world
 * @param {Game} game
 * @returns {Game}
 */
export function havingWatched(world, { state, progress }) {
  const isWatched = (/** @type {string} */ name) =>
    name === sceneOf(state) || progress.watched.includes(name);
  return { state, progress: { ...progress, watched: world.introduced.filter(isWatched) } };
}
