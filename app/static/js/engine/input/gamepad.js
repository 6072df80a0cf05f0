/** @import { Controller } from "./controller.js" */
/** @import { Listener } from "./keyboard.js" */

const DEAD_ZONE = 0.2;
/** On a card, a stick that is tilted this far acts as the pad. */
const MENU_TILT = 0.6;
const CENTRED_POLLS = 15;
/** @type {Record<number, string>} By their numbers in the standard mapping. */
const BUTTONS = { 0: "fire", 1: "fire", 7: "fire", 12: "up", 13: "down", 14: "left", 15: "right" };
/** @type {Record<number | string, string>} */
const COMMANDS = {
  0: "accept", // A
  2: "ghost", // X
  3: "daily", // Y
  8: "restart", // Back
  9: "start",
  12: "previous",
  13: "next",
  14: "previous",
  15: "next",
  stickBack: "previous",
  stickForward: "next",
};

/**
 * Gamepads send no events, so this returns a function to call at every frame.
 * @param {Controller} controller
 * @param {Listener} page
 */
export function gamepadPoller(controller, page) {
  const readAxis = axisReader();
  let before = new Set();
  return () => {
    const down = new Set();
    const stick = { x: 0, y: 0 };
    // Some browsers offer no gamepads to a plain-HTTP page.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      for (const [index, { pressed }] of pad.buttons.entries()) if (pressed) down.add(index);
      const [x, y] = [readAxis(pad, 0), readAxis(pad, 1)];
      stick.x ||= x;
      stick.y ||= y;
    }
    controller.stick = stick;
    if (Math.min(stick.x, stick.y) < -MENU_TILT) down.add("stickBack");
    else if (Math.max(stick.x, stick.y) > MENU_TILT) down.add("stickForward");

    for (const index of before) if (!down.has(index)) controller.release(`pad${index}`);
    for (const index of down) {
      if (before.has(index)) continue;
      if (page.playing() && index in BUTTONS) controller.press(`pad${index}`, BUTTONS[index]);
      else if (index in COMMANDS) page.command(COMMANDS[index]);
    }
    before = down;
  };
}

/**
 * An axis of a non-standard pad may be a pedal or a trigger, which rests at one end.
 * It is taken for a stick only once it has been seen to rest in the middle.
 */
function axisReader() {
  /** @type {Map<string, number>} */
  const centredPolls = new Map();
  return (/** @type {Gamepad} */ pad, /** @type {number} */ axis) => {
    const tilt = pastDeadZone(pad.axes[axis]);
    const key = `${pad.index} ${pad.id} ${axis}`;
    const polls = centredPolls.get(key) ?? 0;
    if (pad.mapping === "standard" || polls >= CENTRED_POLLS) return tilt;
    centredPolls.set(key, tilt ? 0 : polls + 1);
    return 0;
  };
}

function pastDeadZone(tilt = 0) {
  return (Math.sign(tilt) * Math.max(Math.abs(tilt) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}
