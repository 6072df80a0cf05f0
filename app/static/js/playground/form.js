/** Finding and reading the page's controls. */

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
 */
export function numberIn(input) {
  input.ariaInvalid = String(!input.validity.valid);
  if (input.validity.valid) return input.valueAsNumber;
  const label = input.labels?.[0].textContent?.trim();
  const kind = input.step === "any" ? "a number" : "a whole number";
  throw new RangeError(`${label} must be ${kind} from ${input.min} to ${input.max}.`);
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
