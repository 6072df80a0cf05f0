// Scripted players with human limits: they notice late, take time to move, and aim imperfectly.

import { FIELD, FINE } from "../../app/static/js/defend/rules/v1/figures.js";
import { roll } from "../../app/static/js/engine/rules/v1/random.js";
import { Run } from "../../app/static/js/engine/run.js";
import {
  BOMB,
  DEFENDER,
  FIRE,
  FORMATION,
  LEFT,
  MISSILE,
  RIGHT,
  SHIELD,
  SHIELD_XS,
  FIELD as SKY,
} from "../../app/static/js/invaders/rules/v1/figures.js";

/** @import { Defend } from "../../app/static/js/defend/rules/v1/index.js" */
/** @import { Rules } from "../../app/static/js/engine/run.js" */
/** @import { Invaders } from "../../app/static/js/invaders/rules/v1/index.js" */
/**
 * @typedef {object} Skill
 * @property {number} reaction Ticks before something new is noticed.
 * @property {number} pace Ticks from one click, or change of mind, to the next.
 * @property {number} error The standard deviation of the aim, in field units.
 * @typedef {(state: any) => number[] | undefined} Player
 */

/** @type {Record<string, Skill>} Reactions of 450, 300 and 200 ms; 1.5, 2.5 and 4 clicks a second. */
export const SKILLS = {
  beginner: { reaction: 27, pace: 40, error: 18 },
  middling: { reaction: 18, pace: 24, error: 13 },
  expert: { reaction: 12, pace: 15, error: 9 },
};
/** Ten clicks a second, somewhere about the bugs. */
export const SPRAYER = { reaction: 18, pace: 6, error: 60 };
/** No person plays like this. It is for reaching late waves. */
export const FLAWLESS = { reaction: 0, pace: 1, error: 0 };
const LOOKAHEAD_UNITS = 270;
const TOO_FAST_TO_CHASE = 2;

/**
 * Play a whole game.
 * @param {Rules} rules
 * @param {number} seed
 * @param {Player} player
 */
export function playOut(rules, seed, player) {
  const run = new Run(rules, seed);
  while (!run.state.over) run.advance(player(run.state));
  return run;
}

/**
 * Roughly normal, with a standard deviation of 1.
 * @param {{random: number}} stream
 */
function wobble(stream) {
  return (roll(stream, 1000) + roll(stream, 1000) + roll(stream, 1000) - 1500) / 500;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
function cheapest(items, cost) {
  return items.toSorted((a, b) => cost(a) - cost(b)).at(0);
}

/**
 * Clicks the bug nearest the ships, less exactly the faster it runs.
 * @param {Skill} skill
 * @param {number} seed
 * @returns {Player}
 */
function defender({ reaction, pace, error }, seed) {
  const stream = { random: ~seed };
  let readyAt = 0;
  return (/** @type {Defend} */ { tick, bugs, ships }) => {
    if (tick < readyAt) return undefined;
    const bug = cheapest(
      bugs.filter(({ entry }) => tick - entry >= reaction),
      ({ x, y, speed }) => Math.min(...ships.map((s) => Math.hypot(s.x - x, s.y - y))) / speed,
    );
    if (!bug) return undefined;
    readyAt = tick + pace * (1 + wobble(stream) / 6);
    const spread = error * (1 + bug.speed / 60);
    return [bug.x, bug.y].map((place) =>
      Math.min(Math.max(Math.round(place / FINE + spread * wobble(stream)), 0), FIELD),
    );
  };
}

/**
 * Steps out from under the bombs that it has noticed, and otherwise hunts the lowest invaders.
 * It waits in the middle for the last of them.
 * @param {Skill} skill
 * @param {number} seed
 * @returns {Player}
 */
function gunner({ reaction, pace, error }, seed) {
  const stream = { random: ~seed };
  /** @type {WeakMap<object, number>} */
  const firstSeen = new WeakMap();
  let [goal, slip, readyAt] = [0, 0, 0];
  return (/** @type {Invaders} */ state) => {
    const { tick, defender, bombs } = state;
    const ambush = state.formation.invaders.length <= TOO_FAST_TO_CHASE;
    for (const bomb of bombs) if (!firstSeen.has(bomb)) firstSeen.set(bomb, tick);
    if (tick >= readyAt) {
      const noticed = bombs.filter((bomb) => tick - (firstSeen.get(bomb) ?? tick) >= reaction);
      slip = error * wobble(stream);
      goal = safePlaceNear(ambush ? SKY.width / 2 : aimPoint(state), defender.x, noticed) + slip;
      readyAt = tick + pace;
    }
    const gap = goal - defender.x;
    const way = Math.abs(gap) < DEFENDER.speed ? 0 : gap < 0 ? LEFT : RIGHT;
    const sheltered = SHIELD_XS.some((x) => Math.abs(x - defender.x) < SHIELD.width / 2);
    const fire = ambush
      ? Math.abs(aimPoint(state) + 2 * slip - defender.x) < FORMATION.step
      : way === 0 || !sheltered;
    const buttons = way | (fire ? FIRE : 0);
    return buttons === state.buttons ? undefined : [buttons];
  };
}

/** @param {Invaders} state */
function aimPoint({ formation: { invaders, heading }, defender }) {
  const target = cheapest(invaders, ({ x, y }) => Math.abs(x - defender.x) - 3 * y) ?? defender;
  const flight = (defender.y - target.y) / MISSILE.speed;
  return target.x + (heading * FORMATION.step * flight) / invaders.length;
}

/**
 * @param {number} wanted
 * @param {number} now
 * @param {{x: number, y: number}[]} bombs
 */
function safePlaceNear(wanted, now, bombs) {
  const places = [wanted, ...[0, 24, -24, 48, -48, 80, -80].map((step) => now + step)];
  const danger = (/** @type {number} */ place) =>
    bombs.filter((bomb) =>
      [-BOMB.height, 0, BOMB.height].some((margin) => {
        const reach = ((DEFENDER.y + margin - bomb.y) / BOMB.speed) * DEFENDER.speed;
        const then = now + Math.sign(place - now) * Math.min(Math.abs(place - now), reach);
        return reach >= 0 && reach < LOOKAHEAD_UNITS && Math.abs(bomb.x - then) < DEFENDER.width;
      }),
    ).length;
  const reachable = places.filter((x) => x >= DEFENDER.margin && x <= SKY.width - DEFENDER.margin);
  return cheapest(reachable, (place) => 1000 * danger(place) + Math.abs(place - wanted)) ?? now;
}

/** @type {Record<string, (skill: Skill, seed: number) => Player>} */
export const PLAYERS = { defend: defender, invaders: gunner };
