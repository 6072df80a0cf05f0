import { byId, setText } from "../engine/dom.js";
import { commandFor } from "../engine/input/keyboard.js";
import { startLoop } from "../engine/loop.js";
import { TICKS_PER_SECOND } from "../engine/rules/v1/log.js";
import { Sound } from "../engine/sound.js";

/** @import { Display } from "../engine/display.js" */
/** @import { Tape } from "./tape.js" */

const SKIP_TICKS = 5 * TICKS_PER_SECOND;
/** @type {Record<string, number>} */
const SKIP_KEYS = { ArrowLeft: -SKIP_TICKS, ArrowRight: SKIP_TICKS };

/** Plays a tape on a display, with pause, speed and a seek bar. */
export class Player {
  #sound = new Sound();
  #bar = /** @type {HTMLInputElement} */ (byId("seek"));
  #speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  #paused = false;
  #dragging = false;

  /**
   * @param {Display} display
   * @param {Tape} tape
   */
  constructor(display, tape) {
    this.display = display;
    this.tape = tape;
    this.#bar.max = String(tape.length);
    this.#seek(0);
    this.#listen();
    startLoop(
      (ticks) => this.#frame(ticks),
      () => Number(this.#speed.value),
    );
  }

  /** @param {number} ticks */
  #frame(ticks) {
    if (ticks === 0 || this.#paused || this.#dragging) return;
    const { display, tape } = this;
    const sound = Number(this.#speed.value) <= 1 ? this.#sound : undefined;
    for (let tick = 0; tick < ticks; tick++) {
      display.effects.tick();
      if (tape.state.over) continue;
      tape.advance();
      display.react(sound);
    }
    this.#show();
  }

  /** @param {number} tick */
  #seek(tick) {
    this.tape.seek(tick);
    this.display.show(this.tape);
    this.#show();
  }

  #toggle() {
    const { over } = this.tape.state;
    this.#paused = !over && !this.#paused;
    if (over) this.#seek(0);
    else this.#show();
  }

  #show() {
    const { tick, over } = this.tape.state;
    const time = `${clock(tick)} / ${clock(this.tape.length)}`;
    const [state, offer] = over
      ? ["over", "Again"]
      : this.#paused
        ? ["paused", "Play"]
        : ["playing", "Pause"];
    this.display.draw();
    this.#bar.value = String(tick);
    this.#bar.ariaValueText = time;
    setText("time", time);
    setText("toggle", offer);
    byId("game").dataset.state = state;
  }

  #listen() {
    this.#sound.bindMute(byId("mute"));
    byId("toggle").addEventListener("click", () => this.#toggle());
    byId("game").addEventListener("click", () => this.#toggle());
    this.#bar.addEventListener("input", () => this.#seek(this.#bar.valueAsNumber));
    this.#bar.addEventListener("pointerdown", () => {
      this.#dragging = true;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        this.#dragging = false;
      });
    }
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey || event.altKey) && this.#obey(event)) {
        event.preventDefault();
      }
    });
  }

  /**
   * Says whether the key meant anything here.
   * @param {KeyboardEvent} event
   */
  #obey(event) {
    const { code, target } = event;
    const command = commandFor(event);
    if (target === this.#speed && !/^Key/.test(code)) return false;
    if (code in SKIP_KEYS) this.#seek(this.tape.state.tick + SKIP_KEYS[code]);
    else if (command === "mute") this.#sound.toggleMute();
    else if (command === "restart") this.#seek(0);
    else if (command === "pause" || (code === "Space" && !(target instanceof HTMLButtonElement))) {
      this.#toggle();
    } else return false;
    return true;
  }
}

/** @param {number} ticks */
function clock(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
