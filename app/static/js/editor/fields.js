// Save each field as it changes, and handle the rows, pickers and tools of the larger ones.

import { onPicture } from "./areas.js";
import { openDialog, pick } from "./dialogs.js";
import { all, around, data, isTyped, make, on, one, uniqueName } from "./dom.js";
import { noteEdit, showRefusal } from "./edits.js";
import { onPage, root, saveNow, saveSoon } from "./server.js";
import { inputsIn, valueIn } from "./values.js";

/** Changes that share a burst count as one: each replaces the last, and they are undone together. */
let burst = uniqueName();

/**
 * @param {HTMLElement} input anything inside the control that has changed
 * @param {Event} [event] none, or an untrusted one, if a script made the change
 */
function changed(input, event) {
  const control = around(input, ".control[data-shape]");
  if (!control) return;
  keepEmptyRow(control);
  if (around(control, "dialog")) return showRefusal(control);
  const edit = noteEdit(control, ({ anchor }) => ({
    command: "set",
    keyPath: anchor.keyPath,
    value: valueIn(control),
    burst,
  }));
  control.toggleAttribute("data-typed", event instanceof InputEvent);
  if (event?.isTrusted && isTyped(input)) {
    return saveSoon(control, () => edit.save(), { isHeld: () => isBeingRetyped(input) });
  }
  saveNow();
  burst = uniqueName();
  edit.save();
  burst = uniqueName();
}

/**
 * Saving an emptied line would take its option out of the answer, so that waits until it is left.
 * @param {HTMLElement} input
 */
function isBeingRetyped(input) {
  const row = input === document.activeElement && around(input, ".row");
  return Boolean(row && inputsIn(row).every((each) => !each.value));
}

/** @param {HTMLElement} control */
function keepEmptyRow(control) {
  const last = control.matches(".rows") && all(".row", control).at(-1);
  if (!last || !inputsIn(last).some((input) => input.value)) return;
  const row = /** @type {HTMLElement} */ (last.cloneNode(true));
  const number = String(all(".row", control).length + 1);
  for (const input of inputsIn(row)) {
    input.value = "";
    if (!around(input, ".range")) input.removeAttribute("placeholder");
    input.setAttribute(
      "aria-label",
      String(input.getAttribute("aria-label")).replace(/\d+$/, number),
    );
  }
  last.after(row);
}

/**
 * The next field in the same list of rows, if any.
 * @param {HTMLElement} input
 */
function inputAfter(input) {
  const inputs = inputsIn(around(input, ".rows") ?? input);
  return inputs.at(inputs.indexOf(/** @type {HTMLInputElement} */ (input)) + 1);
}

/** @param {HTMLElement} button */
function removeRow(button) {
  const [row, control] = [around(button, ".row"), around(button, ".control")];
  if (!row || !control) return;
  const rows = all(".row", control);
  if (row === rows.at(-1)) return;
  inputsIn(rows[rows.indexOf(row) + 1])
    .find((input) => input.type !== "hidden")
    ?.focus();
  row.remove();
  changed(control);
}

/**
 * Put a choice into a picker. The server then renders it properly, except in a dialog.
 * @param {HTMLElement} button
 * @param {{value: unknown, shown: Node[]} | undefined} choice
 */
function setPicker(button, choice) {
  const picker = around(button, ".picker");
  if (!picker || !choice) return;
  inputsIn(picker)[0].value = JSON.stringify(choice.value);
  one(".shown", picker).replaceChildren(...choice.shown);
  one(".picked", picker).classList.toggle("empty", choice.value === "");
  one(".picked", picker).focus();
  picker.querySelector("[data-unpicks]")?.toggleAttribute("hidden", choice.value === "");
  picker.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLElement} button
 * @param {string} before
 * @param {string} after
 * @param {string} [otherwise] the words to wrap if none are selected
 */
function wrapSelection(button, before, after, otherwise = "") {
  const text = /** @type {HTMLTextAreaElement} */ (
    one("textarea", around(button, ".control") ?? root)
  );
  if (text.selectionStart === text.selectionEnd) {
    text.setRangeText(otherwise, text.selectionStart, text.selectionEnd, "select");
  }
  const selected = text.value.slice(text.selectionStart, text.selectionEnd);
  // Markdown ignores an emphasis mark that has a space on its inner side.
  const start = text.selectionStart + selected.length - selected.trimStart().length;
  const end = start + selected.trim().length;
  text.setRangeText(before + selected.trim() + after, start, end);
  text.focus();
  text.setSelectionRange(start + before.length, end + before.length);
  changed(text);
}

/** @param {HTMLElement} text */
function fitHeight(text) {
  text.style.height = "";
  if (text.scrollHeight > text.clientHeight) text.style.height = `${text.scrollHeight + 2}px`;
}

/** @param {boolean} hasMoved */
function showPage(hasMoved) {
  all(".field textarea:not(:focus)").forEach(fitHeight);
  for (const pin of all("[data-point]")) {
    [pin.style.left, pin.style.top] = data(pin, "point").map((/** @type {number} */ n) => `${n}%`);
  }
  const wanted = hasMoved && document.querySelector("[data-wanted]:not(.field-area, .field-areas)");
  if (!wanted) return;
  wanted.scrollIntoView({ block: "nearest" });
  if (around(document.activeElement, ".shape")) return;
  all("[data-input]:not([type=hidden]), .picked", wanted)[0]?.focus();
}

export function watchFields() {
  onPage(showPage);
  on("input", ".control[data-shape]", (_, event) => {
    const input = /** @type {HTMLSelectElement} */ (event.target);
    const opens = input.selectedOptions?.[0]?.dataset.dialog;
    if (input.matches("textarea")) fitHeight(input);
    if (!opens) return changed(input, event);
    input.selectedIndex = Math.max(
      0,
      [...input.options].findIndex((it) => it.defaultSelected),
    );
    openDialog(opens);
  });
  on("focusout", "#editor .control", (control, { target, relatedTarget }) => {
    const line = around(/** @type {HTMLElement} */ (target), ".row") ?? control;
    if (relatedTarget instanceof Node && line.contains(relatedTarget)) return;
    // A field stays the active element while the author fetches its words from another window.
    if (document.activeElement === target) return;
    saveNow();
    burst = uniqueName();
  });
  on("keydown", "#editor .control input", (input, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    inputAfter(input)?.focus();
    if (around(input, "[data-unsaved]")) changed(input);
  });
  // Tab goes to the next input, so that typing never lands on a row's buttons. Shift+Tab reaches them.
  on("keydown", ".rows input", (input, event) => {
    const next = inputAfter(input);
    if (event.key !== "Tab" || event.shiftKey || !next) return;
    event.preventDefault();
    next.focus();
  });
  on("click", "[data-removes-row]", removeRow);
  on("click", "[data-raises-row]", (button) => {
    const row = around(button, ".row");
    row?.previousElementSibling?.before(row);
    button.focus();
    changed(button);
  });
  on("click", "[data-picks]", async (button) =>
    setPicker(button, await pick(String(button.dataset.picks))),
  );
  on("click", "[data-unpicks]", (button) =>
    setPicker(button, { value: "", shown: [make("span", "", "Choose…")] }),
  );
  on("click", "[data-wraps]", (button) =>
    wrapSelection(button, String(button.dataset.wraps), String(button.dataset.wraps)),
  );
  on("click", "[data-inserts-picture]", async (button) => {
    const choice = await pick(String(button.dataset.insertsPicture));
    if (choice) wrapSelection(button, "![", `](<${choice.value}>)`);
  });
  on("click", "[data-inserts-link]", async (button) => {
    const choice = await pick(String(button.dataset.insertsLink));
    if (!choice) return;
    const address = String(choice.value).replace(
      /[\s()<>]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16)}`,
    );
    wrapSelection(button, "[", `](#${address})`, choice.shown.at(-1)?.textContent ?? "");
  });
  on("click", "[data-sets-point]", (plan, { clientX, clientY }) => {
    const box = plan.getBoundingClientRect();
    const [across, down] = inputsIn(around(plan, ".control") ?? plan);
    const shares = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    [across.value, down.value] = onPicture(shares.map((share) => 100 * share)).map(String);
    changed(plan);
  });
}
