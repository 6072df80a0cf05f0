import { loadArt } from "../engine/art.js";
import { byId, setText } from "../engine/dom.js";
import { startLoop } from "../engine/loop.js";
import { Playfield } from "../engine/playfield.js";
import { _ } from "../language.js";
import { Scene } from "./scene.js";

/** Far enough in that the first picture, which may be the only one, has an invader in it. */
const OPENING_TICK = 200;

const canvas = /** @type {HTMLCanvasElement} */ (byId("banner"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {boolean} playing */
function setPlaying(playing) {
  canvas.dataset.state = playing ? "playing" : "paused";
  byId("pause").setAttribute("aria-label", playing ? _("Pause the banner") : _("Play the banner"));
}

async function start() {
  /** @type {Scene | undefined} */
  let shown;
  const { width, height } = canvas;
  const field = new Playfield(canvas, { width, height, onResize: () => shown?.draw() });
  const scene = new Scene(field, await loadArt("banner", field));
  shown = scene;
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

start().catch((error) => setText("failure", error.message));
