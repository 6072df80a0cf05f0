// Reduces a typed text to its normal form. This follows app/world/normal_form.py, which gives the
// reasons.

import { plainDigits } from "../../puzzles/digits.js";

/**
 * @typedef {object} Rule
 * @property {"lenient" | "accented" | "exact"} spelling
 * @property {Record<string, string>} letters
 * @property {string} thousands
 * @property {string} marks
 * @property {boolean} isFormula
 * @property {boolean} isList
 * @property {string[]} articles
 *
 * @typedef {[RegExp, string][]} Rewrites
 * @typedef {string[][]} Contexts What stands before a mark, the mark, and what follows.
 */

/**
 * @param {string} guess
 * @param {Rule} rule
 */
export function normalise(guess, rule) {
  const [first, ...rest] = guess.split(" ").filter(Boolean);
  if (rest.length && rule.articles.includes(first.toLowerCase())) guess = rest.join(" ");
  if (rule.spelling === "exact") {
    return singleSpaced(keyboardMarks(guess.normalize("NFC").replace(DIRECTION_MARKS, "")));
  }
  const characters = [...fold(guess, rule)];
  const shape = characters.map(classOf).join("");
  const inWords = positions(shape, wordPunctuation(rule));
  const meaningful = positions(shape, rule.isFormula ? [...MEANINGFUL, FACTORIAL] : MEANINGFUL);
  for (const index of positions(shape, SEPARATORS)) meaningful.delete(index);
  const counts = (/** @type {string} */ char, /** @type {number} */ index) =>
    !/[\p{P}\p{Z}]/u.test(char) ||
    meaningful.has(index) ||
    (rule.marks.includes(char) && !inWords.has(index));
  return characters.filter(counts).join("");
}

// Characters

/** What Python counts as a space. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python splits at these too.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const keyboardMarks = swapper({
  "‘’‚‛ʼ´`′׳": "'",
  "“”„‟«»״": '"',
  "‐‑‒–—−־": "-",
  "⁄": "/",
  "\u066b": ".",
  "\u066c": ",",
});
const sameCharacters = swapper({
  "×⋅∗": "*",
  "÷": "/",
  "\u060c": ",",
  "\u06cc": "\u064a",
  "\u06a9": "\u0643",
});
const KATAKANA = /[\u30a1-\u30f6]/g;
const PLAIN_LETTERS = { Ł: "L", Ø: "O", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE" };
const ACCENTS = new RegExp(
  [
    "([A-ZΑ-Ω])[\u0300-\u036f]+",
    "([АЕИОУЫЭЮЯ])\u0301|(Е)\u0308",
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]",
    "[\u0640\u064b-\u0652\u0670]|(\u0627)[\u0653-\u0655]",
  ].join("|"),
  "gu",
);

/** @type {Rewrites} */
const BEFORE_NFKC = [
  [/([0-9]) ?(?:[º˚]|⁰(?=[CFcf]))/g, "$1°"],
  [/([⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ]+)/g, "^$1"],
  [/([0-9])(?=[₀-₉])/g, "$1_"],
  [/([¼-¾⅐-⅞])/g, " $1"],
];
/** @type {Rewrites} */
const NOTATION = [
  [/([0-9]) ?· ?(?=[0-9])/g, "$1*"],
  [/\^ ?[({](-?(?:[0-9]+|[A-Z]))[)}]/g, "^$1"],
  [/([A-Z)\]][0-9]*)\^([0-9]?[+-])(?! ?[0-9A-Z(])/g, "$1$2"],
  [/((?:^|[^A-Z])[CDKM]?M|\/S)\^([23])/g, "$1$2"],
  [/(^ ?-?|= ?-?)[.,](?=[0-9])/g, "$010."],
  [/([0-9])'(?=[0-9]{3})/g, "$1"],
];

/** @param {string} typed */
export function asOnKeyboard(typed) {
  const written = rewrite(keyboardMarks(plainDigits(typed)), BEFORE_NFKC);
  const text = singleSpaced(keyboardMarks(written.normalize("NFKC")));
  return sameCharacters(text.replace(/\p{C}|\ufe0e|\ufe0f/gu, "")).replace(KATAKANA, (char) =>
    String.fromCharCode(char.charCodeAt(0) - 0x60),
  );
}

/**
 * @param {string} guess
 * @param {Rule} rule
 */
function fold(guess, rule) {
  let text = asOnKeyboard(guess).toLowerCase().toUpperCase().replaceAll("I\u0307", "I");
  text = text.normalize("NFC");
  if (rule.spelling === "lenient") {
    /** @type {Record<string, string>} */
    const letters = { ...PLAIN_LETTERS, ...rule.letters };
    text = [...text].map((char) => letters[char] ?? char.normalize("NFD")).join("");
    text = text.replace(ACCENTS, "$1$2$3$4");
  }
  text = rewrite(text, NOTATION);
  if (rule.thousands) text = text.replace(NUMBER, (number) => plainNumber(number, rule.thousands));
  return rule.isList ? text : text.replace(/([0-9]),(?= ?[0-9])/g, "$1.");
}

/** @param {string} text */
function singleSpaced(text) {
  return text.split(SPACES).filter(Boolean).join(" ");
}

/**
 * @param {string} text
 * @param {Rewrites} rewrites
 */
export function rewrite(text, rewrites) {
  return rewrites.reduce((sofar, [pattern, into]) => sofar.replace(pattern, into), text);
}

/** @param {Record<string, string>} swaps What each of a key's characters becomes. */
function swapper(swaps) {
  const table = new Map(
    Object.entries(swaps).flatMap(([chars, plain]) => [...chars].map((char) => [char, plain])),
  );
  return (/** @type {string} */ text) => [...text].map((char) => table.get(char) ?? char).join("");
}

// Numbers

const NUMBER = /[0-9]+(?:[.,][0-9]+)*/g;
const GROUPED = /^([1-9][0-9]{0,2}([.,])(?:[0-9]{2,3}\2)*[0-9]{3})(?:(?!\2)[.,]([0-9]+))?$/;

/**
 * @param {string} number
 * @param {string} thousands
 */
function plainNumber(number, thousands) {
  const [, whole, mark, decimals] = GROUPED.exec(number) ?? [];
  const isGrouped = mark === thousands || decimals;
  const parts = isGrouped ? [whole.replaceAll(mark, ""), decimals ?? "0"] : number.split(/[.,]/);
  return parts.length === 2 ? parts.join(".").replace(/0+$/, "").replace(/\.$/, "") : number;
}

// Punctuation

const LETTER = "[aew]";
const SINGLE_LETTER = "(?:^|[^aew'])[ae]";

const WORD_PUNCTUATION = [
  [LETTER, `[.,;:!?'"]+`, ""],
  ["", `['"]+`, LETTER],
  ["0", "\\.", " ?$"],
];
const HYPHENS = [
  [`${LETTER} ?`, "-", " ?[aew0]"],
  ["0 ?", "-", ` ?${LETTER}`],
];
const MEANINGFUL = [
  ["(?:^|[=(\\[^*/,;:<>+$]) ?", "-", ""],
  ["(?:[aew0)] |0e)", "-", "0"],
  ["[aew0]", "-", " ?(?:$|[+)=$])"],
  [SINGLE_LETTER, "'+", `(?!'| ?${LETTER})`],
  ["(?:^00?|\\))", "!", " ?$"],
  [LETTER, "#", ""],
  ["", "!", "="],
  ["", "[*/%]", ""],
  ["0", "[._]", "0"],
  ["0", " ", "0+ ?/ ?0+(?![0/])"],
];
const FACTORIAL = [SINGLE_LETTER, "!", ""];
const SEPARATORS = [
  ...["\\.", "/", "_"].flatMap((mark) => [
    ["0 ?", mark, ` ?0+ ?${mark} ?0`],
    [`0 ?${mark} ?0+ ?`, mark, " ?0"],
  ]),
  [`${LETTER}{3} ?`, "/", ` ?${LETTER}{3}`],
];

/** @param {Rule} rule */
function wordPunctuation({ spelling, isFormula }) {
  if (spelling !== "lenient") return [];
  return isFormula ? WORD_PUNCTUATION : [...WORD_PUNCTUATION, ...HYPHENS];
}

/** @param {string} char */
function classOf(char) {
  if (char === "E") return "e";
  if (/[A-ZΑ-Ω]/.test(char)) return "a";
  if (/[0-9]/.test(char)) return "0";
  if (/\p{ASCII}/u.test(char)) return char;
  if (/\p{P}/u.test(char)) return '"';
  return /\p{S}/u.test(char) ? "$" : "w";
}

/**
 * @param {string} shape
 * @param {Contexts} contexts
 */
function positions(shape, contexts) {
  /** @type {Set<number>} */
  const found = new Set();
  for (const [before, mark, after] of contexts) {
    for (const match of shape.matchAll(new RegExp(`(?=(${before})(${mark})${after})`, "g"))) {
      const start = match.index + match[1].length;
      for (let offset = 0; offset < match[2].length; offset++) found.add(start + offset);
    }
  }
  return found;
}
