// One puzzle on the page: its form, its panel, and any part of it that lies over the picture.

import { _ } from "../language.js";
import { entries, keepEntry } from "../room/entries.js";
import { withNamesMarked } from "../untranslated.js";

/** @import { Sound } from "../engine/sound.js" */

export class PuzzleForm {
  /** The scene and the action, under which its entry is kept. */
  #name = "";
  /** An entry fits only a puzzle that still has these words, in this order. */
  #text = "";
  /** The quiz of which this is one question. It keeps the entry, and sends the form. */
  #quiz;
  /** Whether the fields were filled with an entry from an earlier visit. */
  hasRestoredEntry = false;

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} panel
   * @param {Sound} sound
   * @param {PuzzleForm} [quiz]
   */
  constructor(form, panel, sound, quiz) {
    this.form = form;
    this.panel = panel;
    this.sound = sound;
    this.#quiz = quiz;
    const inPicture = !quiz && document.getElementById(`${form.id}-picture`);
    this.parts = inPicture ? [panel, inPicture] : [panel];
    if (quiz) return;

    const action = this.all("button[name=action]")[0].getAttribute("value");
    this.#name = `${new FormData(form).get("view")} ${action}`;
    const pictures = this.all("img").map((picture) => picture.getAttribute("alt"));
    this.#text = [...this.parts.map((part) => part.textContent), ...pictures].join(" ");
    this.#restoreEntry();
    for (const part of this.parts) part.addEventListener("input", () => this.keepEntry());
    panel.addEventListener("input", () => delete panel.dataset.result);
  }

  /** Remember what the plain fields hold. A script calls this when it has changed them. */
  keepEntry() {
    if (this.#quiz) {
      this.panel.dispatchEvent(new Event("input", { bubbles: true }));
      return;
    }
    const values = this.#fields.map((field) => (isTickBox(field) ? field.checked : field.value));
    keepEntry(this.#name, { puzzle: this.#text, values });
    this.panel.dispatchEvent(new Event("entry"));
  }

  #restoreEntry() {
    const entry = entries.get(this.#name);
    if (entry?.puzzle !== this.#text) return;
    this.hasRestoredEntry = this.#fields.some((field, at) => field.value !== entry.values[at]);
    for (const [index, field] of this.#fields.entries()) {
      if (isTickBox(field)) field.checked = entry.values[index] === true;
      else field.value = String(entry.values[index]);
    }
  }

  /** @returns {(HTMLInputElement | HTMLSelectElement)[]} */
  get #fields() {
    return this.all("input, select");
  }

  /**
   * @template {Element} [T=HTMLElement]
   * @param {string} selector
   * @returns {T[]}
   */
  all(selector) {
    return /** @type {T[]} */ (this.parts.flatMap((part) => [...part.querySelectorAll(selector)]));
  }

  /** @returns {HTMLSelectElement[]} The plain fields, which hold the entry even when hidden. */
  get selects() {
    return this.all("select");
  }

  /** Show the tactile controls in place of the plain ones. */
  showTactile() {
    for (const each of this.all("[data-plain]")) each.hidden = true;
    for (const each of this.all("[data-tactile]")) each.hidden = false;
  }

  /**
   * Hold back a try that leaves something blank. A browser cannot point at a hidden field.
   * @param {(field: Element) => void} [pointAt] Shows the player the first blank field.
   */
  requireEveryField(pointAt) {
    if (this.#quiz) return;
    const [notice] = this.all(".puzzle-notice");
    this.form.noValidate = true;
    this.form.addEventListener("submit", (event) => {
      const [blank] = this.all(":is(input, select):invalid");
      if (!blank) return;
      event.preventDefault();
      event.stopPropagation();
      notice.textContent = _("Something is still missing.");
      pointAt?.(blank);
    });
    for (const part of this.parts) {
      for (const type of ["pointerdown", "keydown"]) {
        part.addEventListener(type, () => notice.replaceChildren());
      }
    }
  }

  /** @param {string} words For screen readers. */
  announce(words) {
    (this.#quiz ?? this).all("output")[0].replaceChildren(...withNamesMarked(words));
  }

  /** In a quiz, this goes on to the next question if there is one. */
  submit() {
    if (this.#quiz) this.#quiz.all(":is(.quiz-next, button[name=action]):not([hidden])")[0].click();
    else this.form.requestSubmit(this.all("button[name=action]")[0]);
  }

  /** @param {"right" | "wrong"} result The stylesheets animate it. */
  showResult(result) {
    if (result === "right") keepEntry(this.#name, null);
    for (const part of this.parts) {
      delete part.dataset.result;
      // Laying the page out in between makes a repeated result play again.
      part.getBoundingClientRect();
      part.dataset.result = result;
    }
    this.panel.dispatchEvent(new Event(result));
  }
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function isTickBox(field) {
  return field.type === "checkbox" || field.type === "radio";
}
