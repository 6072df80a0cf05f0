// Shows a game's state, live or replayed: the picture, the sounds and the figures beside it.

import { byId, setText } from "./dom.js";
import { Effects } from "./effects.js";
import { Playfield } from "./playfield.js";
import { loadSheets } from "./sheets.js";

/** @import { Sound } from "./sound.js" */
/** @import { Strip } from "./strip.js" */
/**
 * @typedef {object} View
 * @property {(ticks: number) => void} drawScenery
 * @property {(state: any) => void} draw
 * @property {(state: any) => void} begin
 * @property {(state: any) => void} react Answers the events of the last tick.
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {number} newestRules
 * @property {{width: number, height: number}} size
 * @property {string[]} sheets
 * @property {new (effects: Effects, art: Record<string, Strip>) => View} View
 * @property {(sound: Sound, state: any) => void} playSounds For the events of the last tick.
 * @property {(state: any) => Record<string, string | number>} readouts Text, by element id.
 * @property {(state: any) => string} ending Why the game is over.
 */

export class Display {
  /** @type {any} Without one, only the scenery shows. */
  state;

  /** @param {Game} game */
  static async load(game) {
    return new Display(game, await loadSheets(game.sheets));
  }

  /**
   * @param {Game} game
   * @param {Record<string, Strip>} art
   */
  constructor(game, art) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
    this.game = game;
    this.field = new Playfield(canvas, { ...game.size, alpha: false, onResize: () => this.draw() });
    this.effects = new Effects(this.field, matchMedia("(prefers-reduced-motion: reduce)"));
    this.view = new game.View(this.effects, art);
    // A frame is scaled when it is first drawn, which in play would be a hitch.
    for (const strip of Object.values(art)) {
      for (let frame = 0; frame < strip.frames; frame++) strip.draw(this.field, frame, 0, 0);
    }
    this.draw();
  }

  /**
   * Cut to another state, with nothing left over from the last.
   * @param {any} state
   */
  show(state) {
    this.state = state;
    this.effects.clear();
  }

  /**
   * Answer the tick that the rules have just played.
   * @param {Sound} [sound]
   */
  react(sound) {
    this.view.react(this.state);
    if (sound) this.game.playSounds(sound, this.state);
  }

  draw() {
    const { field, effects, state, view } = this;
    field.clear();
    view.drawScenery(effects.calm ? 0 : field.ticks);
    if (!state) return;
    const jolt = effects.jolt();
    if (jolt) field.context.translate(jolt.x, jolt.y);
    effects.drawAnnouncement();
    view.draw(state);
    effects.draw();
    setText("score", state.score);
    for (const [id, text] of Object.entries(this.game.readouts(state))) setText(id, text);
  }
}
