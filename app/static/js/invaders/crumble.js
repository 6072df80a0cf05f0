import { TURN } from "../engine/effects.js";
import { blankContext } from "../engine/strip.js";
import { SHIELD } from "./rules/v1/figures.js";
import { cellCentre, createShields } from "./rules/v1/shields.js";

/** @import { Shield } from "./rules/v1/shields.js" */

const [WHOLE] = createShields();
/** Round each lost cell the stone is first scorched, and then bitten away. Radii are in cells. */
const DAMAGE = /** @type {const} */ ([
  { operation: "source-atop", color: "#120a0630", radius: 1.5 },
  { operation: "destination-out", color: "#000", radius: 1 },
]);

/** Keeps a picture of each shield, and wears it away as the rules do its cells. */
export class Crumble {
  /** @type {WeakMap<Shield, {context: CanvasRenderingContext2D, cells: boolean[], density: number}>} */
  #pictures = new WeakMap();

  /** @param {import("../engine/strip.js").Strip} whole */
  constructor(whole) {
    this.whole = whole;
  }

  /** @param {Shield} shield */
  pictureOf(shield) {
    const kept = this.#pictures.get(shield);
    // The strip's density changes when a sharper picture of it arrives.
    const { context, cells } = kept?.density === this.whole.density ? kept : this.#build(shield);
    cells.forEach((solid, index) => {
      if (!solid || shield.cells[index]) return;
      cells[index] = false;
      const { x, y } = cellCentre(shield, index);
      for (const { operation, color, radius } of DAMAGE) {
        context.globalCompositeOperation = operation;
        context.fillStyle = color;
        context.beginPath();
        context.arc(x, y, radius * SHIELD.cell, 0, TURN);
        context.fill();
      }
    });
    return context.canvas;
  }

  /** @param {Shield} shield */
  #build(shield) {
    const { density } = this.whole;
    const context = blankContext(SHIELD.width * density, SHIELD.height * density);
    context.drawImage(this.whole.cell(0), 0, 0);
    context.scale(density, density);
    context.translate(SHIELD.width / 2 - shield.x + 0.5, SHIELD.height / 2 - shield.y + 0.5);
    const picture = { context, cells: [...WHOLE.cells], density };
    this.#pictures.set(shield, picture);
    return picture;
  }
}
