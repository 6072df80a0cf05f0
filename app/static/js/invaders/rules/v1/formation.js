import { FIELD, FORMATION, ROW_RANKS, WAVE_DESCENTS } from "./figures.js";

/** @typedef {{x: number, y: number, column: number, rank: number, steps: number}} Invader */
/** @typedef {ReturnType<typeof createFormation>} Formation */

/** @param {number} wave From 1. */
export function createFormation(wave) {
  const descent = wave === 1 ? 0 : WAVE_DESCENTS[(wave - 2) % WAVE_DESCENTS.length];
  /** @type {Invader[]} In marching order: by rows, from the bottom left. */
  const invaders = ROW_RANKS.flatMap((rank, row) =>
    Array.from({ length: FORMATION.columns }, (_, column) => ({
      x: FORMATION.x + column * FORMATION.pitch,
      y: FORMATION.y + descent - row * FORMATION.pitch,
      column,
      rank,
      steps: 0,
    })),
  );
  return { invaders, next: 0, heading: 1, dropping: false };
}

/**
 * Move one invader, and return it.
 * @param {Formation} formation
 */
export function march(formation) {
  if (formation.next >= formation.invaders.length) {
    formation.next = 0;
    formation.dropping = formation.invaders.some(({ x }) =>
      formation.heading > 0 ? x >= FIELD.width - FORMATION.margin : x <= FORMATION.margin,
    );
    if (formation.dropping) formation.heading = -formation.heading;
  }
  const invader = formation.invaders[formation.next++];
  if (formation.dropping) invader.y += FORMATION.drop;
  else invader.x += formation.heading * FORMATION.step;
  invader.steps += 1;
  return invader;
}

/**
 * @param {Formation} formation
 * @param {Invader} invader
 */
export function dismiss(formation, invader) {
  const index = formation.invaders.indexOf(invader);
  formation.invaders.splice(index, 1);
  if (index < formation.next) formation.next -= 1;
}

/**
 * The lowest invader of each column.
 * @param {Formation} formation
 */
export function frontLine({ invaders }) {
  return invaders.filter((one) => one === invaders.find(({ column }) => column === one.column));
}
