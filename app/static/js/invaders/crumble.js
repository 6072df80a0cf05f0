import { TURN } from "../engine/effects.js";
import { blankContext, Strip } from "../engine/strip.js";
import { SHIELD } from "./rules/v1/figures.js";
import { cellCentre, createShields } from "./rules/v1/shields.js";

/** @import { Shield } from "./rules/v1/shields.js" */

const [WHOLE] = createShields();
/** Round each lost cell the stone is first scorched, and then bitten away. Radii are in cells. */
const DAMAGE = /** @type {const} */ ([
  { operation: "source-atop", color: "#120a0660", radius: 1.5 },
  { operation: "destination-out", color: "#000", radius: 0.8 },
]);

/** Pictures of shields as they now stand, each redrawn only when it is hit. */
export class Crumble {
  /** @type {WeakMap<Shield, {wear: number, strip: Strip}>} */
  #pictures = new WeakMap();

  /** @param {Strip} whole */
  constructor(whole) {
    this.whole = whole;
    this.stone = whole.cell(0);
  }

  /** @param {Shield} shield */
  stripOf(shield) {
    if (shield.wear === 0) return this.whole;
    let picture = this.#pictures.get(shield);
    if (picture?.wear !== shield.wear) {
      picture = { wear: shield.wear, strip: this.#paint(shield) };
      this.#pictures.set(shield, picture);
    }
    return picture.strip;
  }

  /** @param {Shield} shield */
  #paint(shield) {
    const { density } = this.whole;
    const context = blankContext(SHIELD.width * density, SHIELD.height * density);
    context.drawImage(this.stone, 0, 0);
    context.scale(density, density);
    context.translate(SHIELD.width / 2 - shield.x + 0.5, SHIELD.height / 2 - shield.y + 0.5);
    for (const { operation, color, radius } of DAMAGE) {
      context.globalCompositeOperation = operation;
      context.fillStyle = color;
      context.beginPath();
      shield.cells.forEach((solid, index) => {
        if (solid || !WHOLE.cells[index]) return;
        const { x, y } = cellCentre(shield, index);
        context.moveTo(x, y);
        context.arc(x, y, radius * SHIELD.cell, 0, TURN);
      });
      context.fill();
    }
    return new Strip(context.canvas, { density });
  }
}
