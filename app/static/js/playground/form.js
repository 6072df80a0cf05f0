/** Finding and reading the page's controls. */

import { createElement } from "../engine/dom.js";

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(root, selector, kind) {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new TypeError(`The page has no ${kind.name} ${selector}.`);
  return found;
}

/**
 * The number in a box, or a RangeError that names the box and what it takes.
 * @param {HTMLInputElement} input
 * @param {string} [written]  The value to quote, where the reader cannot see it in the box.
 */
export function numberIn(input, written) {
  input.setAttribute("aria-invalid", String(!input.validity.valid));
  if (input.validity.valid) return input.valueAsNumber;
  const label = input.closest("label")?.textContent?.trim();
  const kind = input.step === "any" ? "a number" : "a whole number";
  const quoted = written === undefined ? "" : `, not “${written}”`;
  throw new RangeError(`${label} must be ${kind} from ${input.min} to ${input.max}${quoted}.`);
}

/**
 * A menu's group of names, or nothing if there are none.
 * @param {string} label
 * @param {string[]} names
 */
export function optionGroup(label, names) {
  const options = names.map((name) => new Option(name, name));
  return names.length ? [createElement("optgroup", { label }, ...options)] : [];
}

/**
 * Change a text only if it differs, since a screen reader would announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
