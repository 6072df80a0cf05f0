// Keeps the countdown going between pages. The server says how much time is left with each one.

import { _ } from "../language.js";
import { asClock } from "./clock.js";
import { findElement } from "./page.js";

/** @import { RoomSounds } from "./sounds.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 60;

/** @type {WeakSet<HTMLElement>} */
const running = new WeakSet();

/** @param {RoomSounds} sounds */
export function runCountdown(sounds) {
  const countdown = findElement(".countdown");
  const seconds = Number(countdown.dataset.seconds);
  if (running.has(countdown) || !seconds || !countdown.hasAttribute("data-running")) return;
  running.add(countdown);
  const end = Date.now() + 1000 * seconds;

  const tick = () => {
    if (!countdown.isConnected) return;
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    findElement("[role=timer]", countdown).textContent = asClock(left);
    countdown.classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left) {
      setTimeout(tick, TICK_MS);
    } else {
      findElement(".time-up", countdown).textContent = _("Time is up. You can still finish.");
      sounds.play("time-up");
    }
  };
  tick();
}
