import { byId, setText } from "../engine/dom.js";
import { startLoop } from "../engine/loop.js";
import { TICKS_PER_SECOND } from "../engine/rules/v1/log.js";
import { loadCatalogue } from "../engine/sheets.js";
import { Editor } from "./editor.js";
import { messageOf } from "./form.js";
import { Pictures } from "./pictures.js";
import { Preview } from "./preview.js";

const catalogue = await loadCatalogue().catch((error) => {
  setText("failure", `${messageOf(error)} Reload the page, or use pictures of your own.`);
  return {};
});
const preview = new Preview();
const editor = new Editor(preview, new Pictures(catalogue));

document.addEventListener("keydown", (event) => {
  // A box that is typed in has the browser's own undo.
  const isTyping =
    event.target instanceof Element && event.target.matches("textarea, [type=number]");
  if (isTyping || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  // On a layout with no Latin letters, shortcuts go by the key's position.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.at(-1);
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  editor.move(letter === "Y" || event.shiftKey ? "redo" : "undo");
});

await editor.start();
preview.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
startLoop((ticks) => preview.advance(ticks / TICKS_PER_SECOND));
byId("playground").setAttribute("aria-busy", "false");
