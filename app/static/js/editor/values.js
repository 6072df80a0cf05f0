// Read a field's value from its inputs. templates/editor/widgets.html gives each control its shape.

import { all, data } from "./dom.js";

/** @param {HTMLElement} element */
function read(element) {
  const input = /** @type {HTMLInputElement} */ (element);
  if (input.type === "hidden") return JSON.parse(input.value);
  if ("choice" in input.dataset) return input.checked ? data(input, "choice") : "";
  if (input.type === "number") return input.value === "" ? "" : Number(input.value);
  if (input.type === "checkbox" && !input.hasAttribute("value")) return input.checked;
  if (input.type === "checkbox" || input.type === "radio") return input.checked ? input.value : "";
  return input.value.trim();
}

/** @param {HTMLElement} parent */
export function inputsIn(parent) {
  return /** @type {HTMLInputElement[]} */ (all("[data-input]", parent));
}

/** @param {HTMLElement} parent */
function valuesIn(parent) {
  return inputsIn(parent).map(read);
}

/** @param {unknown} value */
function isFilled(value) {
  return value !== "";
}

/** @param {unknown[]} row */
function rangeOrFormula([name, min, max, step, formula]) {
  const bounds = Object.entries({ min, max, step }).filter(([, value]) => isFilled(value));
  return [name, formula || Object.fromEntries(bounds)];
}

/**
 * Whether a row is begun, which `valueIn` leaves out until it is whole.
 * @param {HTMLElement} control
 */
export function hasUnfinishedRow(control) {
  const rows = control.dataset.shape === "table" ? all(".row", control) : [];
  return rows.some((row) => {
    const entered = all("[data-input]:not([type=hidden])", row).map(read);
    return entered.some(isFilled) && !entered.every(isFilled);
  });
}

/** @param {HTMLElement} control */
export function valueIn(control) {
  const inputs = valuesIn(control);
  const rows = all(".row", control)
    .map(valuesIn)
    .filter((row) => row.some(isFilled));
  switch (control.dataset.shape) {
    case "list":
      return rows.map((row) => row.join(" "));
    case "pairs":
      return rows;
    case "table":
      return Object.fromEntries(rows.filter((row) => row.every(isFilled)));
    case "ranges":
      return Object.fromEntries(rows.filter(([name]) => name).map(rangeOrFormula));
    case "numbers":
      return inputs.some(isFilled) ? inputs.map(Number) : "";
    case "characters": {
      const words = String(inputs[0]).split(",");
      return words.length > 1 ? words.map((word) => word.trim()).filter(isFilled) : inputs[0];
    }
    default:
      return inputs.find(isFilled) ?? "";
  }
}
