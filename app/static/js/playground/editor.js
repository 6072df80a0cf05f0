/** The playground's forms. Each edit is read at once, and starts the stage again from tick 0. */

import { byId, createElement, setText } from "../engine/dom.js";
import { Strip } from "../engine/strip.js";
import { MAX_SPRITES, parseApplet } from "./applet.js";
import { Card } from "./card.js";
import { find, messageOf, numberIn } from "./form.js";
import { baseName, specFor } from "./pictures.js";

/** @param {string} id */
const input = (id) => find(document, `#${id}`, HTMLInputElement);

/**
 * @param {string} label
 * @param {string[]} names
 */
function optionGroup(label, names) {
  const options = names.map((name) => new Option(name, name));
  return names.length ? [createElement("optgroup", { label }, ...options)] : [];
}

export class Editor {
  #background = find(document, "#background", HTMLSelectElement);
  #newSprite = find(document, "#new-sprite", HTMLSelectElement);
  #applet = find(document, "#applet", HTMLTextAreaElement);
  #missingBackground = "";
  #fieldEdits = 0;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./pictures.js").Pictures} pictures
   */
  constructor(stage, pictures) {
    this.stage = stage;
    this.pictures = pictures;
    byId("field-settings").oninput = () => this.#update([]);
    byId("add-sprite").onclick = () => this.#addChosenSprite();
    byId("run-applet").onclick = async () => {
      const outcome = (await this.runApplet()) ? "stage" : "applet-problem";
      byId(outcome).scrollIntoView({ block: "nearest" });
    };
    byId("find-missing").onclick = () => input("files").click();
    input("files").onchange = async () => {
      const files = [...(input("files").files ?? [])];
      // Emptied, the box reports the same file again once it has been edited on disk.
      input("files").value = "";
      await this.loadFiles(files);
    };
  }

  /** Replace the scene with the applet block's, and say whether all of it could be read. */
  async runApplet() {
    let scene;
    try {
      scene = parseApplet(this.#applet.value);
    } catch (error) {
      setText("applet-problem", messageOf(error));
      return false;
    }
    setText("applet-problem", "");
    this.#listPictures(scene.background);
    input("scroll-x").valueAsNumber = scene.scrollX;
    input("scroll-y").valueAsNumber = scene.scrollY;
    if (scene.width) input("width").valueAsNumber = scene.width;
    if (scene.height) input("height").valueAsNumber = scene.height;
    await this.#readField();

    this.stage.cards = [];
    byId("cards").replaceChildren();
    for (const [index, { name, spec }] of scene.sprites.entries()) {
      this.#addCard(name, spec, (index + 1) / (scene.sprites.length + 1));
    }
    await this.#update(this.stage.cards);
    // The cards say so too, but they are out of sight from here.
    const faulty = this.stage.cards.filter((card) => card.problem);
    setText("applet-problem", faulty.map((card) => `“${card.name}”: ${card.problem}`).join(" "));
    return faulty.length === 0;
  }

  /** @param {File[]} files */
  async loadFiles(files) {
    const results = await Promise.allSettled(files.map((file) => this.pictures.add(file)));
    const problems = results.flatMap((result) => ("reason" in result ? [result.reason] : []));
    setText("files-problem", problems.map(messageOf).join(" "));
    byId("own-pictures").replaceChildren(
      ...this.pictures.ownNames.map((name) => this.#offer(name)),
    );
    this.#listPictures(this.#background.value);
    await this.#update(this.stage.cards);
  }

  /**
   * A loaded picture's row, with a button for each use of it.
   * @param {string} name
   */
  #offer(name) {
    const row = document.importNode(find(document, "#own", HTMLTemplateElement).content, true);
    find(row, "span", HTMLElement).textContent = name;
    find(row, ".as-sprite", HTMLElement).onclick = () => this.#addChosenSprite(name);
    find(row, ".as-background", HTMLElement).onclick = () => {
      this.#listPictures(name);
      this.#update([]);
    };
    return row;
  }

  /**
   * Fill both menus of pictures.
   * @param {string} background  The one to choose, which may be a path from an applet block.
   */
  #listPictures(background) {
    const { builtIn, ownNames } = this.pictures;
    const names = [...builtIn.keys()].sort();
    const stills = names.filter((name) => !Object.keys(builtIn.get(name)?.sequences ?? {}).length);
    const strips = names.filter((name) => !stills.includes(name));
    const listed = ["", ...stills, ...ownNames].includes(background);
    this.#background.replaceChildren(
      new Option("None", ""),
      ...optionGroup("From the applet block", listed ? [] : [background]),
      ...optionGroup("Yours", ownNames),
      ...optionGroup("Built in", stills),
    );
    this.#background.value = background;
    this.#newSprite.replaceChildren(
      ...optionGroup("Yours", ownNames),
      ...optionGroup("Built in", strips),
    );
  }

  async #addChosenSprite(name = this.#newSprite.value) {
    const { cards } = this.stage;
    if (cards.length >= MAX_SPRITES) {
      setText("cards-problem", `There is room for ${MAX_SPRITES} sprites. Remove one first.`);
      return;
    }
    const sheet = this.pictures.builtIn.get(name);
    const spec = sheet ? specFor(name, sheet) : `${name.replaceAll(",", "")}, 1`;
    // Steps of the golden ratio keep each newcomer clear of those before it.
    const card = this.#addCard(
      baseName(name),
      spec,
      0.1 + 0.8 * ((0.5 + cards.length * 0.618) % 1),
    );
    card.spec.focus();
    await this.#update([card]);
  }

  /**
   * @param {string} name
   * @param {string} spec
   * @param {number} across  Where it starts, from 0 at the left to 1 at the right.
   */
  #addCard(name, spec, across) {
    const { width, height } = this.stage.field;
    const card = new Card({ name, spec, x: width * across, y: height / 2 }, this.pictures);
    card.element.oninput = () => this.#update([card]);
    find(card.element, ".remove", HTMLElement).onclick = () => {
      this.stage.cards = this.stage.cards.filter((other) => other !== card);
      card.element.remove();
      setText("cards-problem", "");
      this.#newSprite.focus();
      this.#update([]);
    };
    this.stage.cards.push(card);
    byId("cards").append(card.element);
    return card;
  }

  async #readField() {
    const edit = ++this.#fieldEdits;
    const { field } = this.stage;
    const name = this.#background.value;
    let problem = "";
    try {
      const picture = name ? await this.pictures.find(name) : undefined;
      if (edit !== this.#fieldEdits) return;
      this.#missingBackground = picture ? "" : name;
      const scroll = { scrollX: numberIn(input("scroll-x")), scrollY: numberIn(input("scroll-y")) };
      field.layers = picture ? [{ strip: new Strip(picture.image, picture), ...scroll }] : [];
      field.tickRate = numberIn(input("rate"));
      this.stage.resize(numberIn(input("width")), numberIn(input("height")));
    } catch (error) {
      problem = messageOf(error);
    }
    setText("field-problem", problem);
  }

  /** @param {Card[]} editedCards */
  async #update(editedCards) {
    await Promise.all([this.#readField(), ...editedCards.map((card) => card.read())]);
    const wanted = [this.#missingBackground, ...this.stage.cards.map((card) => card.missing)];
    const missing = [...new Set(wanted.filter(Boolean))].map((name) => `“${name}”`);
    const request = `Please load ${new Intl.ListFormat("en-GB").format(missing)} from your disk.`;
    setText("missing-names", missing.length ? request : "");
    byId("find-missing").hidden = !missing.length;
    this.stage.restart();
  }
}
