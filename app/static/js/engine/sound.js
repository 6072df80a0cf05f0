// Synthesised sound, and the one mute setting of the site.

import { onPress } from "./dom.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Note
 * @property {number} hz The pitch, or for noise the middle of its filter.
 * @property {number} [toHz] Where it slides to.
 * @property {number} seconds
 * @property {number} [volume] From 0 to 1.
 * @property {number} [delay] In seconds.
 * @property {number} [pan] From -1, left, to 1, right.
 * @typedef {{context: AudioContext, output: AudioNode, hiss: AudioBuffer}} Audio
 */

const ATTACK_SECONDS = 0.005;
const SILENT = 0.0001;

export class Sound {
  /** @type {Audio & {output: GainNode} | undefined} */
  #audio;
  /** @type {((audio: Audio) => void)[]} */
  #waiting = [];
  /** @type {HTMLElement[]} */
  #buttons = [];

  constructor() {
    // Browsers allow sound only after a gesture, and a phone call can stop it again.
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.wake(), { capture: true });
    }
    addEventListener("storage", () => this.#applyMute());
  }

  get muted() {
    return recall("muted") === true;
  }

  toggleMute() {
    remember("muted", !this.muted);
    this.#applyMute();
  }

  /**
   * Make a button toggle the mute, and show it in `aria-pressed`.
   * @param {HTMLElement} button
   */
  bindMute(button) {
    onPress(button, () => this.toggleMute());
    this.#buttons.push(button);
    this.#applyMute();
  }

  /**
   * Call back once sound has started. What is connected to `output` obeys the mute.
   * @param {(audio: Audio) => void} callback
   */
  whenStarted(callback) {
    if (this.#audio) callback(this.#audio);
    else this.#waiting.push(callback);
  }

  /** Start or resume. Keys and pointers do this by themselves. */
  wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const output = new GainNode(context, { gain: this.muted ? 0 : 1 });
      output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      const hiss = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
      hiss.copyToChannel(
        new Float32Array(hiss.length).map(() => Math.random() * 2 - 1),
        0,
      );
      this.#audio = { context, output, hiss };
      for (const callback of this.#waiting.splice(0)) callback(this.#audio);
    }
    if (this.#audio.context.state !== "running") this.#audio.context.resume();
  }

  /** @param {Note & {wave?: OscillatorType}} note */
  tone(note) {
    this.#play(note, ({ context }) => {
      const source = new OscillatorNode(context, { type: note.wave ?? "sine" });
      return [source, source, source.frequency];
    });
  }

  /** @param {Note & {filter?: BiquadFilterType}} note */
  noise(note) {
    this.#play(note, ({ context, hiss }) => {
      const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
      const filter = new BiquadFilterNode(context, { type: note.filter ?? "lowpass" });
      return [source, source.connect(filter), filter.frequency];
    });
  }

  /**
   * @param {Note} note
   * @param {(audio: Audio) => [AudioScheduledSourceNode, AudioNode, AudioParam]} voice
   *   Makes the source, the last node of its chain, and its pitch.
   */
  #play({ hz, toHz = hz, seconds, volume = 0.2, delay = 0, pan = 0 }, voice) {
    // Notes given to a stopped context would all sound at once when it resumes.
    if (this.#audio?.context.state !== "running" || this.muted) return;
    const { context, output } = this.#audio;
    const [source, last, pitch] = voice(this.#audio);
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    pitch.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, start + seconds);
    last.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start(start);
    source.stop(start + seconds);
  }

  #applyMute() {
    if (this.#audio) this.#audio.output.gain.value = this.muted ? 0 : 1;
    for (const button of this.#buttons) button.setAttribute("aria-pressed", String(this.muted));
  }
}
