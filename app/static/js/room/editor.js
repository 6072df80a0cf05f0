// `serve --edit`: load the page again whenever the world changes.

import { findElement } from "./page.js";

const POLL_MS = 700;

const editor = findElement("#editor");

async function followFile() {
  try {
    const response = await fetch(editor.dataset.address ?? "");
    // The address is gone once the server runs without --edit.
    const isGone = response.status === 404;
    if (isGone || (await response.json()).version !== editor.dataset.version)
      return location.reload();
  } catch {
    // The server is being restarted.
  }
  setTimeout(followFile, POLL_MS);
}

followFile();
