// `serve --edit`: follow the world file, and write the lines for a dragged hotspot.

import { findElement, frame } from "./page.js";

const POLL_MS = 700;
const DRAG_PX = 6;
const LABEL = "Look closer";

const editor = findElement("#editor");
const snippet = /** @type {HTMLTextAreaElement} */ (findElement("#snippet"));
const marquee = Object.assign(document.createElement("div"), { className: "marquee" });

/** @type {PointerEvent | undefined} */
let start;
let dragged = false;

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

/**
 * A point in percent of the picture, kept inside it.
 * @param {PointerEvent} event
 */
function percentAt({ clientX, clientY }) {
  const box = frame.getBoundingClientRect();
  const shares = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  return shares.map((share) => Math.round(1000 * Math.min(1, Math.max(0, share))) / 10);
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function outline(from, to) {
  const [[x1, y1], [x2, y2]] = [percentAt(from), percentAt(to)];
  const area = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
  const [left, top, right, bottom] = area;
  marquee.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  frame.append(marquee);
  // Two hotspots with one label would be one, so number any after the first.
  const earlier = frame.querySelectorAll(`[data-label^="${LABEL}"]`).length;
  snippet.value = [
    `[[${findElement("#scene-header").textContent}.hotspots]]`,
    `label = "${earlier ? `${LABEL} ${earlier + 1}` : LABEL}"`,
    `area = [${area.join(", ")}]`,
    'say = "Nothing unusual."',
    "",
  ].join("\n");
}

frame.addEventListener("pointerdown", (event) => {
  start = event.pointerType === "touch" ? undefined : event;
  dragged = false;
  marquee.remove();
});

addEventListener("pointermove", (event) => {
  if (!start) return;
  dragged ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PX;
  if (dragged) outline(start, event);
});

addEventListener("pointerup", () => {
  if (start && dragged) {
    snippet.focus();
    snippet.select();
  }
  start = undefined;
});

// The click that ends a drag must not also move the player.
frame.addEventListener(
  "click",
  (event) => {
    if (!dragged || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

followFile();
