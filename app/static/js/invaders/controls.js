// Keys, gamepads and on-screen buttons steer the gun. So does a mouse or a finger, which it follows.

/** @import { Controller } from "../engine/input/controller.js" */
/** @import { Playfield } from "../engine/playfield.js" */
/** @import * as Figures from "./rules/v1/figures.js" */
/** @import { Invaders } from "./rules/v1/index.js" */

const STICK_TILT = 0.2;
/** A mouse that is only nudged must not take over from the keys. */
const NUDGE_UNITS = 30;
/** An hour's log must fit in one request, so past a reserve it grows only this fast. */
const LOG_BUDGET = { reserve: 6000, ticksPerInput: 3 };

export class Controls {
  /** @type {number | undefined} */
  #pointerX;
  /** @type {number | undefined} Where the pointer was left, while it is not being followed. */
  #restingX;
  #following = false;

  /**
   * @param {Playfield} field
   * @param {Controller} controller
   */
  constructor(field, controller) {
    this.controller = controller;
    field.canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#pointerX = field.toField(event).x;
      this.#following = true;
      controller.press(event.pointerId, "fire");
    });
    addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" && event.target !== field.canvas) return;
      this.#pointerX = field.toField(event).x;
      this.#restingX ??= this.#pointerX;
      this.#following ||= Math.abs(this.#pointerX - this.#restingX) > NUDGE_UNITS;
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => controller.release(pointerId));
    }
    for (const button of document.querySelectorAll("button[data-hold]")) {
      holdWhileTouched(/** @type {HTMLElement} */ (button), controller);
    }
  }

  reset() {
    this.#following = false;
    this.#restingX = this.#pointerX;
  }

  /** @param {{state: Invaders, inputs: unknown[], rules: {figures: typeof Figures}}} run */
  read({ state, inputs, rules }) {
    const { DEFENDER, FIRE, LEFT, RIGHT } = rules.figures;
    if (inputs.length >= LOG_BUDGET.reserve + state.tick / LOG_BUDGET.ticksPerInput) return;
    const { x, fire } = this.controller.read();
    let way = Math.abs(x) > STICK_TILT ? x : 0;
    if (way) this.reset();
    const gap = (this.#pointerX ?? 0) - state.defender.x;
    if (this.#following && Math.abs(gap) >= DEFENDER.speed) way = gap;
    const buttons = (way < 0 ? LEFT : 0) | (way > 0 ? RIGHT : 0) | (fire ? FIRE : 0);
    return buttons === state.buttons ? undefined : [buttons];
  }
}

/**
 * @param {HTMLElement} button
 * @param {Controller} controller
 */
function holdWhileTouched(button, controller) {
  /** @param {PointerEvent} event */
  const press = ({ pointerId, buttons }) => {
    if (buttons) controller.press(pointerId, String(button.dataset.hold));
  };
  button.addEventListener("pointerdown", (event) => {
    // Let go of the finger, so that it can slide from one button to the next.
    const touched = /** @type {Element} */ (event.target);
    if (touched.hasPointerCapture(event.pointerId)) touched.releasePointerCapture(event.pointerId);
    press(event);
  });
  button.addEventListener("pointerenter", press);
  button.addEventListener("pointerleave", ({ pointerId }) => controller.release(pointerId));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
