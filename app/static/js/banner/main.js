import { byId, setText } from "../engine/dom.js";
import { startLoop } from "../engine/loop.js";
import { Playfield } from "../engine/playfield.js";
import { loadSheets } from "../engine/sheets.js";
import { Scene, SHEETS } from "./scene.js";

/** Far enough in that the first picture, which may be the only one, has an invader in it. */
const OPENING_TICK = 200;

const canvas = /** @type {HTMLCanvasElement} */ (byId("banner"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {boolean} playing */
function setPlaying(playing) {
  canvas.dataset.state = playing ? "playing" : "paused";
  byId("pause").ariaLabel = playing ? "Pause the banner" : "Play the banner";
}

/** @param {import("./scene.js").Art} art */
function start(art) {
  const { width, height } = canvas;
  const field = new Playfield(canvas, { width, height, onResize: () => scene.draw() });
  const scene = new Scene(field, art);
  /** @param {number} ticks */
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) scene.tick();
    scene.draw();
  };

  play(OPENING_TICK);
  setPlaying(!calm.matches);
  calm.onchange = () => setPlaying(!calm.matches);
  byId("pause").onclick = () => setPlaying(canvas.dataset.state === "paused");
  byId("pause").hidden = false;
  startLoop((ticks) => {
    if (ticks && canvas.dataset.state === "playing") play(ticks);
  });
}

loadSheets(SHEETS).then(start, (error) => setText("failure", error.message));
