// What the invaders do in a tick.

import { touches } from "../../../engine/rules/v1/boxes.js";
import { roll } from "../../../engine/rules/v1/random.js";
import {
  BOMB,
  BOMB_RELOADS,
  DEFENDER,
  DEFENDER_CORE,
  FEW_INVADERS,
  FIELD,
  INVADER,
  LOST_LIFE_TICKS,
  QUAY_Y,
  SAUCER,
} from "./figures.js";
import { frontLine, march } from "./formation.js";
import { strikeShield, trample } from "./shields.js";

/** @import { Invaders } from "./index.js" */

/** @param {Invaders} state */
export function advance(state) {
  const invader = march(state.formation);
  if (state.formation.next === 1) state.events.push({ type: "march", x: invader.x, y: invader.y });
  trample(state.shields, invader, INVADER);
  if (invader.y + INVADER.height / 2 >= DEFENDER.y - DEFENDER.height / 2) {
    state.lives = 0;
    state.landed = true;
    state.events.push({ type: "lifeLost", ...state.defender });
  }
}

/** @param {Invaders} state */
export function dropBomb(state) {
  state.sinceBomb += 1;
  const reload = BOMB_RELOADS.find(({ belowScore }) => state.score < belowScore);
  if (!reload || state.sinceBomb < reload.ticks) return;
  // The kinds take turns, and only one of each is in the air.
  const kind = state.nextBomb;
  state.nextBomb = (kind + 1) % BOMB.kinds;
  if (state.bombs.some((bomb) => bomb.kind === kind)) return;

  const line = frontLine(state.formation);
  const gap = (/** @type {{x: number}} */ { x }) => Math.abs(x - state.defender.x);
  const { x, y } =
    kind === BOMB.aimedKind
      ? line.reduce((a, b) => (gap(b) < gap(a) ? b : a))
      : line[roll(state.stream, line.length)];
  state.bombs.push({ x, y: y + INVADER.height / 2, kind });
  state.sinceBomb = 0;
  state.events.push({ type: "bomb", x, y });
}

/** @param {Invaders} state */
export function moveBombs(state) {
  const speed = state.formation.invaders.length <= FEW_INVADERS ? BOMB.fastSpeed : BOMB.speed;
  state.bombs = state.bombs.filter((bomb) => {
    bomb.y += speed;
    const crater = strikeShield(state, bomb, BOMB.height, false);
    if (crater) state.events.push({ type: "shieldHit", ...crater });
    else if (bomb.y >= QUAY_Y) state.events.push({ type: "quayHit", x: bomb.x, y: QUAY_Y });
    return !crater && bomb.y < QUAY_Y;
  });
  if (state.bombs.some((bomb) => touches(bomb, BOMB, state.defender, DEFENDER_CORE))) {
    state.lives -= 1;
    state.lull = LOST_LIFE_TICKS;
    state.wrecked = true;
    state.bombs = [];
    state.missile = null;
    state.events.push({ type: "lifeLost", ...state.defender });
  }
}

/** @param {Invaders} state */
export function flySaucer(state) {
  const reach = (FIELD.width + SAUCER.width) / 2;
  state.sinceSaucer += 1;
  if (state.saucer) {
    state.saucer.x += state.saucer.heading * SAUCER.speed;
    if (Math.abs(state.saucer.x - FIELD.width / 2) >= reach) state.saucer = null;
  } else if (
    state.sinceSaucer >= SAUCER.everyTicks &&
    state.formation.invaders.length >= FEW_INVADERS
  ) {
    const heading = roll(state.stream, 2) === 0 ? 1 : -1;
    state.saucer = { x: FIELD.width / 2 - heading * reach, y: SAUCER.y, heading };
    state.sinceSaucer = 0;
  }
}
