import { touches } from "../../../engine/rules/v1/boxes.js";
import { roll } from "../../../engine/rules/v1/random.js";
import { SHIELD, SHIELD_XS } from "./figures.js";

/** @import { Point, Size } from "../../../engine/rules/v1/boxes.js" */
/** @typedef {Point & {cells: boolean[]}} Shield Its cells run row by row, and are true while solid. */

const COLUMNS = SHIELD.width / SHIELD.cell;
const ROWS = SHIELD.height / SHIELD.cell;
const SHOULDER_CELLS = 4;
const ARCH = { fromColumn: 7, fromRow: 12 };
/** Squared distances in cells: all within the core goes, and half of the rim. */
const CRATER = { core: 6, rim: 14 };
const SHOT_WIDTH = 4;

/** @returns {Shield[]} */
export function createShields() {
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const row = Math.floor(index / COLUMNS);
    const inset = Math.min(index % COLUMNS, COLUMNS - 1 - (index % COLUMNS));
    return row + inset >= SHOULDER_CELLS && (inset < ARCH.fromColumn || row < ARCH.fromRow);
  });
  return SHIELD_XS.map((x) => ({ x, y: SHIELD.y, cells: [...cells] }));
}

/**
 * The centre of a cell, to the unit below.
 * @param {Shield} shield
 * @param {number} index
 */
export function cellCentre(shield, index) {
  return {
    x: shield.x - SHIELD.width / 2 + (index % COLUMNS) * SHIELD.cell + 1,
    y: shield.y - SHIELD.height / 2 + Math.floor(index / COLUMNS) * SHIELD.cell + 1,
  };
}

/**
 * If a shot has met a shield, blow a crater there and return the place.
 * @param {{shields: Shield[], stream: {random: number}}} state
 * @param {Point} shot
 * @param {number} height
 * @param {boolean} rising
 */
export function strikeShield({ shields, stream }, shot, height, rising) {
  const size = { width: SHOT_WIDTH, height };
  const shield = shields.find((shield) => touches(shield, SHIELD, shot, size));
  if (!shield) return undefined;
  const struck = cellsUnder(shield, shot, size).at(rising ? -1 : 0);
  if (struck === undefined) return undefined;
  shield.cells.forEach((solid, index) => {
    const across = (index % COLUMNS) - (struck % COLUMNS);
    const down = Math.floor(index / COLUMNS) - Math.floor(struck / COLUMNS);
    const reach = across * across + down * down;
    if (solid && (reach <= CRATER.core || (reach <= CRATER.rim && roll(stream, 2) === 0))) {
      shield.cells[index] = false;
    }
  });
  return cellCentre(shield, struck);
}

/**
 * Wipe out whatever part of a shield lies under a rectangle.
 * @param {Shield[]} shields
 * @param {Point} centre
 * @param {Size} size
 */
export function trample(shields, centre, size) {
  for (const shield of shields) {
    if (!touches(shield, SHIELD, centre, size)) continue;
    for (const index of cellsUnder(shield, centre, size)) shield.cells[index] = false;
  }
}

/**
 * The solid cells under a rectangle, from the top down.
 * @param {Shield} shield
 * @param {Point} centre
 * @param {Size} size
 */
function cellsUnder(shield, centre, size) {
  const [left, right] = span(centre.x - shield.x + SHIELD.width / 2, size.width, COLUMNS);
  const [top, bottom] = span(centre.y - shield.y + SHIELD.height / 2, size.height, ROWS);
  const found = [];
  for (let row = top; row < bottom; row++) {
    for (let index = row * COLUMNS + left; index < row * COLUMNS + right; index++) {
      if (shield.cells[index]) found.push(index);
    }
  }
  return found;
}

/**
 * The first cell that a stretch covers along one axis, and the one after its last.
 * @param {number} middle From the shield's edge.
 * @param {number} length
 * @param {number} cells
 */
function span(middle, length, cells) {
  return [
    Math.max(Math.floor((middle - length / 2) / SHIELD.cell), 0),
    Math.min(Math.ceil((middle + length / 2) / SHIELD.cell), cells),
  ];
}
