// The states of a game's page, and the events that lead from one to another.
//
// The player's commands are events: `confirm` (Enter or the main button), `escape`, `pause`,
// `restart`, `start` (a gamepad's Start), and `daily` or `ordinary` to choose a kind of game.
// The page raises the others. An event that a state does not list does nothing there.

/**
 * @typedef {"ready" | "starting" | "startingPaused" | "playing" | "paused" | "ending" | "over"} State
 * @typedef {"ready" | "playing" | "paused" | "over"} Screen
 */

/**
 * @param {State} state
 * @param {string[]} events
 */
const to = (state, ...events) => Object.fromEntries(events.map((event) => [event, state]));

const PAUSE = ["pause", "escape", "start", "blur"];
const RESUME = ["pause", "escape", "start", "confirm"];
const PLAY = ["confirm", "start", "restart", "daily", "ordinary"];

/**
 * `screen` is what shows in the state. Without one, the screen stays as it was.
 * @type {Record<State, {screen?: Screen, on: Record<string, State>}>}
 */
export const STATES = {
  ready: { screen: "ready", on: to("starting", ...PLAY) },
  // These two wait for the next game's ticket.
  starting: {
    on: { prepared: "playing", unavailable: "ready", ...to("startingPaused", ...PAUSE) },
  },
  startingPaused: {
    screen: "paused",
    on: { prepared: "paused", unavailable: "ready", ...to("starting", ...RESUME) },
  },
  // `restart` only pauses a game in play, so that one stray key cannot throw it away.
  playing: { screen: "playing", on: { ended: "ending", ...to("paused", "restart", ...PAUSE) } },
  paused: { screen: "paused", on: { restart: "starting", ...to("playing", ...RESUME) } },
  // The game is lost, and its last explosion is still showing.
  ending: { screen: "playing", on: { settled: "over", restart: "starting" } },
  over: { screen: "over", on: to("starting", "escape", ...PLAY) },
};
