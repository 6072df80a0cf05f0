import { openGame } from "../engine/page.js";
import { Controls } from "./controls.js";
import { game } from "./game.js";

openGame(game, Controls);
