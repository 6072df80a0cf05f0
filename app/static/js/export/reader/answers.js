// Judges what a player entered, from hashes alone. This follows app/world/answers.py, which gives
// the reasons. Safari 16 cannot look behind in a pattern, so these capture and put back instead.

import { sha256 } from "./sha256.js";

/**
 * @typedef {"lenient" | "accented" | "exact"} Spelling
 * @typedef {{parts: {hash: string, marks: string}[][], spelling: Spelling, salt: string}} Answer
 */

const MAX_CODE_LENGTH = 500;

/** What Python counts as a space. */
const SPACE = String.raw`[\p{White_Space}\x1c-\x1f]`;
const LETTER = String.raw`[\p{L}\p{Nl}\p{No}]`;

const pattern = (/** @type {string[]} */ ...choices) => new RegExp(choices.join("|"), "gu");

const SPACES = pattern(`${SPACE}+`);
const ACCENTS = pattern(
  "([A-ZΑ-Ω])[\u0300-\u036f]+",
  "([АЕИОУЫЭЮЯ])\u0301|(Е)\u0308",
  "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]",
  "[\u0640\u064b-\u0652\u0670]|(\u0627)[\u0653-\u0655]",
);
const SENTENCE_MARKS = pattern(
  `(${LETTER})(?:[.,;:!?'"。、]+|-(?=${LETTER}))`,
  `[¿¡'"]+(?=${LETTER})`,
  String.raw`([0-9])\.${SPACE}*$`,
);
const DECIMAL_COMMA = pattern(`([0-9]),(?=${SPACE}*[0-9])`);
const LEADING_POINT = pattern(`^(${SPACE}*-?)[.,](?=[0-9])`);
const UP_TO_MINUS = pattern(`(?:^|[=(])${SPACE}*(?=-${SPACE}*[0-9])`);
const DIGITS_WITH_MARKS = /[0-9]+(?:[./][0-9]+)+/g;
const THOUSANDS = /^[1-9][0-9]{0,2}\.[0-9]{3}$/;
const CLOCK_TIME = /^(?:[01]?[0-9]|2[0-3])\.[0-5][0-9]$/;

const keyboardMarks = swapper({
  "‘’‚‛ʼ´`′": "'",
  "“”„‟«»": '"',
  "‐‑‒–—−": "-",
  "⁄": "/",
  "\u066b": ".",
  "\u066c": ",",
});
const plainLetters = swapper({ Ł: "L", Ø: "O", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE" });

/**
 * @param {Answer} answer
 * @param {string} code
 */
export function accepts({ parts, spelling, salt }, code) {
  const guesses = parts.length > 1 ? code.split("\n") : [code];
  return (
    guesses.length === parts.length &&
    guesses.every((guess, index) =>
      parts[index].some(
        ({ hash, marks }) => sha256(`${salt}\n${normalise(guess, spelling, marks)}`) === hash,
      ),
    )
  );
}

/** @param {URLSearchParams} fields */
export function codeFromForm(fields) {
  const values = [...fields].filter(([name]) => /^code(-|$)/.test(name)).map(([, value]) => value);
  return [...values.join("\n")].slice(0, MAX_CODE_LENGTH).join("");
}

/**
 * @param {string} guess
 * @param {Spelling} spelling
 * @param {string} marks
 */
export function normalise(guess, spelling, marks) {
  if (spelling === "exact") {
    return keyboardMarks(guess.normalize("NFC")).split(SPACES).filter(Boolean).join(" ");
  }
  const text = fold(guess, spelling);
  const numeric = placesOfNumericMarks(text, spelling);
  return text.replace(/[\p{C}\p{P}\p{Z}]/gu, (char, place) =>
    marks.includes(char) || numeric.has(place) ? char : "",
  );
}

/**
 * @param {string} guess
 * @param {Spelling} spelling
 */
function fold(guess, spelling) {
  const capitals = keyboardMarks(guess).normalize("NFKC").toLowerCase().toUpperCase();
  const text = keyboardMarks(capitals.normalize("NFD"))
    .replace(/(I)\u0307|\ufe0e|\ufe0f/g, "$1")
    .replace(/\p{Nd}/gu, plainDigit)
    .replace(DECIMAL_COMMA, "$1.")
    .replace(LEADING_POINT, (_, before) => `${before}0.`);
  if (spelling !== "lenient") return text;
  return plainLetters(text.replace(ACCENTS, "$1$2$3$4")).replace(SENTENCE_MARKS, "$1$2");
}

/**
 * Unicode keeps each script's digits in a run from 0 to 9.
 * @param {string} digit
 */
function plainDigit(digit) {
  const code = Number(digit.codePointAt(0));
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/**
 * @param {string} text
 * @param {Spelling} spelling
 */
function placesOfNumericMarks(text, spelling) {
  const places = [...text.matchAll(UP_TO_MINUS)].map((found) => found.index + found[0].length);
  for (const { 0: number, index } of text.matchAll(DIGITS_WITH_MARKS)) {
    const [first, ...others] = number.split(/[./]/);
    const isTime = spelling === "accented" && CLOCK_TIME.test(number);
    if (others.length === 1 && !isTime && !THOUSANDS.test(number)) {
      places.push(index + first.length);
    }
  }
  return new Set(places);
}

/** @param {Record<string, string>} swaps What each of a key's characters becomes. */
function swapper(swaps) {
  const table = new Map(
    Object.entries(swaps).flatMap(([chars, plain]) => [...chars].map((char) => [char, plain])),
  );
  return (/** @type {string} */ text) => [...text].map((char) => table.get(char) ?? char).join("");
}
