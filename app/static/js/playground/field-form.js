/** The playfield's settings: its background, scrolling, rate and size. */

import { setText } from "../engine/dom.js";
import { Strip } from "../engine/strip.js";
import { find, messageOf, numberIn, optionGroup } from "./form.js";

/** @typedef {Record<string, string>} FieldSettings  What each control holds, by its id. */

const NUMBERS = ["rate", "scroll-x", "scroll-y", "width", "height"];

/** @param {string} id */
const input = (id) => find(document, `#${id}`, HTMLInputElement);

export class FieldForm {
  #background = find(document, "#background", HTMLSelectElement);
  #edits = 0;
  /** The background's file, if there is no such picture. */
  missing = "";

  /**
   * @param {import("./preview.js").Preview} preview
   * @param {import("./pictures.js").Pictures} pictures
   */
  constructor(preview, pictures) {
    this.preview = preview;
    this.pictures = pictures;
  }

  /** @returns {FieldSettings} */
  get defaults() {
    return Object.fromEntries(NUMBERS.map((id) => [id, input(id).defaultValue]));
  }

  /** @returns {FieldSettings} */
  get settings() {
    const numbers = Object.fromEntries(NUMBERS.map((id) => [id, input(id).value]));
    return { ...numbers, background: this.#background.value };
  }

  set settings(settings) {
    for (const id of NUMBERS) input(id).value = settings[id];
    this.listBackgrounds(settings.background);
  }

  /**
   * Throw a RangeError that names the first of these settings that the form would refuse.
   * @param {FieldSettings} settings
   */
  check(settings) {
    for (const id of NUMBERS.filter((id) => id in settings)) {
      const label = input(id).labels?.[0].cloneNode(true);
      const trial = find(/** @type {HTMLElement} */ (label), "input", HTMLInputElement);
      trial.value = settings[id];
      numberIn(trial, settings[id]);
    }
  }

  /** @param {string} chosen  It may be a path from an applet block. */
  listBackgrounds(chosen = this.#background.value) {
    const { ownNames, builtInStills } = this.pictures;
    const isListed = ["", ...builtInStills, ...ownNames].includes(chosen);
    this.#background.replaceChildren(
      new Option("None", ""),
      ...optionGroup("Asked for by name", isListed ? [] : [chosen]),
      ...optionGroup("Yours", ownNames),
      ...optionGroup("Built in", builtInStills),
    );
    this.#background.value = chosen;
  }

  /** Give the preview what the form now says. If that is wrong, say why. */
  async read() {
    const edit = ++this.#edits;
    const { field } = this.preview;
    const name = this.#background.value;
    let problem = "";
    try {
      const picture = name ? await this.pictures.find(name) : undefined;
      if (edit !== this.#edits) return;
      this.missing = picture ? "" : name;
      const scroll = { scrollX: numberIn(input("scroll-x")), scrollY: numberIn(input("scroll-y")) };
      field.layers = picture ? [{ strip: new Strip(picture.image, picture), ...scroll }] : [];
      field.tickRate = numberIn(input("rate"));
      this.preview.resize(numberIn(input("width")), numberIn(input("height")));
    } catch (error) {
      problem = messageOf(error);
    }
    setText("field-problem", problem);
  }
}
