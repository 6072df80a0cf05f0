/** Specs: `file, frames`, and then any number of `frame,ticks,dx,dy` steps. */

/** @typedef {{file: string, frames: number, steps: import("./sprite.js").Step[]}} Spec */

const MAX_FRAMES = 1000;
const MAX_VALUE = 1_000_000;
const VALUES_PER_STEP = 4;

/**
 * Read a whole number, or throw a SyntaxError that names it.
 * @param {string} text
 * @param {string} what
 */
function wholeNumber(text, what, least = -MAX_VALUE, most = MAX_VALUE) {
  if (text === "") throw new SyntaxError(`${what} is missing.`);
  const value = Number(text.replace(/^[−–]/, "-"));
  if (!/^[-+−–]?\d+$/.test(text)) {
    throw new SyntaxError(`${what} must be a whole number, not “${text}”.`);
  }
  if (value < least || value > most) {
    throw new SyntaxError(`${what} must be from ${least} to ${most}, not “${text}”.`);
  }
  return value;
}

/**
 * Read a spec, or throw a SyntaxError that names the bad value.
 * @param {string} text
 * @returns {Spec}
 */
export function parseSpec(text) {
  const [file, ...parts] = text.split(",").map((part) => part.trim());
  if (!file) throw new SyntaxError("A spec starts with a file name, as in “missile.gif, 3”.");
  if (parts.at(-1) === "") parts.pop();
  // Steps are often set apart by spaces or line ends alone.
  const [count = "", ...values] = parts.flatMap((part) => part.split(/\s+/));
  const frames = wholeNumber(count, `The number of frames after “${file}”`, 1, MAX_FRAMES);

  /** @type {Spec["steps"]} */
  const steps = [];
  for (let start = 0; start < values.length; start += VALUES_PER_STEP) {
    const step = values.slice(start, start + VALUES_PER_STEP);
    const name = `Step ${steps.length + 1} (${step.join(",")})`;
    const [frame, ticks = "", dx = "", dy = ""] = step;
    steps.push({
      frame: wholeNumber(frame, `${name}: the frame`, 0, frames - 1),
      ticks: wholeNumber(ticks, `${name}: the number of ticks`, 1),
      dx: wholeNumber(dx, `${name}: dx`),
      dy: wholeNumber(dy, `${name}: dy`),
    });
  }
  return { file, frames, steps };
}
