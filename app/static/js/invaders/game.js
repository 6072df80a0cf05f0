import { playSounds } from "./sounds.js";
import { View } from "./view.js";

/** @type {import("../engine/display.js").Game} */
export const game = {
  name: "invaders",
  size: ({ FIELD }) => FIELD,
  View,
  playSounds,
  readouts: ({ lives, wave }) => ({ lives, wave }),
  ending({ landed, lives }) {
    if (landed) return "The invaders have landed.";
    return lives > 0 ? "You held out for the whole hour." : "You have lost your last gun.";
  },
};
