// Shows a game's state, live or replayed: the picture, the sounds and the figures beside it.

import { loadArt } from "./art.js";
import { byId, setText } from "./dom.js";
import { Effects } from "./effects.js";
import { Playfield } from "./playfield.js";

/** @import { Playback, Rules } from "./run.js" */
/** @import { Sound } from "./sound.js" */
/** @import { Strip } from "./strip.js" */
/**
 * @typedef {object} View
 * @property {(ticks: number) => void} drawScenery
 * @property {(state: any) => void} draw
 * @property {(state: any) => void} begin
 * @property {(state: any) => void} react Answers the events of the last tick.
 *
 * @typedef {object} Game Describes a game to the engine. `figures` are those of the rules in play.
 * @property {string} name
 * @property {(figures: any) => {width: number, height: number}} size
 * @property {new (effects: Effects, art: Record<string, Strip>, rules: Rules) => View} View
 * @property {(sound: Sound, state: any, figures: any) => void} playSounds For the last tick.
 * @property {(state: any, figures: any) => Record<string, string | number>} readouts By element id.
 * @property {(display: Display, ghost: Playback) => void} drawGhost
 * @property {(state: any) => string} ending Why the game is over.
 */

export class Display {
  /** @type {any} Without one, only the scenery shows. */
  state;
  /** @type {Playback | undefined} Another run on the same seed, at the same tick. */
  ghost;

  /**
   * @param {Game} game
   * @param {Rules} rules
   */
  static async load(game, rules) {
    /** @type {Display | undefined} */
    let display;
    const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
    const size = shapeCabinet(game, rules);
    const options = { ...size, alpha: false, onResize: () => display?.draw() };
    const field = new Playfield(canvas, options);
    const bar = /** @type {HTMLProgressElement} */ (byId("loading"));
    const art = await loadArt(game.name, field, (share) => {
      bar.value = share;
    });
    byId("waiting").remove();
    display = new Display(game, rules, field, art);
    return display;
  }

  /**
   * @param {Game} game
   * @param {Rules} rules
   * @param {Playfield} field
   * @param {Record<string, Strip>} art
   */
  constructor(game, rules, field, art) {
    this.game = game;
    this.rules = rules;
    this.field = field;
    this.art = art;
    this.effects = new Effects(field, matchMedia("(prefers-reduced-motion: reduce)"));
    this.view = new game.View(this.effects, art, rules);
    this.draw();
  }

  /**
   * Cut to another game or moment, with nothing left over from the last.
   * @param {{rules: Rules, state: any}} run
   */
  show({ rules, state }) {
    if (rules.version !== this.rules.version) {
      const { width, height } = shapeCabinet(this.game, rules);
      this.field.resize(width, height);
      this.view = new this.game.View(this.effects, this.art, rules);
    }
    this.rules = rules;
    this.state = state;
    this.effects.clear();
  }

  /**
   * Answer the tick that the rules have just played.
   * @param {Sound} [sound]
   */
  react(sound) {
    this.view.react(this.state);
    if (sound) this.game.playSounds(sound, this.state, this.rules.figures);
  }

  draw() {
    const { field, effects, state, view } = this;
    field.clear();
    view.drawScenery(effects.calm ? 0 : field.ticks);
    if (!state) return;
    const jolt = effects.jolt();
    if (jolt) field.context.translate(jolt.x, jolt.y);
    effects.drawAnnouncement();
    // The ghost lies under the game, so that it hides no threat.
    if (this.ghost && !state.over) {
      field.context.save();
      this.game.drawGhost(this, this.ghost);
      field.context.restore();
    }
    view.draw(state);
    effects.draw();
    setText("score", state.score);
    const readouts = this.game.readouts(state, this.rules.figures);
    for (const [id, text] of Object.entries(readouts)) setText(id, text);
  }
}

/**
 * Give the canvas the proportions of the field under these rules, and return the field's size.
 * @param {Game} game
 * @param {Rules} rules
 */
function shapeCabinet(game, rules) {
  const size = game.size(rules.figures);
  document.body.style.setProperty("--ratio", String(size.width / size.height));
  return size;
}
