// What a try at a puzzle does to a player's progress. This follows app/play/tries.py.

import { LATER, loweredTo, MAX_WRONG_TRIES, NO_MARK } from "./marks.js";
import { asOnKeyboard } from "./normal-form.js";
import { sha256 } from "./sha256.js";

/** @import { Mark } from "./marks.js" */
/** @import { Progress } from "./saves.js" */
/** @import { World } from "./world.js" */

const WAIT_SECONDS = [0, 0, 5, 10, 20, 30];
const TRIES_BEFORE_ANSWER = 3;
const MAX_RECENT = 4;

/**
 * @param {Progress} progress
 * @param {string} puzzle
 */
export function markOf({ marks }, puzzle) {
  return marks.get(puzzle) ?? NO_MARK;
}

/**
 * @param {Progress} progress
 * @param {string} puzzle
 * @param {Mark} mark
 * @returns {Progress}
 */
export function withMark(progress, puzzle, mark) {
  return { ...progress, marks: new Map(progress.marks).set(puzzle, mark) };
}

/**
 * @param {World} world
 * @param {Progress} progress
 * @param {string} puzzle
 * @param {number} now
 */
export function secondsToWait({ teaching }, progress, puzzle, now) {
  const { showsAnswer, wrongTries } = markOf(progress, puzzle);
  const last = progress.recent.findLast((each) => each.puzzle === puzzle);
  if (!teaching.waitsAfterWrong || !last || showsAnswer || now < last.time) return 0;
  return Math.max(0, last.time + WAIT_SECONDS[wrongTries] - now);
}

/**
 * @param {World} world
 * @param {number} hintCount How many hints the puzzle has.
 * @param {Mark} mark
 */
export function mayShowAnswer({ teaching }, hintCount, { hints, wrongTries, showsAnswer }) {
  const isStuck = (hintCount > 0 && hints >= hintCount) || wrongTries >= TRIES_BEFORE_ANSWER;
  return teaching.canShowAnswers && isStuck && !showsAnswer;
}

/**
 * @param {Progress} progress
 * @param {string} puzzle
 * @param {string} code
 */
export function isNewTry({ recent }, puzzle, code) {
  const digest = codeDigest(code);
  const isRepeated = recent.some((each) => each.puzzle === puzzle && each.codeDigest === digest);
  return asOnKeyboard(code).trim() !== "" && !isRepeated;
}

/**
 * @param {Progress} progress
 * @param {string} puzzle
 * @param {string} code
 * @param {number} now
 */
export function afterWrongTry(progress, puzzle, code, now) {
  const mark = loweredTo(markOf(progress, puzzle), LATER);
  const wrongTries = Math.min(mark.wrongTries + 1, MAX_WRONG_TRIES);
  const recent = [...progress.recent, { puzzle, codeDigest: codeDigest(code), time: now }];
  return withMark({ ...progress, recent: recent.slice(-MAX_RECENT) }, puzzle, {
    ...mark,
    wrongTries,
  });
}

/**
 * @param {Progress} progress
 * @param {string} puzzle
 */
export function afterRightTry(progress, puzzle) {
  const mark = { ...markOf(progress, puzzle), isSolved: true, showsAnswer: false, wrongTries: 0 };
  const recent = progress.recent.filter((each) => each.puzzle !== puzzle);
  return withMark({ ...progress, recent }, puzzle, mark);
}

/** @param {string} code */
function codeDigest(code) {
  return sha256(code).slice(0, 6);
}
