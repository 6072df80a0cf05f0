import { byId, showFailure, showScreen } from "../engine/dom.js";
import { loadRules } from "../engine/run.js";
import { request } from "../engine/scores/api.js";
import { Stage } from "../engine/stage.js";
import { Player } from "./player.js";
import { Tape } from "./tape.js";

try {
  const run = await request(`replays/${byId("transport").dataset.entry}`).catch(() => {
    throw new Error("The replay could not be fetched from the server.");
  });
  const { game } = await import(`../${run.game}/game.js`);
  const [stage, rules] = await Promise.all([Stage.load(game), loadRules(run.game, run.rules)]);
  new Player(stage, new Tape(rules, run.seed, run.inputs));
  showScreen("playing");
} catch (error) {
  showFailure(/** @type {Error} */ (error));
}
