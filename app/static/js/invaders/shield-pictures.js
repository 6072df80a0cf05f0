import { TURN } from "../engine/effects.js";
import { blankContext } from "../engine/strip.js";

/** @import { Shield } from "./rules/v1/shields.js" */

/** Round each lost cell the stone is first scorched, and then bitten away. Radii are in cells. */
const DAMAGE = /** @type {const} */ ([
  { operation: "source-atop", color: "#120a0630", radius: 1.5 },
  { operation: "destination-out", color: "#000", radius: 1 },
]);

/** Keeps a picture of each shield, and wears it away as the rules do its cells. */
export class ShieldPictures {
  /** @type {WeakMap<Shield, {context: CanvasRenderingContext2D, cells: boolean[], density: number}>} */
  #pictures = new WeakMap();

  /**
   * @param {import("../engine/strip.js").Strip} whole
   * @param {import("../engine/run.js").Rules} rules
   */
  constructor(whole, rules) {
    this.whole = whole;
    this.size = rules.figures.SHIELD;
    /** @type {boolean[]} Row by row. */
    this.wholeCells = rules.createGame(0).shields[0].cells;
  }

  /** @param {Shield} shield */
  pictureOf(shield) {
    const kept = this.#pictures.get(shield);
    // The strip's density changes when a sharper picture of it arrives.
    const { context, cells } = kept?.density === this.whole.density ? kept : this.#build(shield);
    const { width, cell } = this.size;
    const columns = width / cell;
    cells.forEach((solid, index) => {
      if (!solid || shield.cells[index]) return;
      cells[index] = false;
      const x = ((index % columns) + 0.5) * cell;
      const y = (Math.floor(index / columns) + 0.5) * cell;
      for (const { operation, color, radius } of DAMAGE) {
        context.globalCompositeOperation = operation;
        context.fillStyle = color;
        context.beginPath();
        context.arc(x, y, radius * cell, 0, TURN);
        context.fill();
      }
    });
    return context.canvas;
  }

  /** @param {Shield} shield */
  #build(shield) {
    const { density } = this.whole;
    const context = blankContext(this.size.width * density, this.size.height * density);
    context.drawImage(this.whole.cell(0), 0, 0);
    context.scale(density, density);
    const picture = { context, cells: [...this.wholeCells], density };
    this.#pictures.set(shield, picture);
    return picture;
  }
}
