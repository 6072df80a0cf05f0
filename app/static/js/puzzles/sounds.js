// What puzzles sound like.

/** @import { Sound } from "../engine/sound.js" */

/**
 * A dial passing a notch, or a key going down.
 * @param {Sound} sound
 */
export function playTick(sound) {
  sound.noise({ hz: 3200, seconds: 0.03, volume: 0.22, filter: "bandpass" });
  sound.tone({ hz: 210, seconds: 0.04, volume: 0.05, wave: "triangle" });
}

/** @param {Sound} sound */
export function playLift(sound) {
  sound.tone({ hz: 420, toHz: 620, seconds: 0.08, volume: 0.06, wave: "triangle" });
}

/**
 * A wooden piece being put down.
 * @param {Sound} sound
 */
export function playKnock(sound) {
  sound.noise({ hz: 1100, seconds: 0.05, volume: 0.25, filter: "bandpass" });
  sound.tone({ hz: 260, toHz: 150, seconds: 0.1, volume: 0.14 });
}

/**
 * @param {Sound} sound
 * @param {number} hz
 * @param {number} [delay] In seconds.
 */
export function playNote(sound, hz, delay = 0) {
  sound.tone({ hz, seconds: 1.1, volume: 0.14, delay, wave: "triangle" });
  sound.tone({ hz: hz * 2, seconds: 0.5, volume: 0.04, delay });
}

/** @param {Sound} sound */
export function playRight(sound) {
  for (const [index, hz] of [523, 659, 784, 1047].entries()) playNote(sound, hz, index * 0.08);
}

/** @param {Sound} sound */
export function playWrong(sound) {
  for (const delay of [0, 0.13]) {
    sound.noise({ hz: 900, seconds: 0.06, volume: 0.25, delay, filter: "bandpass" });
    sound.tone({ hz: 140, toHz: 95, seconds: 0.13, volume: 0.14, delay, wave: "triangle" });
  }
}
