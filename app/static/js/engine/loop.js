import { TICKS_PER_SECOND } from "./rules/v1/log.js";

/** After a longer stall the game slows down, rather than jump past what the player could answer. */
const LONGEST_FRAME_MS = 250;

/**
 * Call `frame` at each refresh of the screen, with the number of ticks that have come due.
 * @param {(ticks: number) => void} frame
 * @param {() => number} speed
 */
export function startLoop(frame, speed = () => 1) {
  /** @type {number | undefined} */
  let last;
  // Half a tick in hand keeps a 60 Hz screen's jitter from giving a frame no tick and the next two.
  let owed = 0.5;
  /** @param {number} now */
  function refresh(now) {
    requestAnimationFrame(refresh);
    owed += (Math.min(now - (last ?? now), LONGEST_FRAME_MS) * speed() * TICKS_PER_SECOND) / 1000;
    last = now;
    const ticks = Math.floor(owed);
    owed -= ticks;
    frame(ticks);
  }
  requestAnimationFrame(refresh);
}
