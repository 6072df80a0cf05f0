import { Display } from "../engine/display.js";
import { byId, showFailure, showScreen } from "../engine/dom.js";
import { loadRules } from "../engine/run.js";
import { request } from "../engine/scores/api.js";
import { Player } from "./player.js";
import { Tape } from "./tape.js";

try {
  const run = await request(`replays/${byId("transport").dataset.entry}`).catch(() => {
    throw new Error("The replay could not be fetched from the server.");
  });
  const { game } = await import(`../${run.game}/game.js`);
  const rules = await loadRules(run.game, run.rules);
  const display = await Display.load(game, rules);
  new Player(display, new Tape(rules, run.seed, run.inputs));
  showScreen("playing");
} catch (error) {
  showFailure(/** @type {Error} */ (error));
}
