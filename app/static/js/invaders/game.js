import { _ } from "../language.js";
import { drawGhost } from "./ghost.js";
import { playSounds } from "./sounds.js";
import { View } from "./view.js";

/** @type {import("../engine/display.js").Game} */
export const game = {
  name: "invaders",
  size: ({ FIELD }) => FIELD,
  View,
  playSounds,
  drawGhost,
  readouts: ({ lives, wave }) => ({ lives, wave }),
  ending({ landed, lives }) {
    if (landed) return _("The invaders have landed.");
    return lives > 0 ? _("You held out for the whole hour.") : _("You have lost your last gun.");
  },
};
