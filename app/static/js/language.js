// The scripts' phrases in the world's language. The server finds them by reading the source, so
// each must be written out in the call, as one string in double quotes.

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{forms: string[], picks: string}} Plural `picks[n]` is the form for the number n. */

/** @type {Map<string, string | Plural>} Empty for English, and where there is no page. */
const phrases = new Map(
  Object.entries(JSON.parse(globalThis.document?.getElementById("phrases")?.textContent ?? "{}")),
);

/**
 * Translate a phrase, and fill in each `%(name)s`.
 * @param {string} phrase
 * @param {Values} [values]
 */
export function _(phrase, values = {}) {
  const wording = phrases.get(phrase) ?? phrase;
  return fill(typeof wording === "string" ? wording : pick(wording, 1), values);
}

/**
 * Translate a phrase that depends on a whole number, which fills `%(num)s`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} number
 * @param {Values} [values]
 */
export function ngettext(singular, plural, number, values = {}) {
  const translated = phrases.get(singular);
  const english = number === 1 ? singular : plural;
  const wording = typeof translated === "object" ? pick(translated, number) : english;
  return fill(wording, { num: number, ...values });
}

/**
 * Plural rules repeat with every hundred after the first.
 * @param {Plural} plural
 * @param {number} number
 */
function pick({ forms, picks }, number) {
  const whole = Math.abs(Math.trunc(number));
  return forms[Number(picks[whole < 100 ? whole : 100 + (whole % 100)])];
}

/**
 * @param {string} wording
 * @param {Values} values
 */
function fill(wording, values) {
  return wording.replace(/%(?:\((\w+)\)[sd]|%)/g, (placeholder, name) =>
    name ? String(values[name] ?? placeholder) : "%",
  );
}
