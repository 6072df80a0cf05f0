import { _ } from "../language.js";
import { drawGhost } from "./ghost.js";
import { playSounds } from "./sounds.js";
import { View } from "./view.js";

/** @type {import("../engine/display.js").Game} */
export const game = {
  name: "defend",
  size: ({ FIELD }) => ({ width: FIELD, height: FIELD }),
  View,
  playSounds,
  drawGhost,
  readouts: ({ streak, tick }, { multiplierFor, levelAt }) => ({
    multiplier: `×${multiplierFor(streak)}`,
    level: levelAt(tick),
  }),
  ending: ({ ships }) => (ships.length > 0 ? _("Time is up.") : _("You have lost both ships.")),
};
