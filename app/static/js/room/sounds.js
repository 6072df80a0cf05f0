// What the room sounds like. A world file chooses among these by name.

/** @import { Sound } from "../engine/sound.js" */

/** @param {Sound} sound */
function footsteps(sound) {
  for (const delay of [0, 0.2]) {
    sound.noise({ hz: 260, toHz: 90, seconds: 0.14, volume: 0.25, delay });
  }
}

/** @param {Sound} sound */
function turn(sound) {
  sound.noise({ hz: 500, toHz: 900, seconds: 0.25, volume: 0.04, filter: "bandpass" });
}

/**
 * @param {Sound} sound
 * @param {number[]} pitches
 * @param {number} gap In seconds.
 */
function bells(sound, pitches, gap) {
  pitches.forEach((hz, index) => {
    sound.tone({ hz, seconds: 1.8, volume: 0.06, delay: index * gap });
    sound.tone({ hz: hz * 2.76, seconds: 0.5, volume: 0.012, delay: index * gap });
  });
}

/**
 * @param {Sound} sound
 * @param {number[]} delays In seconds.
 * @param {number} hz
 */
function clicks(sound, delays, hz) {
  for (const delay of delays) {
    sound.noise({ hz, seconds: 0.05, volume: 0.3, delay, filter: "bandpass" });
    sound.tone({ hz: hz / 12, seconds: 0.08, volume: 0.08, delay, wave: "triangle" });
  }
}

/** @type {Record<string, (sound: Sound) => void>} */
const EFFECTS = {
  forward: footsteps,
  back: footsteps,
  left: turn,
  right: turn,
  touch: (sound) => sound.tone({ hz: 330, toHz: 220, seconds: 0.09, volume: 0.05 }),
  chime: (sound) => bells(sound, [784, 1175], 0.12),
  cloth: (sound) => sound.noise({ hz: 2400, toHz: 700, seconds: 0.9, volume: 0.1 }),
  latch: (sound) => clicks(sound, [0, 0.16], 2600),
  rattle: (sound) => clicks(sound, [0, 0.07, 0.17, 0.24], 1100),
  paper(sound) {
    for (const delay of [0, 0.11]) {
      sound.noise({ hz: 3000, toHz: 5000, seconds: 0.16, volume: 0.05, delay, filter: "highpass" });
    }
  },
  ending: (sound) => bells(sound, [392, 494, 587, 784, 988], 0.28),
};

/**
 * Filtered noise that swells and falls. Two swells out of step never repeat audibly.
 * @type {Record<string, {hz: number, volume: number, swellSeconds: number[]}>}
 */
const AMBIENCES = {
  sea: { hz: 420, volume: 0.05, swellSeconds: [7.3, 11.9] },
  indoors: { hz: 140, volume: 0.05, swellSeconds: [23] },
};

/**
 * @param {Sound} sound
 * @param {string} name
 */
export function playEffect(sound, name) {
  EFFECTS[name]?.(sound);
}

/**
 * @param {Sound} sound
 * @param {string} name
 */
export function startAmbience(sound, name) {
  if (!(name in AMBIENCES)) return;
  const { hz, volume, swellSeconds } = AMBIENCES[name];
  sound.whenStarted(({ context, output, hiss }) => {
    const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    const filter = new BiquadFilterNode(context, { frequency: hz });
    const level = new GainNode(context, { gain: volume });
    for (const seconds of swellSeconds) {
      const swell = new OscillatorNode(context, { frequency: 1 / seconds });
      swell.connect(new GainNode(context, { gain: volume * 0.4 })).connect(level.gain);
      swell.connect(new GainNode(context, { gain: hz * 0.3 })).connect(filter.frequency);
      swell.start();
    }
    const presence = new GainNode(context);
    document.addEventListener("visibilitychange", () => {
      presence.gain.value = document.hidden ? 0 : 1;
    });
    source.connect(filter).connect(level).connect(presence).connect(output);
    source.start();
  });
}
