// What is only for the eye. Nothing here touches the rules or their random stream.

import { roll } from "./rules/v1/random.js";
import { Sprite } from "./sprite.js";

/** @import { Playfield } from "./playfield.js" */
/** @import { Point } from "./rules/v1/boxes.js" */
/** @import { Look, Strip } from "./strip.js" */
/**
 * @typedef {object} Effect
 * @property {number} age In ticks.
 * @property {number} life
 * @property {(context: CanvasRenderingContext2D, spent: number) => void} paint `spent` goes from 0 to 1.
 */

export const TURN = 2 * Math.PI;
const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Noto Serif", serif';
const TEXT_MARGIN = 12;
const SHAKE_TICKS = 18;
const CALM_SHARE_OF_PARTICLES = 0.25;

const easeOut = (/** @type {number} */ spent) => 1 - (1 - spent) ** 3;

export class Effects {
  #stream = { random: 587 };
  #shake = { units: 0, ticks: 0 };
  /** @type {Effect | undefined} */
  #announcement;
  /** @type {Effect[]} */
  live = [];

  /**
   * @param {Playfield} field
   * @param {{matches: boolean}} reducedMotion
   */
  constructor(field, reducedMotion) {
    this.field = field;
    this.reducedMotion = reducedMotion;
  }

  get calm() {
    return this.reducedMotion.matches;
  }

  /** From 0 up to 1. */
  random() {
    return roll(this.#stream, 1000) / 1000;
  }

  clear() {
    this.live = [];
    this.field.sprites = [];
    this.#shake.ticks = 0;
  }

  tick() {
    this.field.tick();
    this.live = this.live.filter((effect) => ++effect.age < effect.life);
    if (this.#shake.ticks > 0) this.#shake.ticks--;
  }

  /** How far the picture is knocked out of place. */
  jolt() {
    const reach = (2 * this.#shake.units * this.#shake.ticks) / SHAKE_TICKS;
    return reach && { x: (this.random() - 0.5) * reach, y: (this.random() - 0.5) * reach };
  }

  /** To be drawn before the game, so that it hides no enemy. */
  drawAnnouncement() {
    this.#paint(this.live.filter((effect) => effect === this.#announcement));
  }

  draw() {
    this.#paint(this.live.filter((effect) => effect !== this.#announcement));
  }

  /** @param {Effect[]} effects */
  #paint(effects) {
    const { context } = this.field;
    context.save();
    for (const { paint, age, life } of effects) paint(context, age / life);
    context.restore();
  }

  /** @param {number} units */
  shake(units) {
    if (!this.calm) this.#shake = { units, ticks: SHAKE_TICKS };
  }

  /**
   * Play one of a strip's sequences once.
   * @param {Strip} strip
   * @param {string} name
   * @param {Point} at
   * @param {Look} [look]
   */
  play(strip, name, { x, y }, look) {
    this.field.sprites.push(new Sprite(strip, { x, y, look }).play(name, { once: true }));
  }

  /**
   * Throw particles out to `reach` units, while they sink by `fall`.
   * @param {Point} at
   * @param {string} color
   */
  burst({ x, y }, color, { count = 14, reach = 60, size = 4, fall = 0, life = 36 } = {}) {
    const share = this.calm ? CALM_SHARE_OF_PARTICLES : 1;
    const particles = Array.from({ length: Math.ceil(count * share) }, () => {
      const angle = this.random() * TURN;
      const way = reach * share * (0.3 + 0.7 * this.random());
      const radius = size * (0.4 + 0.6 * this.random());
      return { dx: Math.cos(angle) * way, dy: Math.sin(angle) * way, radius };
    });
    this.#add(life, (context, spent) => {
      const out = easeOut(spent);
      const sunk = fall * share * spent * spent;
      context.globalAlpha = 1 - spent * spent;
      context.fillStyle = color;
      for (const { dx, dy, radius } of particles) {
        context.beginPath();
        context.arc(x + dx * out, y + dy * out + sunk, radius * (1 - spent), 0, TURN);
        context.fill();
      }
    });
  }

  /**
   * @param {Point} at
   * @param {string} color
   */
  ring({ x, y }, color, radius = 50, life = 20) {
    this.#add(life, (context, spent) => {
      context.globalAlpha = 1 - spent;
      context.strokeStyle = color;
      context.lineWidth = 1 + 4 * (1 - spent);
      context.beginPath();
      context.arc(x, y, radius * (this.calm ? 0.6 : easeOut(spent)), 0, TURN);
      context.stroke();
    });
  }

  /**
   * Words that rise and fade.
   * @param {Point} at
   * @param {string} text
   * @param {string} color
   */
  float({ x, y }, text, color, size = 28) {
    const from = Math.max(y, 2.5 * size);
    this.#add(50, (context, spent) => {
      context.globalAlpha = Math.min(1, 3 * (1 - spent));
      const rise = 1.5 * size * (this.calm ? 0.5 : easeOut(spent));
      write(this.field, text, x, from - rise, color, `700 ${size}px ${SERIF}`);
    });
  }

  /**
   * A headline across the field, in place of any that is there.
   * @param {string} title
   * @param {string} detail
   */
  announce(title, detail, { color = "#ffdf9e", y: top = 170 } = {}) {
    const { width } = this.field;
    this.live = this.live.filter((effect) => effect !== this.#announcement);
    this.#announcement = this.#add(110, (context, spent) => {
      const y = top + (this.calm ? 0 : 24 * (1 - spent) ** 8);
      context.globalAlpha = Math.min(1, 10 * spent, 4 * (1 - spent));
      write(this.field, title, width / 2, y, color, `${width / 13}px ${SERIF}`);
      write(this.field, detail, width / 2, y + width / 15, "#efe7d6", `${width / 28}px ${SERIF}`);
    });
  }

  /**
   * @param {number} life
   * @param {Effect["paint"]} paint
   */
  #add(life, paint) {
    const effect = { age: 0, life, paint };
    this.live.push(effect);
    return effect;
  }
}

/**
 * Centre words on a point, but inside the field. A long translation is narrowed to fit.
 * @param {Playfield} field
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} color
 * @param {string} font
 */
function write({ context, width }, text, x, y, color, font) {
  context.font = font;
  context.textAlign = "center";
  context.textBaseline = "middle";
  // In a right-to-left page, "+10" would come out as "10+".
  context.direction = text.startsWith("+") ? "ltr" : "inherit";
  const widest = width - 2 * TEXT_MARGIN;
  const reach = Math.min(context.measureText(text).width, widest) / 2 + TEXT_MARGIN;
  const centre = Math.min(Math.max(x, reach), width - reach);
  context.fillStyle = "#050912";
  context.fillText(text, centre + 2, y + 2, widest);
  context.fillStyle = color;
  context.fillText(text, centre, y, widest);
}
