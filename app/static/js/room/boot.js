// Starts the room's script once the picture is in, so that the two do not share a slow line.
// Until then the page works as plain forms.

import "../every-page.js";

/** The script does not wait longer than this for a picture. */
const PATIENCE_MS = 1500;

const view = /** @type {HTMLImageElement} */ (document.getElementById("view"));
const scripts = /** @type {HTMLTemplateElement} */ (document.getElementById("room-scripts"));

function start() {
  if (scripts.isConnected) scripts.replaceWith(document.importNode(scripts.content, true));
}

if (view.complete) start();
for (const type of ["load", "error"]) view.addEventListener(type, start);
setTimeout(start, PATIENCE_MS);
