// Lines that are pasted into a list become its rows, and two columns become pairs or groups.

import { around, data, on } from "./dom.js";
import { pastedTable } from "./pasted-table.js";
import { changeOrNotify, saveNow } from "./server.js";
import { inputsIn } from "./values.js";

/**
 * Fill the row that has the focus, and add the rest after it, so that no other is overwritten.
 * @param {HTMLInputElement} input
 * @param {HTMLElement} row
 * @param {string[][]} table
 */
function fillRows(input, row, table) {
  const isSingle = inputsIn(row).length === 1;
  const lines = isSingle
    ? table.flatMap((cells) => cells.filter(Boolean).map((it) => [it]))
    : table;
  const column = lines.some((cells) => cells.length > 1) ? 0 : inputsIn(row).indexOf(input);
  const width = Math.max(...lines.map((cells) => cells.length));
  const isFree = (/** @type {Element | null} */ each) =>
    each instanceof HTMLElement &&
    each.matches(".row") &&
    inputsIn(each).every(({ value }, index) => !value || index < column || index >= column + width);
  const isReplaced = (input.selectionEnd ?? 0) - (input.selectionStart ?? 0) === input.value.length;
  let last = row;
  for (const [index, cells] of lines.entries()) {
    if (index || !isReplaced) {
      if (!isFree(last.nextElementSibling)) last.after(emptyCopy(last));
      last = /** @type {HTMLElement} */ (last.nextElementSibling);
    }
    for (const [n, each] of inputsIn(last)
      .slice(column, column + width)
      .entries()) {
      each.value = cells[n] ?? "";
    }
  }
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} row */
function emptyCopy(row) {
  const copy = /** @type {HTMLElement} */ (row.cloneNode(true));
  for (const input of inputsIn(copy)) input.value = "";
  return copy;
}

export function watchPasting() {
  on("paste", "#editor input[data-input]", (input, event) => {
    const table = pastedTable(event.clipboardData?.getData("text/plain") ?? "");
    if (table.flat().length < 2) return;
    const row = around(input, ".rows > .row");
    const groups = around(input, `.field-tables[data-key-path$='"groups"]']`);
    if (groups && table.length > 1 && table.some((cells) => cells.length > 1)) {
      event.preventDefault();
      saveNow();
      changeOrNotify({ command: "paste-groups", keyPath: data(groups, "keyPath"), value: table });
    } else if (row) {
      event.preventDefault();
      fillRows(/** @type {HTMLInputElement} */ (input), row, table);
    }
  });
}
