// Ask an author who uses a pointer to draw a box. With a keyboard, a free spot is used.

import { clearNotice, notify } from "./notices.js";
import { beforePage, onPage, root } from "./server.js";

/**
 * @typedef {object} Request
 * @property {(area: number[]) => unknown} use Is given the box that is drawn.
 * @property {HTMLElement} [shape] A box that may be dragged into position instead.
 */

/** @type {Request | undefined} */
let request;

export function drawingRequest() {
  return request;
}

/**
 * @param {string} words
 * @param {Request} wanted
 */
export function askToDraw(words, wanted) {
  request = wanted;
  document.body.dataset.drawing = wanted.shape ? "again" : "new";
  notify(words, { cancel: endDrawingRequest });
}

export function endDrawingRequest() {
  if (request) clearNotice();
  request = undefined;
  delete document.body.dataset.drawing;
}

export function watchDrawingRequests() {
  let version = root.dataset.version;
  beforePage(({ moved }) => {
    if (moved.length) endDrawingRequest();
  });
  onPage((hasMoved) => {
    // A request for a new box outlasts an edit: pressing its button saves what was just typed.
    if (hasMoved || (request?.shape && version !== root.dataset.version)) endDrawingRequest();
    version = root.dataset.version;
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") endDrawingRequest();
  });
}
