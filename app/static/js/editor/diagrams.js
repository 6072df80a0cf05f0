// Zoom and pan the map and the chart, and arrange and join locations on the map.

import { openDialog } from "./dialogs.js";
import { ARROWS, all, around, data, on, one, withArgument } from "./dom.js";
import { followDrag } from "./drag.js";
import { changeOrNotify, onPage } from "./server.js";

const ZOOM = { least: 0.2, leastToFit: 0.55, leastForChart: 0.75, most: 1.6 };
const FIT_MARGIN_PX = 48;

/**
 * The zoom of each diagram that has been shown.
 * @type {WeakMap<HTMLElement, number>}
 */
const shown = new WeakMap();

/** @param {HTMLElement} diagram */
function zoomOf(diagram) {
  return shown.get(diagram) ?? 1;
}

/**
 * @param {HTMLElement} diagram
 * @param {number} zoom
 * @param {number[]} centre the point of the sheet to put in the middle of the window
 */
function look(diagram, zoom, centre) {
  const [view, sheet] = [one(".diagram-window", diagram), one(".diagram-sheet", diagram)];
  const [width, height] = data(sheet, "size");
  shown.set(diagram, zoom);
  sheet.style.transform = `scale(${zoom})`;
  Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
  Object.assign(one(".diagram-extent", diagram).style, {
    width: `${width * zoom}px`,
    height: `${height * zoom}px`,
  });
  view.scrollTo(centre[0] * zoom - view.clientWidth / 2, centre[1] * zoom - view.clientHeight / 2);
}

/** @param {HTMLElement} diagram */
function centreOf(diagram) {
  const view = one(".diagram-window", diagram).getBoundingClientRect();
  const { clientWidth, clientHeight } = one(".diagram-window", diagram);
  return pointAt(diagram, {
    clientX: view.left + clientWidth / 2,
    clientY: view.top + clientHeight / 2,
  });
}

/**
 * @param {HTMLElement} diagram
 * @param {{clientX: number, clientY: number}} event
 */
function pointAt(diagram, { clientX, clientY }) {
  const { left, top } = one(".diagram-sheet", diagram).getBoundingClientRect();
  return [(clientX - left) / zoomOf(diagram), (clientY - top) / zoomOf(diagram)];
}

/**
 * Show everything or, if that would be too small to read, what is selected.
 * @param {HTMLElement} diagram
 */
function fit(diagram, least = ZOOM.leastToFit) {
  const [view, parts] = [one(".diagram-window", diagram), all("[data-centre]", diagram)];
  const spans = [0, 1].map((axis) => {
    const along = parts.map((part) => data(part, "centre")[axis]);
    return [Math.min(...along), Math.max(...along)];
  });
  const zoom = Math.min(
    1.1,
    view.clientWidth / (spans[0][1] - spans[0][0] + parts[0].offsetWidth + FIT_MARGIN_PX),
    view.clientHeight / (spans[1][1] - spans[1][0] + parts[0].offsetHeight + FIT_MARGIN_PX),
  );
  const selected = around(diagram.querySelector("[aria-current]"), "[data-centre]") ?? parts[0];
  const middle = spans.map(([low, high]) => (low + high) / 2);
  look(diagram, Math.max(least, zoom), zoom < least ? data(selected, "centre") : middle);
}

/**
 * Show the chart from its start, as wide as the window allows. The rest is read by scrolling.
 * @param {HTMLElement} chart
 */
function fitWidth(chart) {
  const [width] = data(one(".diagram-sheet", chart), "size");
  const zoom = one(".diagram-window", chart).clientWidth / width;
  look(chart, Math.min(1, Math.max(ZOOM.leastForChart, zoom)), [0, 0]);
}

/**
 * Return where cell [0, 0] is on a map's sheet, which grows as locations are moved.
 * @param {HTMLElement} diagram
 */
function originOf(diagram) {
  const card = all("[data-cell]", diagram)[0];
  if (!card) return [0, 0];
  const [[x, y], [east, north], step] = ["centre", "cell", "step"].map((name) => data(card, name));
  return [x - east * step[0], y + north * step[1]];
}

/** @type {number[]} */
let lastOrigin = [0, 0];

function layOut() {
  for (const part of all("[data-centre]")) {
    [part.style.left, part.style.top] = data(part, "centre").map(
      (/** @type {number} */ n) => `${n}px`,
    );
  }
  for (const diagram of all(".diagram")) {
    const origin = originOf(diagram);
    const centre = centreOf(diagram).map((n, axis) => n + origin[axis] - lastOrigin[axis]);
    if (shown.has(diagram)) look(diagram, zoomOf(diagram), centre);
    else if (diagram.id === "chart") fitWidth(diagram);
    else fit(diagram);
    lastOrigin = origin;
  }
}

/**
 * @param {HTMLElement} card
 * @param {number[]} by steps to the right and down
 */
async function moveLocation(card, by) {
  const [east, north] = data(card, "cell");
  const value = [east + by[0], north - by[1]];
  await changeOrNotify({
    command: "put-on-map",
    keyPath: ["locations", String(card.dataset.location)],
    value,
  });
  layOut();
}

/**
 * @param {HTMLElement} diagram
 * @param {HTMLElement} card
 * @param {PointerEvent} press
 */
function dragLocation(diagram, card, press) {
  const [from, centre, step] = [pointAt(diagram, press), data(card, "centre"), data(card, "step")];
  /** @param {PointerEvent} event */
  const offset = (event) => pointAt(diagram, event).map((n, axis) => n - from[axis]);
  followDrag(press, {
    move(event) {
      [card.style.left, card.style.top] = offset(event).map((n, axis) => `${centre[axis] + n}px`);
    },
    drop(event) {
      const by = offset(event).map((n, axis) => Math.round(n / step[axis]));
      if (by.some(Boolean)) moveLocation(card, by);
      else layOut();
    },
    cancel: layOut,
  });
}

/**
 * @param {HTMLElement} diagram
 * @param {HTMLElement} card
 * @param {PointerEvent} press
 */
function dragJoin(diagram, card, press) {
  const line = one(".joining", diagram);
  /** @type {HTMLElement | null} */
  let target = null;
  const clear = () => {
    line.setAttribute("d", "");
    target?.classList.remove("drop-target");
  };
  followDrag(press, {
    move(event) {
      clear();
      const under = around(
        document.elementFromPoint(event.clientX, event.clientY),
        ".location-card",
      );
      target = under === card ? null : under;
      target?.classList.add("drop-target");
      line.setAttribute("d", `M${data(card, "centre")}L${pointAt(diagram, event)}`);
    },
    drop() {
      clear();
      const ends = JSON.stringify(["locations", card.dataset.location, target?.dataset.location]);
      if (target) openDialog(withArgument("edit/dialog/recipe/join", "at", ends));
    },
    cancel: clear,
  });
}

/**
 * @param {HTMLElement} view
 * @param {PointerEvent} press
 */
function startDrag(view, press) {
  const [diagram, card] = [
    around(view, ".diagram") ?? view,
    around(press.target, ".location-card"),
  ];
  if (card)
    return (around(press.target, ".joiner") ? dragJoin : dragLocation)(diagram, card, press);
  if (press.pointerType === "touch" || press.target === view) return; // The browser scrolls.
  const [left, top] = [view.scrollLeft + press.clientX, view.scrollTop + press.clientY];
  followDrag(press, { move: (event) => view.scrollTo(left - event.clientX, top - event.clientY) });
}

export function watchDiagrams() {
  onPage(layOut);
  on("pointerdown", ".diagram-window", startDrag);
  on("keydown", ".location-card", async (card, event) => {
    const by = ARROWS[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    await moveLocation(card, by);
    card.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  on("click", "[data-zoom]", (button) => {
    const diagram = around(button, ".diagram") ?? button;
    if (button.dataset.zoom === "fit") return fit(diagram, ZOOM.least);
    const zoom = zoomOf(diagram) * Number(button.dataset.zoom);
    look(diagram, Math.min(ZOOM.most, Math.max(ZOOM.least, zoom)), centreOf(diagram));
  });
}
