// Buttons and forms that send one command each: recipes, deleting, undo and the like.

import { isSame, isWithin, relocated } from "./anchors.js";
import { closeDialog } from "./dialogs.js";
import { all, around, data, make, on, one } from "./dom.js";
import { dropEdits, showRefusal } from "./edits.js";
import { beforePage, change, changeOrNotify, onRecovery, UNREACHABLE } from "./server.js";
import { askToPosition } from "./stage.js";
import { valueIn } from "./values.js";

/** @import { Differences } from "./anchors.js" */

let isSending = false;

/**
 * Send a command unless one is being sent. Until the next page arrives, the buttons on this one
 * may name positions in the file that are out of date.
 * @template T
 * @param {() => Promise<T>} send
 */
async function exclusively(send) {
  if (isSending) return;
  isSending = true;
  try {
    return await send();
  } finally {
    isSending = false;
  }
}

/** @param {HTMLElement} button */
async function press(button) {
  const command = String(button.dataset.command);
  if (command === "undo" || command === "redo") return changeOrNotify({ command });
  closeDialog(button);
  const [keyPath, value] = [data(button, "keyPath"), data(button, "value")];
  const overrides = command === "set" || command === "delete";
  const onSaved = () => dropEdits((edited) => overrides && isWithin(edited, keyPath));
  await exclusively(() =>
    changeOrNotify({ command, keyPath, value }, button.dataset.then, onSaved),
  );
}

/** @param {HTMLElement} form */
function fieldsOf(form) {
  const named = all(".field", form).map((field) => [data(field, "keyPath")[1], field]);
  return /** @type {Record<string, HTMLElement>} */ (Object.fromEntries(named));
}

/** @param {HTMLElement} form */
async function sendRecipe(form) {
  const shown = Object.entries(fieldsOf(form)).filter(([, field]) => !field.hidden);
  const fields = Object.fromEntries(
    shown.map(([name, field]) => [name, valueIn(one(".control", field))]),
  );
  if (data(form, "area")) fields.area = data(form, "area");
  const value = { slug: form.dataset.recipe, fields };
  const keyPath = data(form, "keyPath");
  const onSaved = () => dropEdits((edited) => isSame(edited, keyPath));
  const answer = await exclusively(() =>
    change({ command: "recipe", keyPath, value }, undefined, onSaved),
  );
  if (!answer) return;
  if (!answer.error) {
    closeDialog(form);
    if (answer.toDraw) askToPosition(answer.toDraw, answer.notice, Boolean(data(form, "area")));
    return all(".shape.selected > a, .screen-puzzle .inspector textarea")[0]?.focus();
  }
  const field = (answer.keyPath?.[0] === "new" && fieldsOf(form)[answer.keyPath[1]]) || shown[0][1];
  showRefusal(one(".control", field), answer.error);
  all("[data-input]:not([type=hidden]), .picked", field)[0]?.focus();
}

/**
 * In a dialog, nothing is rendered again, so a chosen item is made into its chip here.
 * @param {HTMLElement} element
 */
function addChip(element) {
  const select = /** @type {HTMLSelectElement} */ (element);
  if (!select.value) return;
  const chip = make("span", "row chip", select.selectedOptions[0].text);
  const input = Object.assign(make("input", ""), {
    type: "hidden",
    value: JSON.stringify(select.value),
  });
  const remove = Object.assign(make("button", "tool small", "×"), { type: "button" });
  remove.setAttribute("aria-label", `Remove “${chip.textContent}”`);
  input.dataset.input = remove.dataset.removesRow = "";
  chip.append(input, remove);
  select.parentElement?.before(chip);
  select.value = "";
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  // While text is being typed, these keys are the browser's. It can undo nothing but typing.
  const typed = "[data-editing][data-typed], [data-unsaved], #source, #find, dialog";
  const isTyping = around(event.target, typed);
  if (isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  changeOrNotify({ command: key === "y" || event.shiftKey ? "redo" : "undo" });
}

/**
 * Keep an open dialog about the same table when that moves. If it was deleted, name none.
 * @param {Differences} differences
 */
function relocateDialogs(differences) {
  for (const each of all("dialog [data-key-path]")) {
    each.dataset.keyPath = JSON.stringify(relocated(data(each, "keyPath"), differences) ?? []);
  }
}

export function watchCommands() {
  on("click", "[data-command]", press);
  on("submit", "[data-recipe]", (form, event) => {
    event.preventDefault();
    sendRecipe(form);
  });
  on("input", "dialog [data-adds]", addChip);
  on("input", "dialog", (dialog) => {
    for (const field of all("[data-unless]", dialog)) {
      field.hidden =
        valueIn(one(".control", fieldsOf(dialog)[String(field.dataset.unless)])) !== "";
    }
  });
  document.addEventListener("keydown", undoByKey);
  beforePage(relocateDialogs);
  onRecovery(() => {
    for (const it of all("dialog .refusal")) if (it.textContent === UNREACHABLE) it.remove();
  });
}
