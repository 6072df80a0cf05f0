// Clicks and taps, and a crosshair that makes the same clicks for a keyboard or a gamepad.

import { TURN } from "../engine/effects.js";
import { FIELD } from "./rules/v1/figures.js";
import { placeOf } from "./view.js";

/** @import { Controller } from "../engine/input/controller.js" */
/** @import { Playfield } from "../engine/playfield.js" */
/** @import { Point } from "../engine/rules/v1/boxes.js" */
/** @import { Defend } from "./rules/v1/index.js" */

/** In units a tick. It starts slowly, for small corrections, and drags over a bug. */
const CROSSHAIR = { slowest: 5, fastest: 17, gain: 1.2, overBug: 9 };
/** Keys and sticks are coarse, so the crosshair locks on to a bug this near. */
const LOCK_UNITS = 80;

/** On a phone a bug is smaller than a fingertip, so a tap this near its centre is moved on to it. */
const FINGER_PIXELS = 24;

const inField = (/** @type {number} */ value) => Math.min(Math.max(value, 0), FIELD);

export class Controls {
  /** @type {(Point & {reach?: number})[]} A tick takes one, so others wait their turn. */
  #clicks = [];
  #speed = 0;
  crosshair = { x: FIELD / 2, y: FIELD / 2, shown: false };

  /**
   * @param {Playfield} field
   * @param {Controller} controller
   */
  constructor(field, controller) {
    this.field = field;
    this.controller = controller;
    field.canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.crosshair.shown = false;
      const finger = (FINGER_PIXELS * FIELD) / field.canvas.clientWidth;
      this.#clicks.push({
        ...field.toField(event),
        reach: event.pointerType === "touch" ? finger : 0,
      });
    });
  }

  reset() {
    this.#clicks = [];
  }

  /** @param {{state: Defend}} run */
  read({ state }) {
    const { crosshair } = this;
    const { x, y, shots } = this.controller.read();
    const target = nearestBug(state, this.crosshair, LOCK_UNITS);
    const tilt = Math.hypot(x, y);
    const limit = target ? CROSSHAIR.overBug : CROSSHAIR.fastest;
    this.#speed = tilt ? Math.min(this.#speed + CROSSHAIR.gain, limit) : CROSSHAIR.slowest;
    if (tilt || shots) crosshair.shown = true;
    if (shots && target) Object.assign(crosshair, target);
    for (let shot = 0; shot < shots; shot++) this.#clicks.push({ ...crosshair });
    crosshair.x = inField(crosshair.x + (x * this.#speed) / Math.max(tilt, 1));
    crosshair.y = inField(crosshair.y + (y * this.#speed) / Math.max(tilt, 1));
    const click = this.#clicks.shift();
    const at = click && (nearestBug(state, click, click.reach ?? 0) ?? click);
    return at && [Math.round(inField(at.x)), Math.round(inField(at.y))];
  }

  /** @param {Defend} state */
  draw(state) {
    if (!this.crosshair.shown || state.over) return;
    const { context } = this.field;
    const target = nearestBug(state, this.crosshair, LOCK_UNITS);
    const { x, y } = target ?? this.crosshair;
    const radius = target ? 38 : 22;
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    for (let angle = 0; angle < TURN; angle += TURN / 4) {
      context.moveTo(x + Math.cos(angle) * (radius - 11), y + Math.sin(angle) * (radius - 11));
      context.lineTo(x + Math.cos(angle) * (radius + 9), y + Math.sin(angle) * (radius + 9));
    }
    context.strokeStyle = "#050912";
    context.lineWidth = 7;
    context.stroke();
    context.strokeStyle = target ? "#ff7a5c" : "#ffdf9e";
    context.lineWidth = 3;
    context.stroke();
  }
}

/**
 * @param {Defend} state
 * @param {Point} to
 * @param {number} reach
 */
function nearestBug({ bugs }, to, reach) {
  const gap = (/** @type {Point} */ { x, y }) => Math.hypot(x - to.x, y - to.y);
  const near = bugs.map(placeOf).filter((place) => gap(place) <= reach);
  return near.sort((a, b) => gap(a) - gap(b)).at(0);
}
