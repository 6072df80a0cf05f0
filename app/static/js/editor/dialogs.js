// Open the dialogs that the server renders. One may open over another.

import { showLocalTimes } from "../local-times.js";
import { all, around, data, isTyped, on, one, parse, uniqueName, withArgument } from "./dom.js";
import { clearNews, notify } from "./notices.js";
import { onQuestion, whenSaved } from "./server.js";
import { whileShowing } from "./waiting.js";

/** @param {string} address */
async function fetchDialog(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error((await response.json()).error);
  return response.text();
}

/** @param {HTMLElement} frame */
function loaded(frame) {
  return new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    around(frame, "dialog")?.addEventListener("close", resolve);
  });
}

/** @param {string} html */
function showDialog(html) {
  const dialog = /** @type {HTMLDialogElement} */ (one("dialog", parse(html)));
  const heading = dialog.querySelector("h2");
  if (heading) {
    heading.id = uniqueName();
    dialog.setAttribute("aria-labelledby", heading.id);
  }
  dialog.addEventListener("close", () => dialog.remove());
  showLocalTimes(dialog);
  document.body.append(dialog);
  dialog.showModal();
  for (const frame of all("iframe", dialog)) whileShowing("Getting the game ready…", loaded(frame));
  dialog.dispatchEvent(new Event("input", { bubbles: true }));
  const first = "[data-input]:not([type=hidden], [type=radio]), input:checked, .picked";
  (all("[autofocus]", dialog)[0] ?? all(first, dialog)[0])?.focus();
  return dialog;
}

/**
 * @param {string} address
 * @param {HTMLElement | null} [replaced] a dialog that this one replaces
 */
export async function openDialog(address, replaced) {
  try {
    const fetching = whenSaved().then(() => fetchDialog(address));
    const html = await whileShowing("Opening…", fetching);
    closeDialog(replaced);
    return showDialog(html);
  } catch (error) {
    notify(`That could not be opened. ${/** @type {Error} */ (error).message}`, {
      isProblem: true,
    });
  }
}

/** @param {HTMLElement | null | undefined} inside */
export function closeDialog(inside) {
  /** @type {HTMLDialogElement | null} */ (around(inside ?? null, "dialog"))?.close();
}

/**
 * Let the author choose a scene or a file.
 * @param {string} address
 * @returns {Promise<{value: unknown, shown: Node[]} | undefined>} nothing if they do not
 */
export async function pick(address) {
  const dialog = await openDialog(address);
  return new Promise((resolve) => {
    dialog?.addEventListener("close", () => resolve(undefined));
    dialog?.addEventListener("click", ({ target }) => {
      const tile = around(target, "[data-choice]");
      if (!tile) return;
      const shown = all(".thumb, .caption", tile).map((part) => part.cloneNode(true));
      resolve({ value: data(tile, "choice"), shown });
      dialog.close();
    });
  });
}

/**
 * List only the choices that match some words.
 * @param {HTMLElement} dialog
 * @param {string} words
 */
export async function search(dialog, words) {
  dialog.dataset.words = words;
  const html = await fetchDialog(withArgument(String(dialog.dataset.source), "find", words));
  if (dialog.dataset.words === words)
    one(".choices", dialog).replaceWith(one(".choices", parse(html)));
}

/** @param {string} html */
function ask(html) {
  // A dialog would swallow the next keys. The field offers a button that asks again.
  if (around(document.activeElement, "#editor [data-editing]") && isTyped(document.activeElement))
    return;
  if (!document.querySelector("dialog[data-question][open]"))
    showDialog(html).dataset.question = "";
}

export function watchDialogs() {
  onQuestion(ask);
  on("click", "button[data-dialog]", (button) => {
    clearNews();
    openDialog(String(button.dataset.dialog), "replaces" in button.dataset ? button : null);
  });
  on("click", "[data-closes]", closeDialog);
  on("input", "dialog .search", (input) => {
    search(around(input, "dialog") ?? input, /** @type {HTMLInputElement} */ (input).value);
  });
}
