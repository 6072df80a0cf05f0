// Shows a picture over the whole window, where it can be zoomed and panned.

import { findElement, room, targetOf } from "./page.js";
import { TileLayer, tilesInSight } from "./tiles.js";

/** @import { Pyramid } from "./tiles.js" */

/** A picture with tiles also zooms until each of its pixels is this large. */
const MOST_PIXEL_SIZE = 1.5;
const MOST_ZOOM = 8;
const FIRST_ZOOM = 2;
const ZOOM_STEP = 1.5;
const WHEEL_PX_PER_DOUBLING = 400;
/** Nothing is loaded until the zoom has rested for this long, or each level on the way would be. */
const REST_MS = 50;
/** A denser screen gains too little for the bytes that it would take. */
const MOST_DENSITY = 2;

/** @type {Promise<Enlarger> | undefined} */
let enlarger;

/** @param {HTMLElement} scenery */
export async function enlarge(scenery) {
  enlarger ??= createEnlarger();
  (await enlarger).open(scenery);
}

async function createEnlarger() {
  const template = /** @type {HTMLTemplateElement} */ (findElement("#enlarger"));
  const content = document.importNode(template.content, true);
  const [stylesheet, dialog] = [findElement("link", content), findElement("dialog", content)];
  room.append(content);
  await new Promise((resolve) => {
    stylesheet.onload = stylesheet.onerror = resolve;
  });
  return new Enlarger(/** @type {HTMLDialogElement} */ (dialog));
}

/** The picture lies in a scrolling box, so scroll bars and arrow keys pan it with no help. */
class Enlarger {
  #dialog;
  #viewport;
  /** 1 is the size at which the whole picture fits. */
  #zoom = 1;
  /** @type {Map<number, PointerEvent>} The last event of each pointer that is down. */
  #pointers = new Map();
  /** @type {{pyramid: Pyramid, layer: TileLayer} | undefined} */
  #tiles;
  #resting = 0;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
    const viewport = findElement(".viewport", dialog);
    this.#viewport = viewport;

    dialog.addEventListener("click", (event) => {
      const zoom = targetOf(event, "[data-zoom]")?.dataset.zoom;
      if (zoom) this.#zoomBy(zoom === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
      if (targetOf(event, "[data-close]")) dialog.close();
    });
    dialog.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey) return;
      if (key === "+" || key === "=") this.#zoomBy(ZOOM_STEP);
      if (key === "-") this.#zoomBy(1 / ZOOM_STEP);
    });
    viewport.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoomBy(2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING), event);
    });
    viewport.addEventListener("dblclick", (event) => {
      this.#zoomBy(this.#zoom > 1 ? 1 / this.#zoom : FIRST_ZOOM, event);
    });
    viewport.addEventListener("pointerdown", (event) => {
      viewport.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    });
    viewport.addEventListener("pointermove", (event) => this.#drag(event));
    viewport.addEventListener("lostpointercapture", (event) => {
      this.#pointers.delete(event.pointerId);
    });
    viewport.addEventListener("scroll", () => this.#resting || this.#sharpen());
    dialog.addEventListener("close", () => {
      if (dialog.open) return;
      this.#tiles?.layer.show([]);
      viewport.replaceChildren();
    });
    addEventListener("resize", () => dialog.open && this.#zoomBy(1));
    addEventListener("online", () => this.#sharpen());
  }

  /** @param {HTMLElement} scenery */
  open(scenery) {
    const copy = document.importNode(scenery, true);
    copy.querySelector("#view")?.removeAttribute("id");
    // The small file that is already loaded shows until a larger one arrives.
    const { currentSrc } = /** @type {HTMLImageElement} */ (findElement("img", scenery));
    copy.style.backgroundImage = `url("${currentSrc}")`;
    const picture = findElement("picture", copy);
    const pyramid = JSON.parse(picture.dataset.tiles ?? "null");
    this.#tiles = pyramid ? { pyramid, layer: new TileLayer(pyramid.side) } : undefined;
    if (this.#tiles) {
      picture.after(this.#tiles.layer.element);
      this.#tiles.layer.prepare(pyramid.levels.at(-1));
    }
    for (const source of copy.querySelectorAll("source")) {
      if (!pyramid || source.parentElement !== picture) source.sizes = `${100 * MOST_ZOOM}vw`;
    }
    this.#viewport.replaceChildren(copy);
    if (!this.#dialog.open) this.#dialog.showModal();

    this.#zoom = 1;
    this.#zoomBy(1);
    // On a phone, the whole window is no wider than the picture already was.
    if (copy.offsetWidth < ZOOM_STEP * scenery.offsetWidth) this.#zoomBy(FIRST_ZOOM);
  }

  /**
   * Zoom, and keep the same part of the picture under a point, by default the window's middle.
   * @param {number} factor
   * @param {{x: number, y: number}} point
   */
  #zoomBy(factor, { x, y } = { x: innerWidth / 2, y: innerHeight / 2 }) {
    const viewport = this.#viewport;
    const scenery = findElement(".scenery", viewport);
    const image = findElement("img", scenery);
    const shape = Number(image.getAttribute("width")) / Number(image.getAttribute("height"));
    const fittingWidth = Math.min(viewport.offsetWidth, viewport.offsetHeight * shape);

    const before = scenery.getBoundingClientRect();
    const finest = this.#tiles?.pyramid.levels[0].width ?? 0;
    const most = Math.max(MOST_ZOOM, (MOST_PIXEL_SIZE * finest) / fittingWidth);
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, most));
    scenery.style.width = `${Math.floor(fittingWidth * this.#zoom)}px`;
    scenery.style.aspectRatio = String(shape);
    const after = scenery.getBoundingClientRect();
    const grown = after.width / (before.width || after.width);
    viewport.scrollBy(
      after.left + (x - before.left) * grown - x,
      after.top + (y - before.top) * grown - y,
    );
    this.#tiles?.layer.element.setAttribute("aria-busy", "true");
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.#sharpen(), REST_MS);
  }

  /** Load the tiles that are in sight or, at a low zoom, an ordinary copy that is large enough. */
  #sharpen() {
    this.#resting = 0;
    const picture = this.#viewport.querySelector("picture");
    if (!this.#tiles || !picture) return;
    const box = picture.getBoundingClientRect();
    const sight = this.#viewport.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const tiles = tilesInSight(this.#tiles.pyramid, box, sight, density);
    this.#tiles.layer.show(tiles);
    if (tiles.length) return;
    for (const source of picture.querySelectorAll("source")) source.sizes = `${box.width}px`;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.set(event.pointerId, event);
    const share = 1 / this.#pointers.size;
    this.#viewport.scrollBy((last.x - event.x) * share, (last.y - event.y) * share);

    const other = [...this.#pointers.values()].find((each) => each !== event);
    if (!other) return;
    const gap = (/** @type {PointerEvent} */ at) => Math.hypot(at.x - other.x, at.y - other.y) || 1;
    this.#zoomBy(gap(event) / gap(last), {
      x: (event.x + other.x) / 2,
      y: (event.y + other.y) / 2,
    });
  }
}
