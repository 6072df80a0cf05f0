import { FIELD, levelAt, multiplierFor } from "./rules/v1/figures.js";
import { playSounds } from "./sounds.js";
import { SHEETS, View } from "./view.js";

/** @type {import("../engine/display.js").Game} */
export const game = {
  name: "defend",
  newestRules: 1,
  size: { width: FIELD, height: FIELD },
  sheets: SHEETS,
  View,
  playSounds,
  readouts: ({ streak, tick }) => ({
    multiplier: `×${multiplierFor(streak)}`,
    level: levelAt(tick),
  }),
  ending: ({ ships }) => (ships.length > 0 ? "Time is up." : "You have lost both ships."),
};
