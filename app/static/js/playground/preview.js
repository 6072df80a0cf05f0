/** The playground's playfield, and the buttons that run it. */

import { Playfield } from "../engine/playfield.js";
import { find, say } from "./form.js";

/** @typedef {import("./card.js").Card} Card */

export class Preview {
  #playing = false;
  #counter = find(document, "#ticks", HTMLElement);
  #playButton = find(document, "#play", HTMLButtonElement);
  /** @type {Card[]} */
  cards = [];

  constructor() {
    const canvas = find(document, "#field", HTMLCanvasElement);
    this.field = new Playfield(canvas, { width: canvas.width, height: canvas.height });
    this.#playButton.onclick = () => this.setPlaying(!this.#playing);
    find(document, "#restart", HTMLButtonElement).onclick = () => this.restart();
    find(document, "#step", HTMLButtonElement).onclick = () => {
      this.setPlaying(false);
      this.field.tick();
      this.#show();
    };
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.#playing = playing;
    this.#playButton.textContent = playing ? "Pause" : "Play";
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.field.canvas.style.setProperty("--aspect", String(width / height));
    this.field.resize(width, height);
  }

  restart() {
    this.field.ticks = 0;
    this.field.sprites = this.cards.flatMap((card) => card.restart() ?? []);
    this.#show();
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.#playing) return;
    const before = this.field.ticks;
    this.field.advance(seconds);
    if (this.field.ticks !== before) this.#show();
  }

  #show() {
    for (const sprite of this.field.sprites) sprite.wrap(this.field);
    this.field.draw();
    say(this.#counter, String(this.field.ticks));
    for (const card of this.cards) card.showProgress();
  }
}
