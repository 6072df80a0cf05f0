// The editor's page. The server renders all of it, and these scripts send it what the author does.

import { watchCommands } from "./commands.js";
import { watchDiagrams } from "./diagrams.js";
import { watchDialogs } from "./dialogs.js";
import { all, around, on, withArgument } from "./dom.js";
import { watchDrawingRequests } from "./drawing-request.js";
import { hasUnsavedEdits, watchEdits } from "./edits.js";
import { watchFields } from "./fields.js";
import { watchFormulas } from "./formulas.js";
import { watchLanguages } from "./languages.js";
import { watchListening } from "./listening.js";
import { clearNews } from "./notices.js";
import { watchPasting } from "./pasting.js";
import { watchPlaying } from "./play.js";
import { watchQuestions } from "./questions.js";
import { watchReordering } from "./reorder.js";
import { followFile, isBusy, onPage, saveNow, saveSoon, visit, whenSaved } from "./server.js";
import { watchSharing } from "./share.js";
import { watchSourceText } from "./source-text.js";
import { watchStage } from "./stage.js";
import { watchUploads } from "./uploads.js";

function watchLinks() {
  on("click", "#editor a[href]:not([target])", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Safari gives a clicked link no focus, and a shape needs it for the arrow keys.
    link.focus({ preventScroll: true });
    clearNews();
    visit(String(link.getAttribute("href")));
  });
  on("click", "#editor a[target^=_]", async (link, event) => {
    // A browser lets only the click itself open a tab, so the tab waits for the last edit.
    const { href, target } = /** @type {HTMLAnchorElement} */ (link);
    const tab = isBusy() && window.open("", target);
    if (!tab) return;
    event.preventDefault();
    await whenSaved();
    tab.location.assign(href);
  });
  addEventListener("popstate", () => {
    clearNews();
    visit(location.href, "replace");
  });
  on("input", "#find", (input) => {
    const words = /** @type {HTMLInputElement} */ (input).value;
    const find = () => visit(withArgument(location.href, "find", words), "replace");
    saveSoon(input, find, { pauseMs: 200 });
  });
  document.addEventListener("click", ({ target }) => {
    if (!around(target, "#problems summary")) all("#problems")[0]?.removeAttribute("open");
  });
  onPage((hasMoved) => {
    if (hasMoved) all(".side [aria-current]")[0]?.scrollIntoView({ block: "nearest" });
  });
}

// This comes first, since the others look at the controls that it puts back into a page.
watchEdits();
watchLinks();
// The stage listens before the dialogs do, as it may delay a dialog until a box is drawn.
watchStage();
watchDrawingRequests();
watchDialogs();
watchFields();
watchFormulas();
watchPasting();
watchCommands();
watchSourceText();
watchListening();
watchLanguages();
watchDiagrams();
watchReordering();
// This takes a dropped file of questions before the uploads can take it for a photo.
watchQuestions();
watchUploads();
watchPlaying();
watchSharing();
followFile();

addEventListener("beforeunload", (event) => {
  if (hasUnsavedEdits()) event.preventDefault();
  saveNow();
});
