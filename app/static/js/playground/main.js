import { byId, setText } from "../engine/dom.js";
import { startLoop } from "../engine/loop.js";
import { TICKS_PER_SECOND } from "../engine/rules/v1/log.js";
import { loadCatalogue } from "../engine/sheets.js";
import { Editor } from "./editor.js";
import { messageOf } from "./form.js";
import { Pictures } from "./pictures.js";
import { Stage } from "./stage.js";

const catalogue = await loadCatalogue().catch((error) => {
  setText("failure", `${messageOf(error)} Reload the page, or use pictures of your own.`);
  return {};
});
const stage = new Stage();
const editor = new Editor(stage, new Pictures(catalogue));

// Left to itself, the browser would leave the page to show a dropped picture.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") editor.loadFiles([...event.dataTransfer.files]);
  });
}

await editor.runApplet();
stage.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
startLoop((ticks) => stage.advance(ticks / TICKS_PER_SECOND));
byId("playground").ariaBusy = "false";
