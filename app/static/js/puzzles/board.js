// Places and pieces that lie in a picture: where each place is, and how large each piece can be.

/** A piece's width over its height, where neither a socket nor a picture gives it one. */
const CARD_SHAPE = 2.2;
/** The room that a loose piece takes, as a multiple of its size. Tabs stick out of theirs. */
const SPACING = 1.1;
const SPACING_WITH_TABS = 1.4;
/** A piece that is carried is lifted towards the eye. */
const LIFT = 1.04;
/** Lettering's size, in percent of a piece's shorter side. */
const LARGEST_LETTERS = 56;
const SMALLEST_LETTERS = 8;
const LETTERS_STEP = 0.93;

export class Board {
  #places;
  #sockets;
  #marker = Object.assign(document.createElement("div"), { className: "drop-marker" });

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#places = this.#all("[data-place]");
    this.#sockets = this.#all(".socket");
    for (const each of this.#all("[data-box]")) {
      const [left, top, right, bottom] = String(each.dataset.box).split(" ").map(Number);
      each.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
    }
    element.style.setProperty("--picture-shape", element.dataset.shape ?? "");
    element.style.setProperty("--lettering", element.dataset.colour ?? "");
    element.append(this.#marker);
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(element);
  }

  /** Make the loose pieces, and those in each bin, as large as fits. */
  fitPieces() {
    const [tray] = this.#all(".tile-tray");
    if (!tray?.offsetWidth) return;
    const shape = this.#pieceShape();
    const spacing = this.element.matches(".cut-board") ? SPACING_WITH_TABS : SPACING;
    const loose = bestGrid(tray, this.#all(".tile-home").length, shape);
    const width = Math.min(loose.width / spacing, this.#sockets[0]?.offsetWidth ?? Infinity);
    this.element.style.setProperty("--shape", String(shape));
    this.element.style.setProperty("--piece-width", `${width}px`);
    tray.style.setProperty("--columns", String(loose.columns));
    for (const bin of this.#all(".bin")) {
      const fitting = bestGrid(bin, bin.querySelectorAll(".tile").length || 1, shape).width;
      bin.style.setProperty("--piece-width", `${Math.min(width, fitting / spacing)}px`);
    }
  }

  /**
   * A piece grows in the hand to the size that it will have in a socket.
   * @param {HTMLElement} tile
   */
  carriedScale(tile) {
    const isLoose = tile.closest(".tile-tray") && this.#sockets.length;
    return LIFT * (isLoose ? this.#sockets[0].offsetWidth / tile.offsetWidth : 1);
  }

  /**
   * Of the places that a piece touches, the one that is nearest to its middle.
   * @param {DOMRect} piece
   * @returns {HTMLElement | undefined}
   */
  placeUnder(piece) {
    const [x, y] = [piece.x + piece.width / 2, piece.y + piece.height / 2];
    const touched = this.#places.flatMap((place) => {
      const { left, top, right, bottom } = place.getBoundingClientRect();
      const [across, down] = [Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom)];
      const touches = across < piece.width / 2 && down < piece.height / 2;
      return touches ? [{ place, distance: Math.hypot(across, down) }] : [];
    });
    return touched.sort((one, other) => one.distance - other.distance)[0]?.place;
  }

  /**
   * Light the place where a dragged piece would fall. One marker moves from place to place, since
   * restyling a place would have the browser paint the pictures under it again.
   * @param {HTMLElement | undefined} place
   */
  markTarget(place) {
    const { style } = this.#marker;
    const box = place?.matches(".tile-tray") ? undefined : place?.getBoundingClientRect();
    style.opacity = box ? "1" : "";
    if (!box) return;
    const { x, y } = this.element.getBoundingClientRect();
    style.translate = `${box.x - x}px ${box.y - y}px`;
    style.width = `${Math.round(box.width)}px`;
    style.height = `${Math.round(box.height)}px`;
  }

  #fit() {
    if (!this.element.offsetWidth) return;
    this.fitPieces();
    this.#fitLetters();
  }

  #pieceShape() {
    const [socket] = this.#sockets;
    if (socket) return socket.offsetWidth / socket.offsetHeight;
    const picture = this.element.querySelector("img");
    const size = (/** @type {string} */ side) => Number(picture?.getAttribute(side));
    return picture ? size("width") / size("height") : CARD_SHAPE;
  }

  /** Letter every piece at one size: the largest at which all the texts fit. */
  #fitLetters() {
    const texts = this.#all(".letters > span");
    const overflows = (/** @type {HTMLElement} */ text) =>
      text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1;
    for (let size = LARGEST_LETTERS; size > SMALLEST_LETTERS; size *= LETTERS_STEP) {
      this.element.style.setProperty("--letters", `${size}cqmin`);
      if (!texts.some(overflows)) break;
    }
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }
}

/**
 * The number of columns that lets pieces of a shape be widest in a place, and that width.
 * @param {HTMLElement} place
 * @param {number} count
 * @param {number} shape
 */
function bestGrid({ offsetWidth, offsetHeight }, count, shape) {
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    return { columns, width: Math.min(offsetWidth / columns, (shape * offsetHeight) / rows) };
  });
  return grids.reduce((best, each) => (each.width > best.width ? each : best));
}
