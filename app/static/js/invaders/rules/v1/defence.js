// What the defender does in a tick.

import { touches } from "../../../engine/rules/v1/boxes.js";
import { roll } from "../../../engine/rules/v1/random.js";
import {
  BOMB,
  DEFENDER,
  EXTRA_LIFE_SCORE,
  FIELD,
  FIRE,
  INVADER,
  LEFT,
  MISSILE,
  RANK_POINTS,
  RIGHT,
  SAUCER,
  SAUCER_POINTS,
} from "./figures.js";
import { dismiss } from "./formation.js";
import { strikeShield } from "./shields.js";

/** @import { Point } from "../../../engine/rules/v1/boxes.js" */
/** @import { Invaders } from "./index.js" */

/** @param {Invaders} state */
export function steer({ buttons, defender }) {
  if (buttons & LEFT) defender.x -= DEFENDER.speed;
  if (buttons & RIGHT) defender.x += DEFENDER.speed;
  defender.x = Math.min(Math.max(defender.x, DEFENDER.margin), FIELD.width - DEFENDER.margin);
}

/** @param {Invaders} state */
export function shoot(state) {
  if (state.missile) {
    state.missile.y -= MISSILE.speed;
    if (state.missile.y + MISSILE.height / 2 < 0 || strike(state, state.missile)) {
      state.missile = null;
    }
  } else if (state.buttons & FIRE) {
    state.missile = { x: state.defender.x, y: DEFENDER.y - DEFENDER.height / 2 };
    state.events.push({ type: "fire", ...state.missile });
  }
}

/**
 * Destroy the one thing that the missile has met, if any, and say whether it met one.
 * @param {Invaders} state
 * @param {Point} missile
 */
function strike(state, missile) {
  const { events, formation, saucer } = state;
  const crater = strikeShield(state, missile, MISSILE.height, true);
  if (crater) {
    events.push({ type: "shieldHit", ...crater });
    return true;
  }
  const bomb = state.bombs.find((bomb) => touches(bomb, BOMB, missile, MISSILE));
  if (bomb) {
    state.bombs = state.bombs.filter((other) => other !== bomb);
    events.push({ type: "bombHit", x: bomb.x, y: bomb.y });
    return true;
  }
  const invader = formation.invaders.find((one) => touches(one, INVADER, missile, MISSILE));
  if (invader) {
    const { x, y, rank } = invader;
    dismiss(formation, invader);
    award(state, { type: "invaderHit", x, y, rank, points: RANK_POINTS[rank] });
    return true;
  }
  if (saucer && touches(saucer, SAUCER, missile, MISSILE)) {
    const points = SAUCER_POINTS[roll(state.stream, SAUCER_POINTS.length)];
    state.saucer = null;
    award(state, { type: "saucerHit", x: saucer.x, y: saucer.y, points });
    return true;
  }
  return false;
}

/**
 * @param {Invaders} state
 * @param {Invaders["events"][number] & {points: number}} hit
 */
function award(state, hit) {
  state.events.push(hit);
  if (state.score < EXTRA_LIFE_SCORE && state.score + hit.points >= EXTRA_LIFE_SCORE) {
    state.lives += 1;
    state.events.push({ type: "extraLife", ...state.defender });
  }
  state.score += hit.points;
}
