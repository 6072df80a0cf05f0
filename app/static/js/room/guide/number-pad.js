// Calls up a scene, and its recording, by the number on its label. A kiosk may have no keyboard.

import { findElement, room, shutTray, targetOf } from "../page.js";

/** @import { ActionQueue } from "../actions.js" */

const form = /** @type {HTMLFormElement} */ (findElement("#number-pad"));
const field = /** @type {HTMLInputElement} */ (findElement("input", form));
const problem = findElement(".problem", form);

/** The number that was asked for, until its page has come. */
let called = "";

/**
 * Call after every change of page.
 * @param {ActionQueue} actions
 */
export async function followPage(actions) {
  if (!form.noValidate) enhance(actions);
  const recording = room.querySelector(`[data-part] :is(audio, video)[data-number="${called}"]`);
  called = "";
  if (recording instanceof HTMLVideoElement) recording.play().catch(() => {});
  else if (recording) (await import("./player.js")).playRecording();
}

/** @param {ActionQueue} actions */
function enhance(actions) {
  form.noValidate = true;
  field.inputMode = "none";
  findElement(".digits", form).hidden = false;
  form.closest("details")?.addEventListener("toggle", () => {
    enter("");
    field.focus({ preventScroll: true });
  });
  field.addEventListener("input", () => enter(field.value));
  form.addEventListener("click", (event) => {
    const digit = targetOf(event, ".digits button")?.getAttribute("value");
    if (typeof digit === "string") enter(digit ? field.value + digit : field.value.slice(0, -1));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!field.checkValidity()) {
      enter("");
      problem.textContent = field.title;
      return;
    }
    called = field.value;
    shutTray();
    actions.travel(`${form.getAttribute("action")}?at=${called}`);
  });
}

/** @param {string} typed Perhaps in Arabic, Persian or full-width digits. */
function enter(typed) {
  const plain = typed.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (it) => String(it.charCodeAt(0) % 16));
  field.value = plain.replace(/\D/g, "").replace(/^0+/, "").slice(0, field.maxLength);
  problem.textContent = "";
}
