// A length of time, as a clock shows it.

/** @param {number} seconds */
export function asClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((number) => String(number).padStart(2, "0"))].join(":");
}
