// The game inside the editor: Play from here, and a puzzle's live preview.

import { forgetGamesInTab } from "../room/tab-storage.js";
import { closeDialog } from "./dialogs.js";
import { addressOf, all, around, make, on, one } from "./dom.js";
import { onPage, visit } from "./server.js";

/** The preview is laid out as in a small window, and then scaled to fit. */
const PREVIEW_WIDTH_PX = 760;
/** In a narrower window that could not be read, so it is laid out as on a phone. */
const PHONE_PX = 640;

/** @param {HTMLElement} inside */
function sceneInPlay(inside) {
  const frame = /** @type {HTMLIFrameElement} */ (
    one("iframe", around(inside, "dialog") ?? inside)
  );
  return frame.contentDocument?.getElementById("room")?.dataset.scene;
}

const scaling = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const scale = innerWidth < PHONE_PX ? 1 : Math.min(1, contentRect.width / PREVIEW_WIDTH_PX);
    /** @type {HTMLElement} */ (target).style.setProperty("--scale", String(scale));
  }
});

/** Which draw of which puzzle the preview shows. */
let drawn = { inspector: "", draw: 0 };

function currentDraw() {
  return drawn.inspector === all(".inspector")[0]?.id ? drawn.draw : 0;
}

/** @param {number} draw */
function showDraw(draw) {
  drawn = { inspector: one(".inspector").id, draw };
  refreshPreview();
}

/** Load the new preview behind the old one, so that typing never makes it blink. */
function refreshPreview() {
  // While a game is being played over it, the preview cannot be seen, so it waits.
  if (all(".playing[open]").length) return;
  const preview = all("#preview")[0];
  const source = `${preview?.dataset.source}&draw=${currentDraw()}`;
  if (!preview || preview.lastElementChild?.getAttribute("src") === source) return;
  scaling.observe(preview);
  for (const stale of all(".loading", preview)) stale.remove();
  const frame = Object.assign(make("iframe", "loading"), {
    title: "Preview of the puzzle",
    src: source,
  });
  frame.addEventListener("load", () => {
    frame.className = "";
    while (frame.previousElementSibling) frame.previousElementSibling.remove();
  });
  preview.append(frame);
}

/** Reload the game that is being played whenever the file changes. The player stays in their scene. */
function followFileInPlay() {
  let shown = one("#editor").dataset.version;
  onPage(() => {
    const { version } = one("#editor").dataset;
    const frame = /** @type {HTMLIFrameElement | undefined} */ (all(".playing iframe")[0]);
    if (version !== shown) frame?.contentWindow?.location.reload();
    shown = version;
  });
}

export function watchPlaying() {
  onPage(refreshPreview);
  followFileInPlay();
  on("click", "#another-draw", () => showDraw(currentDraw() + 1));
  on("focusin", ".inspector-body .field", (field) => {
    if (all("[data-draw]").length)
      showDraw(Number(around(field, "[data-draw]")?.dataset.draw ?? 0));
  });
  on("change", ".play-bar", (bar) => {
    const scene = /** @type {HTMLInputElement} */ (one("[name=scene]", bar));
    scene.value = sceneInPlay(bar) ?? scene.value;
    forgetGamesInTab();
    /** @type {HTMLFormElement} */ (bar).submit();
  });
  on("click", ".play-bar a", forgetGamesInTab);
  on("click", "[data-edits-scene]", (button) => {
    const scene = sceneInPlay(button);
    closeDialog(button);
    // The editor finds a scene by its name, whichever kind it is.
    if (scene) visit(addressOf(["views", scene]));
  });
  document.addEventListener(
    "close",
    ({ target }) => {
      if (!around(target, ".playing")) return;
      forgetGamesInTab();
      refreshPreview();
    },
    true,
  );
  // A click in the game reaches this page only as a loss of focus.
  addEventListener("blur", () =>
    document.querySelector(".play-bar details")?.removeAttribute("open"),
  );
}
