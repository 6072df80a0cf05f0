import { playSounds } from "./sounds.js";
import { View } from "./view.js";

/** @type {import("../engine/display.js").Game} */
export const game = {
  name: "defend",
  size: ({ FIELD }) => ({ width: FIELD, height: FIELD }),
  View,
  playSounds,
  readouts: ({ streak, tick }, { multiplierFor, levelAt }) => ({
    multiplier: `×${multiplierFor(streak)}`,
    level: levelAt(tick),
  }),
  ending: ({ ships }) => (ships.length > 0 ? "Time is up." : "You have lost both ships."),
};
