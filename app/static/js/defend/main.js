import { openGame } from "../engine/open.js";
import { Controls } from "./controls.js";
import { game } from "./game.js";

openGame(game, Controls);
