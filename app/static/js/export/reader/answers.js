// Judges what a player entered, from hashes alone. This follows app/world/answers.py.

import { canPairOff } from "./matching.js";
import { isNearMiss } from "./near-misses.js";
import { normalise } from "./normal-form.js";
import { readQuantity } from "./numbers.js";
import { sha256 } from "./sha256.js";
import { unitForms } from "./units.js";

/** @import { NearMiss } from "./near-misses.js" */
/** @import { Rule } from "./normal-form.js" */
/**
 * @typedef {object} AcceptedNumber
 * @property {string[]} bounds The lower bound's numerator and denominator, then the upper's, masked.
 * @property {string[]} units
 * @property {boolean} needsUnit
 * @property {string} thousands
 * @property {string} verdict
 *
 * @typedef {{hash: string, rule: Rule} | AcceptedNumber | NearMiss} Accepted
 *
 * @typedef {object} Answer
 * @property {Accepted[][]} parts
 * @property {{accepted: Accepted[], isSlip: boolean, question: number, field: number}[]} mistakes
 * @property {number} hintCount
 * @property {string} salt
 * @property {string[]} bank
 * @property {Record<string, string>} optionTexts
 * @property {string[]} fieldLabels
 * @property {{fields: number[], words: Accepted[][]}[]} sharedWords
 * @property {Answer[]} questions
 */

const END_OF_QUESTION = "␞";
const MAX_CODE_LENGTH = 500;

/**
 * @param {Answer} answer
 * @param {string} code
 * @returns {boolean}
 */
export function accepts({ parts, salt, bank, sharedWords, questions }, code) {
  if (questions.length) {
    const codes = codesOfQuestions(code);
    return codes.length === questions.length && questions.every((it, n) => accepts(it, codes[n]));
  }
  const guesses = parts.length > 1 ? code.split("\n") : [code];
  if (guesses.length !== parts.length) return false;
  if (bank.length && guesses.some((it) => count(guesses, it) > count(bank, it))) return false;
  /** @type {(word: Accepted[], index: number) => boolean} */
  const fits = (word, index) => word.some((it) => matches(it, salt, guesses[index]));
  return (
    parts.every(fits) &&
    sharedWords.every(({ fields, words }) =>
      canPairOff(fields.map((index) => [...words.keys()].filter((n) => fits(words[n], index)))),
    )
  );
}

/**
 * Split the code of a quiz into that of each question.
 * @param {string} code
 */
export function codesOfQuestions(code) {
  /** @type {string[][]} */
  const questions = [[]];
  for (const value of code.split("\n")) {
    if (value === END_OF_QUESTION) questions.push([]);
    else questions[questions.length - 1].push(value);
  }
  return questions.map((values) => values.join("\n"));
}

/**
 * @param {Accepted} accepted
 * @param {string} salt
 * @param {string} guess
 */
function matches(accepted, salt, guess) {
  if ("patterns" in accepted) return isNearMiss(accepted, salt, guess);
  if ("bounds" in accepted) return judgeNumber(accepted, salt, guess) === accepted.verdict;
  return sha256(`${salt}\n${normalise(guess, accepted.rule)}`) === accepted.hash;
}

/**
 * @param {AcceptedNumber} accepted
 * @param {string} salt
 * @param {string} guess
 */
function judgeNumber({ bounds, units, needsUnit, thousands }, salt, guess) {
  const quantity = readQuantity(guess, thousands);
  if (!quantity) return "not-a-number";
  const { value, unit } = quantity;
  const isAccepted = (/** @type {string} */ form) => units.includes(sha256(`${salt}\n${form}`));
  if (unit && !unitForms(unit).some(isAccepted)) return "wrong-unit";
  if (needsUnit && !unit) return "no-unit";
  const mask = BigInt(`0x${sha256(`${salt}\n`).slice(0, 16)}`);
  const unmasked = bounds.map((each) => BigInt(each) ^ mask);
  const [low, high] = [unmasked.slice(0, 2), unmasked.slice(2)];
  return isAtMost(low, value) && isAtMost(value, high) ? "right" : "wrong-value";
}

/**
 * @param {bigint[]} fraction
 * @param {bigint[]} other
 */
function isAtMost(fraction, other) {
  return fraction[0] * other[1] <= other[0] * fraction[1];
}

/**
 * Put what a player sent into words, right or wrong: options' texts, not their tokens.
 * @param {Answer} answer
 * @param {string} code
 * @returns {string}
 */
export function readable({ optionTexts, fieldLabels, questions }, code) {
  if (questions.length) {
    const codes = codesOfQuestions(code).slice(0, questions.length);
    return codes.map((own, n) => `${n + 1}. ${readable(questions[n], own)}`).join("; ");
  }
  const options = new Map(Object.entries(optionTexts));
  const values = code.split(options.size ? /[\n ]/ : "\n");
  const texts = values.map((value) => (options.get(value) ?? value) || "…");
  if (!fieldLabels.length) return texts.join(", ");
  const labels = fieldLabels.slice(0, texts.length);
  return labels.map((label, index) => `${label}: ${texts[index]}`).join("; ");
}

/** @param {URLSearchParams} fields */
export function codeFromForm(fields) {
  const values = [...fields].filter(([name]) => /^code(-|$)/.test(name)).map(([, value]) => value);
  return [...values.join("\n")].slice(0, MAX_CODE_LENGTH).join("");
}

/**
 * @param {string[]} tokens
 * @param {string} token
 */
function count(tokens, token) {
  return tokens.filter((each) => each === token).length;
}
