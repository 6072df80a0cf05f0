/** @import { Sound } from "../engine/sound.js" */
/** @import * as Figures from "./rules/v1/figures.js" */
/** @import { Event, EventType, Invaders } from "./rules/v1/index.js" */

/** The bass line of the march, one note to a step. */
const MARCH_HZ = [73, 87, 73, 110, 98, 87];
/** The last few invaders step faster than notes can be told apart. */
const QUICKEST_BEAT_TICKS = 7;
const SAUCER_WARBLE_TICKS = 14;

/** @type {Record<EventType, (sound: Sound, pan: number, event: Event, state: Invaders) => void>} */
const SOUNDS = {
  march(sound, _pan, _event, { formation: { invaders } }) {
    const beat = invaders[0].steps / Math.ceil(QUICKEST_BEAT_TICKS / invaders.length);
    if (!Number.isInteger(beat)) return;
    const hz = MARCH_HZ[beat % MARCH_HZ.length];
    sound.tone({ hz, seconds: 0.3, volume: 0.4, wave: "triangle" });
    sound.tone({ hz: 2 * hz, seconds: 0.14, volume: 0.04, wave: "square" });
  },
  fire(sound, pan) {
    sound.tone({ hz: 900, toHz: 180, seconds: 0.16, volume: 0.06, wave: "square", pan });
    sound.noise({ hz: 900, toHz: 4000, seconds: 0.25, volume: 0.14, filter: "bandpass", pan });
  },
  bomb: (sound, pan) => sound.tone({ hz: 1300, toHz: 600, seconds: 0.35, volume: 0.03, pan }),
  shieldHit: (sound, pan) => sound.noise({ hz: 1100, toHz: 300, seconds: 0.14, volume: 0.3, pan }),
  quayHit: (sound, pan) => sound.noise({ hz: 400, toHz: 80, seconds: 0.25, volume: 0.25, pan }),
  bombHit: (sound, pan) => sound.tone({ hz: 1900, toHz: 1400, seconds: 0.2, volume: 0.12, pan }),
  invaderHit(sound, pan, { rank = 0 }) {
    sound.noise({ hz: 3000, toHz: 200, seconds: 0.28, volume: 0.35, pan });
    sound.tone({ hz: 440 + 150 * rank, toHz: 110, seconds: 0.22, wave: "triangle", pan });
  },
  saucerHit(sound, pan) {
    sound.noise({ hz: 4000, toHz: 100, seconds: 0.8, volume: 0.5, pan });
    playTune(sound, [784, 988, 1175, 1568], 0.06);
  },
  lifeLost(sound, pan, _event, { lives }) {
    sound.noise({ hz: 2000, toHz: 50, seconds: 1.3, volume: 0.75, pan });
    sound.tone({ hz: 160, toHz: 35, seconds: 0.9, volume: 0.2, wave: "sawtooth", pan });
    if (lives === 0) playTune(sound, [294, 262, 220, 175, 147], 0.22);
  },
  extraLife: (sound) => playTune(sound, [880, 1175, 880, 1175, 1760], 0.08),
  wave: (sound) => playTune(sound, [294, 370, 440, 587, 440, 587], 0.12),
};

/**
 * @param {Sound} sound
 * @param {Invaders} state
 * @param {typeof Figures} figures
 */
export function playSounds(sound, state, { FIELD }) {
  /** @param {number} x */
  const panAt = (x) => Math.max(-1, Math.min((1.4 * x) / FIELD.width - 0.7, 1));
  const { events, saucer, tick, lull } = state;
  for (const event of events) SOUNDS[event.type](sound, panAt(event.x), event, state);
  if (saucer && lull === 0 && tick % SAUCER_WARBLE_TICKS === 0) {
    sound.tone({ hz: 620, toHz: 930, seconds: 0.3, volume: 0.08, pan: panAt(saucer.x) });
  }
}

/**
 * @param {Sound} sound
 * @param {number[]} pitches
 * @param {number} beatSeconds
 */
function playTune(sound, pitches, beatSeconds) {
  pitches.forEach((hz, beat) => {
    sound.tone({ hz, seconds: 4 * beatSeconds, wave: "triangle", delay: beat * beatSeconds });
  });
}
