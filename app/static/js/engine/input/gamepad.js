/** @import { Controller } from "./controller.js" */
/** @import { Listener } from "./keyboard.js" */

const DEAD_ZONE = 0.2;
/** @type {Record<number, string>} By their numbers in the standard mapping. */
const BUTTONS = { 0: "fire", 1: "fire", 7: "fire", 12: "up", 13: "down", 14: "left", 15: "right" };
/** @type {Record<number, string>} A, Back and Start. */
const COMMANDS = { 0: "accept", 8: "restart", 9: "start" };

/**
 * Gamepads send no events, so this returns a function to call at every frame.
 * @param {Controller} controller
 * @param {Listener} page
 */
export function gamepadPoller(controller, page) {
  /** @type {Set<number>} */
  let before = new Set();
  return () => {
    const down = new Set();
    const stick = { x: 0, y: 0 };
    // Some browsers offer no gamepads to a plain-HTTP page.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      for (const [index, { pressed }] of pad.buttons.entries()) if (pressed) down.add(index);
      stick.x ||= pastDeadZone(pad.axes[0]);
      stick.y ||= pastDeadZone(pad.axes[1]);
    }
    controller.stick = stick;
    for (const index of before) if (!down.has(index)) controller.release(`pad${index}`);
    for (const index of down) {
      if (before.has(index)) continue;
      if (page.playing() && index in BUTTONS) controller.press(`pad${index}`, BUTTONS[index]);
      else if (index in COMMANDS) page.command(COMMANDS[index]);
    }
    before = down;
  };
}

function pastDeadZone(tilt = 0) {
  return (Math.sign(tilt) * Math.max(Math.abs(tilt) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}
