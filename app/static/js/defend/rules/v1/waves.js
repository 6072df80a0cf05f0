import { roll } from "../../../engine/rules/v1/random.js";
import { BUG, BUG_KINDS, FIELD, FINE, levelAt, speedAt } from "./figures.js";

/**
 * @typedef {{x: number, y: number, vx: number, vy: number, speed: number, kind: number, entry: number}} Bug
 *   `entry` is the tick of its wave.
 */

// A ring of places runs clockwise round the edge from the top left. Every fifth is a spot.
const SPOTS = 8;
const PLACES_PER_SPOT = 5;
const PLACES = SPOTS * PLACES_PER_SPOT;
const PLACES_PER_SIDE = PLACES / 4;
const NEAR = BUG.width / 2;
const FAR = FIELD - NEAR;

/**
 * The bugs of the wave that is due at a tick.
 * @param {{random: number}} stream
 * @param {number} tick
 * @returns {Bug[]}
 */
export function planWave(stream, tick) {
  const level = levelAt(tick);
  const taken = new Set();
  return Array.from({ length: level + 1 }, () => {
    if (taken.size === PLACES) taken.clear();
    const place = freePlaceNear(roll(stream, SPOTS) * PLACES_PER_SPOT, taken);
    taken.add(place);
    const [x, y] = centreOf(place);
    const kind = roll(stream, BUG_KINDS);
    return { x: x * FINE, y: y * FINE, vx: 0, vy: 0, speed: speedAt(level), kind, entry: tick };
  });
}

/**
 * Bugs from one spot stand abreast, so that each can be seen.
 * @param {number} spot
 * @param {Set<number>} taken
 */
function freePlaceNear(spot, taken) {
  for (let offset = 0; ; offset = offset > 0 ? -offset : 1 - offset) {
    const place = (spot + offset + PLACES) % PLACES;
    if (!taken.has(place)) return place;
  }
}

/** @param {number} place */
function centreOf(place) {
  const along = ((place % PLACES_PER_SIDE) * (FAR - NEAR)) / PLACES_PER_SIDE;
  return [
    [NEAR + along, NEAR],
    [FAR, NEAR + along],
    [FAR - along, FAR],
    [NEAR, FAR - along],
  ][Math.floor(place / PLACES_PER_SIDE)];
}
