import { WARNING_TICKS } from "./view.js";

/** @import { Sound } from "../engine/sound.js" */
/** @import * as Figures from "./rules/v1/figures.js" */
/** @import { Defend } from "./rules/v1/index.js" */

/** A pentatonic scale, which a streak climbs. */
const STREAK_HZ = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319];

/**
 * @param {Sound} sound
 * @param {Defend} state
 * @param {typeof Figures} figures
 */
export function playSounds(sound, { events, streak, tick, over }, figures) {
  const { FIELD, LEVEL_TICKS, multiplierFor, WAVE_TICKS } = figures;
  if (tick === 1 || tick % LEVEL_TICKS === 0) ringShipsBell(sound);
  if (tick % WAVE_TICKS === WAVE_TICKS - WARNING_TICKS) {
    for (const delay of [0, 0.12, 0.24]) {
      sound.tone({ hz: 110 + 200 * delay, toHz: 260, seconds: 0.12, volume: 0.1, delay });
    }
  }
  for (const event of events) {
    const pan = "x" in event ? (1.4 * event.x) / FIELD - 0.7 : 0;
    if (event.type === "hit")
      squelch(sound, streak, multiplierFor(streak) > multiplierFor(streak - 1), pan);
    else if (event.type === "miss") plop(sound, multiplierFor(event.streak) > 1, pan);
    else if (event.type === "sunk") groan(sound, over);
    else sound.noise({ hz: 500, toHz: 1800, seconds: 0.5, volume: 0.14, filter: "bandpass" });
  }
}

/** @param {Sound} sound */
function ringShipsBell(sound) {
  for (const delay of [0, 0.22]) {
    sound.tone({ hz: 784, seconds: 1.2, volume: 0.14, delay });
    sound.tone({ hz: 2164, seconds: 0.5, volume: 0.05, delay });
  }
}

/**
 * @param {Sound} sound
 * @param {number} streak
 * @param {boolean} multiplierRose
 * @param {number} pan
 */
function squelch(sound, streak, multiplierRose, pan) {
  const hz = STREAK_HZ[Math.min(streak - 1, STREAK_HZ.length - 3 + (streak % 3))];
  sound.noise({ hz: 2400, toHz: 200, seconds: 0.16, volume: 0.4, pan });
  sound.tone({ hz: 190, toHz: 55, seconds: 0.13, volume: 0.35, pan });
  sound.tone({ hz, seconds: 0.3, volume: 0.16, wave: "triangle", pan });
  if (!multiplierRose) return;
  sound.tone({ hz: hz * 1.5, seconds: 0.3, volume: 0.14, wave: "triangle", delay: 0.08 });
  sound.tone({ hz: hz * 2, seconds: 0.5, volume: 0.14, wave: "triangle", delay: 0.16 });
}

/**
 * @param {Sound} sound
 * @param {boolean} multiplierLost
 * @param {number} pan
 */
function plop(sound, multiplierLost, pan) {
  sound.tone({ hz: 280, toHz: 760, seconds: 0.1, volume: 0.16, pan });
  if (!multiplierLost) return;
  sound.tone({ hz: 300, toHz: 100, seconds: 0.4, volume: 0.1, wave: "sawtooth", delay: 0.05 });
}

/**
 * @param {Sound} sound
 * @param {boolean} last
 */
function groan(sound, last) {
  sound.noise({ hz: 1400, toHz: 60, seconds: 1.5, volume: 0.7 });
  for (const hz of last ? [98, 117, 147] : [147, 175]) {
    sound.tone({ hz, toHz: hz * 0.7, seconds: 2.2, volume: 0.11, wave: "sawtooth", delay: 0.2 });
  }
}
