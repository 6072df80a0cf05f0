// Invaders, version 1. Saved replays depend on every line: a change belongs in a new version.

import { MAX_TICKS, playLog } from "../../../engine/rules/v1/log.js";
import { advance, dropBomb, flySaucer, moveBombs } from "./attack.js";
import { shoot, steer } from "./defence.js";
import { DEFENDER, FIELD, FIRE, LEFT, LIVES, NEW_WAVE_TICKS, RIGHT } from "./figures.js";
import { createFormation } from "./formation.js";
import { createShields } from "./shields.js";

/** @import { Point } from "../../../engine/rules/v1/boxes.js" */
/** @import { Input } from "../../../engine/rules/v1/log.js" */

/**
 * @typedef {"march" | "bomb" | "fire" | "shieldHit" | "quayHit" | "bombHit" | "invaderHit"
 *   | "saucerHit" | "lifeLost" | "extraLife" | "wave"} EventType
 * @typedef {Point & {type: EventType, rank?: number, points?: number}} Event
 * @typedef {ReturnType<typeof createGame>} Invaders
 */

/** @param {number} seed */
export function createGame(seed) {
  return {
    tick: 0,
    score: 0,
    over: false,
    stream: { random: seed },
    buttons: 0,
    lives: LIVES,
    wave: 1,
    /** Ticks for which the fight stands still, after a lost life or before a wave. */
    lull: 0,
    wrecked: false,
    landed: false,
    defender: { x: FIELD.width / 2, y: DEFENDER.y },
    missile: /** @type {Point | null} */ (null),
    formation: createFormation(1),
    shields: createShields(),
    /** @type {(Point & {kind: number})[]} */
    bombs: [],
    nextBomb: 0,
    sinceBomb: 0,
    saucer: /** @type {Point & {heading: number} | null} */ (null),
    sinceSaucer: 0,
    /** @type {Event[]} What happened in the last tick. */
    events: [],
  };
}

/**
 * @param {Invaders} state
 * @param {Input} [input] `[tick, buttons]`. The buttons stay as they are until the next input.
 */
export function step(state, input) {
  if (state.over) return;
  state.events = [];
  if (input) state.buttons = input[1];
  if (!state.wrecked) steer(state);
  if (state.lull > 0) {
    state.lull -= 1;
    if (state.lull === 0) state.wrecked = false;
  } else {
    fight(state);
  }
  state.tick += 1;
  state.over = state.lives === 0 || state.tick === MAX_TICKS;
}

/**
 * @param {number} seed
 * @param {Input[]} inputs
 */
export function replay(seed, inputs) {
  return playLog(createGame(seed), step, inputs, { buttons: LEFT | RIGHT | FIRE });
}

/** @param {Invaders} state */
function fight(state) {
  shoot(state);
  if (state.formation.invaders.length === 0) {
    startNextWave(state);
    return;
  }
  advance(state);
  if (state.landed) return;
  flySaucer(state);
  dropBomb(state);
  moveBombs(state);
}

/** @param {Invaders} state */
function startNextWave(state) {
  state.wave += 1;
  state.lull = NEW_WAVE_TICKS;
  state.formation = createFormation(state.wave);
  state.shields = createShields();
  state.bombs = [];
  state.sinceBomb = 0;
  state.saucer = null;
  state.sinceSaucer = 0;
  state.events.push({ type: "wave", ...state.defender });
}
