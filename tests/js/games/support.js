/** Play ticks with no input, and return the events of them all. */
export function idle(step, state, ticks) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    step(state);
    events.push(...state.events);
  }
  return events;
}

export const range = (length) => Array.from({ length }, (_, index) => index);
