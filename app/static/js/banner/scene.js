/** What happens in the banner: traffic in the bay, and a gun that sees off one invader after another. */

import { Sprite } from "../engine/sprite.js";

/**
 * @typedef {import("../engine/playfield.js").Playfield} Playfield
 * @typedef {import("../engine/strip.js").Strip} Strip
 * @typedef {Record<string, Strip>} Art
 */

/** All traffic goes this far past the edge, so the beetle keeps its distance from the schooner. */
const OFFSTAGE = 75;
const LAMP = { x: 752, y: 44 };
const TICKS_PER_SWEEP = 720;
const GUN = { x: 696, y: 128 };
const TICKS_PER_RAID = 480;
const FIRE_AT_TICK = 270;

/** A sprite that glides along while it plays its strip's first sequence. */
class Traveller extends Sprite {
  /**
   * @param {Strip} strip
   * @param {{x: number, y: number, dx?: number, dy?: number} & import("../engine/strip.js").Look} course
   *   `dx` and `dy` are units a tick.
   */
  constructor(strip, { x, y, dx = 0, dy = 0, ...look }) {
    super(strip, { x, y, look, steps: Object.values(strip.sequences)[0] });
    this.dx = dx;
    this.dy = dy;
    // Two of a kind should not beat their wings together.
    this.step = Math.abs(x) % this.steps.length;
  }

  tick() {
    super.tick();
    this.x += this.dx;
    this.y += this.dy;
  }
}

export class Scene {
  /** @type {Traveller | undefined} */
  #invader;
  /** @type {Traveller | undefined} */
  #missile;

  /**
   * @param {Playfield} field
   * @param {Art} art
   */
  constructor(field, art) {
    this.field = field;
    this.art = art;
    field.layers = [
      { strip: art["bay-sky"] },
      { strip: art.clouds, scrollX: 0.14, alpha: 0.75 },
      { strip: art.bay },
      { strip: art.swell, top: 143, scrollX: 0.08, alpha: 0.5 },
      { strip: art.swell, top: 158, scrollX: -0.13, alpha: 0.8 },
      { strip: art.swell, top: 176, scrollX: 0.22 },
    ];
    this.gun = new Traveller(art.gun, { ...GUN, scale: 0.5 });
    this.traffic = [
      new Traveller(art.gull, { x: 290, y: 44, dx: 0.42, scale: 0.8 }),
      new Traveller(art.gull, { x: 365, y: 68, dx: 0.4, scale: 0.6 }),
      new Traveller(art.steamer, { x: 190, y: 146, dx: -0.1, scale: 0.5, flip: true }),
      new Traveller(art.schooner, { x: 290, y: 152, dx: 0.2, scale: 0.9 }),
      new Traveller(art.beetle, { x: 185, y: 183, dx: 0.2, scale: 0.52, rotation: Math.PI / 2 }),
      new Traveller(art.buoy, { x: 64, y: 176, scale: 0.85 }),
    ];
    field.sprites = [this.gun, ...this.traffic];
  }

  tick() {
    const { field } = this;
    this.#raid(field.ticks % TICKS_PER_RAID);
    field.tick();
    for (const traveller of this.traffic) traveller.wrap(field, OFFSTAGE);
  }

  /** @param {number} tick */
  #raid(tick) {
    const { field, art } = this;
    if (tick === 0) {
      const kinds = [art.jelly, art.angler, art.ray];
      const kind = kinds[(field.ticks / TICKS_PER_RAID) % kinds.length];
      this.#invader = new Traveller(kind, { x: GUN.x, y: -16, dy: 0.22, scale: 0.95 });
      field.sprites.push(this.#invader);
    } else if (tick === FIRE_AT_TICK) {
      this.#missile = new Traveller(art.missile, { ...GUN, dy: -1.8, scale: 0.7 });
      field.sprites.unshift(this.#missile);
    } else if (this.#invader && this.#missile && this.#missile.y < this.#invader.y + 12) {
      const { x, y } = this.#invader;
      field.sprites.push(new Sprite(art.explosion, { x, y }).play("burst", { once: true }));
      this.#invader.done = true;
      this.#missile.done = true;
      this.#missile = undefined;
    }
  }

  draw() {
    const { field } = this;
    const { context } = field;
    field.draw();
    // Seen from the side, a turning beam only grows longer and shorter.
    const length = Math.cos((field.ticks / TICKS_PER_SWEEP) * 2 * Math.PI - 1);
    context.save();
    context.globalCompositeOperation = "lighter";
    context.translate(LAMP.x, LAMP.y);
    context.scale(0.12 + 1.4 * Math.abs(length), 1);
    this.art.beam.draw(field, 0, 0, 0, { alpha: 1 - 0.35 * Math.abs(length) });
    context.restore();
  }
}
