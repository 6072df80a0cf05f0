// Lengths are in field units, unless they are multiplied by FINE.

/** Bugs and ships are placed in whole 600ths of a unit, so that slow bugs keep their course. */
export const FINE = 600;

export const FIELD = 900;
export const BUG = { width: 60, height: 60 };
export const BUG_KINDS = 4;
export const SHIP = { width: 150, height: 90 };
export const BERTHS = [
  { x: 355, y: 405 },
  { x: 545, y: 495 },
];

export const WAVE_TICKS = 180;
export const LEVEL_TICKS = 720;
export const TICKS_PER_MOVE = 6;

export const BUG_POINTS = 10;
export const HITS_PER_MULTIPLIER = 4;
export const MAX_MULTIPLIER = 5;

/** @param {number} tick */
export function levelAt(tick) {
  return Math.floor(tick / LEVEL_TICKS);
}

/**
 * Units a move.
 * @param {number} level
 */
export function speedAt(level) {
  return level === 0 ? 2 : 3 * (level + 1);
}

/** @param {number} streak Hits since the last miss. */
export function multiplierFor(streak) {
  return Math.min(1 + Math.floor(streak / HITS_PER_MULTIPLIER), MAX_MULTIPLIER);
}
