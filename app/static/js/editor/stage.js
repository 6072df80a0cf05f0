// Draw, move, reshape and delete the shapes on a scene's picture, by pointer or keyboard.

import {
  boundsOf,
  boxAround,
  cornersOf,
  isLargeEnough,
  isRectangle,
  moved,
  onPicture,
  reshaped,
  withCornerAfter,
} from "./areas.js";
import { openDialog } from "./dialogs.js";
import {
  ARROWS,
  addressOf,
  all,
  around,
  data,
  make,
  on,
  one,
  uniqueName,
  withArgument,
} from "./dom.js";
import { followDrag } from "./drag.js";
import { askToDraw, drawingRequest, endDrawingRequest } from "./drawing-request.js";
import { notify } from "./notices.js";
import { changeOrNotify, onPage, saveSoon, visit } from "./server.js";
import { spreadTags } from "./tags.js";

/** @import { Area } from "./areas.js" */

const KEY_STEP = 1;
const LONG_KEY_STEP = 5;
/** Dragging on an unselected shape that covers more of the picture than this draws a new box. */
const BACKGROUND_SHARE = 0.4;

/**
 * @param {HTMLElement} shape
 * @param {Area} area
 */
function position(shape, area) {
  const corners = cornersOf(area);
  const [left, top, right, bottom] = boundsOf(corners);
  const [width, height] = [right - left, bottom - top];
  shape.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  shape.classList.toggle("at-top", top < 6);
  shape.classList.toggle("at-right", left > 70);
  shape
    .querySelector("svg:not(.lettering)")
    ?.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  shape.querySelector("polygon")?.setAttribute("points", corners.join(" "));
  for (const handle of all(".handle", shape)) {
    const { corner, after } = handle.dataset;
    const [x, y] = corner
      ? corners[+corner]
      : withCornerAfter(area, Number(after))[Number(after) + 1];
    handle.style.left = `${(100 * (x - left)) / width}%`;
    handle.style.top = `${(100 * (y - top)) / height}%`;
  }
}

function positionAll() {
  for (const shape of all(".shape[data-area]")) position(shape, data(shape, "area"));
  const picture = /** @type {HTMLImageElement | null} */ (document.querySelector(".backdrop"));
  if (!picture) return;
  const fit = () => {
    const ratio = picture.naturalWidth / picture.naturalHeight;
    picture.parentElement?.style.setProperty("--ratio", String(ratio));
    spreadTags();
  };
  if (picture.naturalWidth) fit();
  else picture.onload = fit;
}

/**
 * @param {HTMLElement} shape
 * @param {Area} area
 * @param {string} [burst]
 */
function save(shape, area, burst) {
  const selects = shape.matches(".selected") ? undefined : addressOf(data(shape, "owner"));
  const [left, top, right, bottom] = boundsOf(cornersOf(area));
  const value = shape.matches(".point")
    ? onPicture([(left + right) / 2, (top + bottom) / 2])
    : area;
  return changeOrNotify({ command: "set", keyPath: data(shape, "keyPath"), value, burst }, selects);
}

/**
 * @param {HTMLElement} canvas
 * @param {MouseEvent} event
 */
function percentAt(canvas, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(100 * (clientX - left)) / width, (100 * (clientY - top)) / height];
}

/**
 * @param {string} dialog its address
 * @param {number[]} area
 */
function openDialogFor(dialog, area) {
  return openDialog(withArgument(dialog, "area", JSON.stringify(area)));
}

/**
 * Give a new box to whatever asked for one, or else ask what it is for.
 * @param {HTMLElement} canvas
 * @param {number[]} area
 */
function useBox(canvas, area) {
  const request = drawingRequest();
  endDrawingRequest();
  if (request) return request.use(area);
  if (canvas.dataset.appends) return appendTable(data(canvas, "appends"), area);
  return openDialogFor(String(canvas.dataset.adds), area);
}

/**
 * Add a table with this area to a list, such as a label to a diagram, and go to its first field.
 * @param {(string | number)[]} keyPath
 * @param {number[]} area
 */
async function appendTable(keyPath, area) {
  await changeOrNotify({ command: "add", keyPath, value: area });
  all(".card[data-wanted] [data-input]")[0]?.focus();
}

/**
 * Have the author move the selected box to where it belongs.
 * @param {string} what
 * @param {string | undefined} news what has just been done
 * @param {boolean} byDrawing
 */
export function askToPosition(what, news, byDrawing) {
  const shape = all(".shape.selected")[0];
  if (!(shape && byDrawing)) return notify(`${news} Now move the box for ${what} into place.`);
  askToDraw(`${news} Now drag a box around ${what}.`, { shape, use: (area) => save(shape, area) });
}

/**
 * @param {HTMLElement} canvas
 * @param {PointerEvent} press
 */
function draw(canvas, press) {
  const outline = make("div", "shape drawing");
  /** @param {PointerEvent} event */
  const areaTo = (event) =>
    boundsOf([press, event].map((each) => onPicture(percentAt(canvas, each))));
  followDrag(press, {
    move(event) {
      canvas.append(outline);
      position(outline, areaTo(event));
    },
    async drop(event) {
      if (isLargeEnough(areaTo(event))) await useBox(canvas, areaTo(event));
      outline.remove();
    },
    cancel: () => outline.remove(),
  });
}

/**
 * @param {HTMLElement} canvas
 * @param {HTMLElement} shape
 * @param {PointerEvent} press
 */
function dragShape(canvas, shape, press) {
  const { corner, after } = around(press.target, ".handle")?.dataset ?? {};
  const original = data(shape, "area");
  const start = after ? withCornerAfter(original, +after) : original;
  const index = after ? +after + 1 : Number(corner);
  const [fromX, fromY] = percentAt(canvas, press);
  let area = start;
  followDrag(press, {
    move(event) {
      const [x, y] = percentAt(canvas, event);
      const by = [x - fromX, y - fromY];
      const next = Number.isNaN(index) ? moved(start, by) : reshaped(start, index, by);
      if (isLargeEnough(next) || Number.isNaN(index)) area = next;
      shape.dataset.editing = "";
      position(shape, area);
    },
    async drop() {
      delete shape.dataset.editing;
      shape.dataset.area = JSON.stringify(area);
      if ((await save(shape, area)).error) position(shape, original);
    },
    cancel() {
      delete shape.dataset.editing;
      position(shape, original);
    },
  });
}

/**
 * @param {HTMLElement} canvas
 * @param {PointerEvent} press
 */
function startDrag(canvas, press) {
  const shape = around(press.target, ".shape");
  const sizeOf = (/** @type {HTMLElement} */ it) => it.offsetWidth * it.offsetHeight;
  const movesShape =
    shape && (shape.matches(".selected") || sizeOf(shape) < BACKGROUND_SHARE * sizeOf(canvas));
  if (movesShape) dragShape(canvas, shape, press);
  else draw(canvas, press);
}

let burst = uniqueName();

/**
 * @param {HTMLElement} shape
 * @param {KeyboardEvent} event
 */
function pressKey(shape, event) {
  const area = /** @type {Area} */ (data(shape, "area"));
  const corner = around(event.target, "[data-corner]")?.dataset.corner;
  const by = ARROWS[event.key]?.map((n) => n * (event.shiftKey ? LONG_KEY_STEP : KEY_STEP));
  if (by && !event.altKey) {
    event.preventDefault();
    const next = corner ? reshaped(area, +corner, by) : moved(area, by);
    if (corner && !isLargeEnough(next)) return;
    Object.assign(shape.dataset, { area: JSON.stringify(next), editing: "" });
    position(shape, next);
    saveSoon(shape, () => {
      delete shape.dataset.editing;
      save(shape, next, burst);
    });
  } else if ((event.key === "Delete" || event.key === "Backspace") && !event.repeat) {
    if (corner && !isRectangle(area)) {
      const fewer = area.filter((_, index) => index !== +corner);
      return isLargeEnough(fewer) && save(shape, fewer);
    }
    // Deleting the shape of dials, or one that a list needs, removes that key and keeps its table.
    const owner = data(shape, "owner");
    const isTable = owner.length < data(shape, "keyPath").length;
    const isNeeded = typeof owner.at(-1) === "number" && !("spare" in shape.dataset);
    const order = isTable
      ? { command: "delete", keyPath: owner }
      : { command: "set", keyPath: isNeeded ? owner.slice(0, -1) : owner };
    changeOrNotify(order);
  } else if (event.key === "Escape") {
    visit(String(one(".canvas").dataset.deselects));
  }
}

export function watchStage() {
  onPage(positionAll);
  addEventListener("resize", spreadTags);
  on("click", "[data-draws]", (button, event) => {
    // A press by keyboard has no `detail`, and opens the button's dialog at once.
    if (!event.detail || !document.querySelector(".canvas")) return endDrawingRequest();
    event.preventDefault();
    const { draws, dialog } = button.dataset;
    askToDraw(`Drag a box around ${draws}.`, {
      use: (area) => openDialogFor(String(dialog), area),
    });
  });
  on("pointerdown", ".canvas", startDrag);
  on("keydown", ".shape", pressKey);
  on("focusin", ".shape", () => {
    burst = uniqueName();
  });
  on("click", ".canvas", (canvas, event) => {
    const shape = around(event.target, ".shape");
    const after = around(event.target, "[data-after]")?.dataset.after;
    if (shape && after) save(shape, withCornerAfter(data(shape, "area"), +after));
    else if (!shape && drawingRequest()) useBox(canvas, boxAround(percentAt(canvas, event)));
    else if (!shape) visit(String(canvas.dataset.deselects));
  });
}
