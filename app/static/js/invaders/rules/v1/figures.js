// Lengths are in field units, three to an arcade pixel. Speeds are in units a tick.
// A thing's x and y are those of its centre.

export const FIELD = { width: 672, height: 768 };
export const QUAY_Y = 690;

export const LEFT = 1;
export const RIGHT = 2;
export const FIRE = 4;

export const DEFENDER = { width: 48, height: 36, y: 672, speed: 4, margin: 36 };
/** What a bomb must touch: less than the picture, whose corners are empty. */
export const DEFENDER_CORE = { width: 30, height: 12 };
export const MISSILE = { width: 12, height: 30, speed: 12 };
export const LIVES = 3;
export const EXTRA_LIFE_SCORE = 1500;
export const LOST_LIFE_TICKS = 100;
export const NEW_WAVE_TICKS = 120;

export const INVADER = { width: 36, height: 30 };
export const FORMATION = { columns: 11, pitch: 48, x: 96, y: 348, step: 6, drop: 24, margin: 36 };
/** From the bottom row up. */
export const ROW_RANKS = [0, 0, 1, 1, 2];
export const RANK_POINTS = [10, 20, 30];
/** How much lower than the first each later wave starts. The list repeats. */
export const WAVE_DESCENTS = [72, 120, 144, 144, 144, 168, 168, 168];
/** With this many invaders or fewer bombs fall faster, and with fewer no saucer comes. */
export const FEW_INVADERS = 8;

export const BOMB = { width: 15, height: 27, speed: 4, fastSpeed: 5, kinds: 3, aimedKind: 0 };
export const BOMB_RELOADS = [
  { belowScore: 200, ticks: 110 },
  { belowScore: 1000, ticks: 60 },
  { belowScore: 2000, ticks: 42 },
  { belowScore: 3000, ticks: 32 },
  { belowScore: Infinity, ticks: 24 },
];

export const SHIELD = { width: 66, height: 48, y: 600, cell: 3 };
export const SHIELD_XS = [132, 268, 404, 540];

export const SAUCER = { width: 60, height: 30, y: 84, speed: 2, everyTicks: 1500 };
export const SAUCER_POINTS = [50, 50, 100, 100, 100, 150, 150, 300];
