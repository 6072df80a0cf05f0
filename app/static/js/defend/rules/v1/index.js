// Defend, version 1. Saved replays depend on every line: a change belongs in a new version.

import { touches } from "../../../engine/rules/v1/boxes.js";
import { MAX_TICKS, playLog } from "../../../engine/rules/v1/log.js";
import {
  BERTHS,
  BUG,
  BUG_POINTS,
  FIELD,
  FINE,
  multiplierFor,
  SHIP,
  TICKS_PER_MOVE,
  WAVE_TICKS,
} from "./figures.js";
import { planWave } from "./waves.js";

/** @import { Point } from "../../../engine/rules/v1/boxes.js" */
/** @import { Input } from "../../../engine/rules/v1/log.js" */
/** @import { Bug } from "./waves.js" */

/**
 * @typedef {{type: "hit", x: number, y: number, bug: Bug, points: number}
 *   | {type: "miss", x: number, y: number, streak: number}
 *   | {type: "sunk", ship: Point & {kind: number}, bug: Bug}
 *   | {type: "wave"}} Event
 * @typedef {ReturnType<typeof createGame>} Defend
 */

const BUG_BOX = { width: BUG.width * FINE, height: BUG.height * FINE };
const SHIP_BOX = { width: SHIP.width * FINE, height: SHIP.height * FINE };
const CLICK_BOX = { width: 0, height: 0 };

/** @param {number} seed */
export function createGame(seed) {
  const stream = { random: seed };
  return {
    tick: 0,
    score: 0,
    over: false,
    stream,
    streak: 0,
    ships: BERTHS.map(({ x, y }, kind) => ({ x: x * FINE, y: y * FINE, kind })),
    /** @type {Bug[]} Later ones lie on top. */
    bugs: [],
    coming: planWave(stream, WAVE_TICKS),
    /** @type {Event[]} What happened in the last tick. */
    events: [],
  };
}

/**
 * @param {Defend} state
 * @param {Input} [input] `[tick, x, y]`
 */
export function step(state, input) {
  if (state.over) return;
  state.events = [];
  // The click comes first, so that it meets the bugs where the player saw them.
  if (input) click(state, input[1], input[2]);
  for (const bug of state.bugs) {
    bug.x += bug.vx;
    bug.y += bug.vy;
  }
  for (const ship of state.ships) sinkIfReached(state, ship);
  state.tick += 1;
  state.over = state.ships.length === 0 || state.tick === MAX_TICKS;
  if (!state.over && state.tick % WAVE_TICKS === 0) enterWave(state);
}

/**
 * @param {number} seed
 * @param {Input[]} inputs
 */
export function replay(seed, inputs) {
  return playLog(createGame(seed), step, inputs, { x: FIELD, y: FIELD });
}

/**
 * @param {Defend} state
 * @param {number} x
 * @param {number} y
 */
function click(state, x, y) {
  const point = { x: x * FINE, y: y * FINE };
  const bug = state.bugs.findLast((bug) => touches(bug, BUG_BOX, point, CLICK_BOX));
  if (!bug) {
    state.events.push({ type: "miss", x, y, streak: state.streak });
    state.streak = 0;
    return;
  }
  const points = BUG_POINTS * multiplierFor(state.streak);
  state.bugs = state.bugs.filter((other) => other !== bug);
  state.score += points;
  state.streak += 1;
  state.events.push({ type: "hit", x, y, bug, points });
}

/**
 * @param {Defend} state
 * @param {Defend["ships"][number]} ship
 */
function sinkIfReached(state, ship) {
  const bug = state.bugs.find((bug) => touches(bug, BUG_BOX, ship, SHIP_BOX));
  if (!bug) return;
  state.bugs = state.bugs.filter((other) => other !== bug);
  state.ships = state.ships.filter((other) => other !== ship);
  state.events.push({ type: "sunk", ship, bug });
  if (state.ships.length > 0) for (const other of state.bugs) aim(other, state.ships);
}

/** @param {Defend} state */
function enterWave(state) {
  for (const bug of state.coming) aim(bug, state.ships);
  state.bugs.push(...state.coming);
  state.coming = planWave(state.stream, state.tick + WAVE_TICKS);
  state.events.push({ type: "wave" });
}

/**
 * @param {Bug} bug
 * @param {Point[]} ships
 */
function aim(bug, ships) {
  const ship = ships.reduce((a, b) => (distance(bug, b) < distance(bug, a) ? b : a));
  const way = Math.max(distance(bug, ship), 1);
  const stride = (bug.speed * FINE) / TICKS_PER_MOVE;
  bug.vx = Math.round(((ship.x - bug.x) * stride) / way);
  bug.vy = Math.round(((ship.y - bug.y) * stride) / way);
}

/**
 * Every engine rounds a square root alike, which cannot be said of `hypot`.
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.floor(Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}
