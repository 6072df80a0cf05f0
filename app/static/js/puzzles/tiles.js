// Tiles that the player moves between places: by dragging, or by choosing a tile and then a place.

import { _ } from "../language.js";
import { setName } from "../untranslated.js";
import { Board } from "./board.js";
import { clamp, watchDrags } from "./drag.js";
import { scrollAtEdges } from "./edge-scroll.js";
import { slideAfter } from "./slide.js";
import { playKnock, playLift } from "./sounds.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * How far an arrow key goes along a list. Left and right change places in a right-to-left page.
 * @param {KeyboardEvent} event
 */
export function arrowStep({ key, target }) {
  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const isMirrored = getComputedStyle(/** @type {Element} */ (target)).direction === "rtl";
  return (ARROW_STEPS[key] ?? 0) * (isAcross && isMirrored ? -1 : 1);
}

/** @param {Element} element */
export function placeOf(element) {
  return /** @type {HTMLElement} */ (element.closest("[data-place]"));
}

/**
 * @param {Element} place
 * @returns {HTMLElement | null}
 */
export function tileIn(place) {
  return place.querySelector(".tile");
}

/** @param {HTMLElement} tile */
function nameOf(tile) {
  const names = { piece: tile.dataset.name ?? "", place: placeOf(tile).dataset.place ?? "" };
  return _("%(piece)s: %(place)s", names);
}

export class Tiles {
  #puzzle;
  #rearrange;
  /** @type {HTMLElement | undefined} */
  #held;
  /** @type {HTMLButtonElement[]} One for each place, so that a keyboard can reach it. */
  #putButtons;
  /** @type {Board | undefined} It sizes the tiles, where they lie in a picture. */
  #board;

  /**
   * @param {PuzzleForm} puzzle
   * @param {(tile: HTMLElement, place: HTMLElement) => void} rearrange The kind's own rule: it
   *   puts the tile in the place, moves any others, and writes the entry into the plain fields.
   */
  constructor(puzzle, rearrange) {
    this.#puzzle = puzzle;
    this.#rearrange = rearrange;
    this.tiles = puzzle.all(".tile");
    this.places = puzzle.all("[data-place]");
    this.#putButtons = this.places.map((place) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.className = "put-here";
      place.prepend(button);
      return button;
    });
    for (const tile of this.tiles) watchDrags(tile, (press) => this.#drag(tile, press));
    for (const part of puzzle.parts) {
      part.addEventListener("click", (event) => this.#click(event));
      part.addEventListener("keydown", (event) => this.#press(event));
    }
    puzzle.showTactile();
    const [board] = puzzle.all(".piece-board");
    this.#board = board && new Board(board);
    puzzle.requireEveryField();
    // A tray has no height until its puzzle is opened, or its question is turned to.
    new ResizeObserver(() => this.#pinTray()).observe(puzzle.panel);
    this.#hold(undefined);
  }

  /**
   * Put a tile in a place, and slide every tile from where it was.
   * @param {HTMLElement} tile
   * @param {HTMLElement} place
   */
  move(tile, place) {
    slideAfter(this.tiles, () => {
      Object.assign(tile.style, { translate: "", scale: "" });
      tile.classList.remove("dragged");
      if (place !== placeOf(tile)) this.#rearrange(tile, place);
      this.#sendHome();
      this.#board?.fitPieces();
      this.#hold(undefined);
    });
    this.#puzzle.keepEntry();
    tile.focus({ preventScroll: true });
    playKnock(this.#puzzle.sound);
    this.#puzzle.announce(nameOf(tile));
  }

  /** In a tray that keeps a spot for each tile, no tile moves because another does. */
  #sendHome() {
    const homes = this.#puzzle.all(".tile-home");
    for (const tile of this.#puzzle.all(".tile-tray > .tile")) {
      homes[Number(tile.dataset.home)]?.append(tile);
    }
  }

  /**
   * @param {HTMLElement | undefined} held
   * @param {boolean} [offersPlaces] Whether each place shows a button that takes the tile.
   */
  #hold(held, offersPlaces = true) {
    this.#held = held;
    // Wherever the focus is, this hears Escape before the room does.
    if (held) document.addEventListener("keydown", this.#putDownOnEscape);
    else document.removeEventListener("keydown", this.#putDownOnEscape);
    this.#pinTray();
    for (const tile of this.tiles) {
      setName(tile, nameOf(tile));
      tile.setAttribute("aria-pressed", String(tile === held));
    }
    for (const [index, place] of this.places.entries()) {
      const names = { piece: held?.dataset.name ?? "", place: place.dataset.place ?? "" };
      this.#putButtons[index].hidden = !held || !offersPlaces || place.contains(held);
      setName(this.#putButtons[index], _("Move %(piece)s to: %(place)s", names));
    }
  }

  #pinTray() {
    for (const tray of this.#puzzle.all(".tile-board .tile-tray")) {
      tray.classList.toggle("pinned", !!tileIn(tray) && tray.offsetHeight < innerHeight / 3);
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = /** @type {Element} */ (event.target);
    const tile = /** @type {HTMLElement | null} */ (target.closest(".tile"));
    const place = placeOf(target);
    const byKeyboard = event.detail === 0;
    const isAnotherPick = tile && place.matches(".tile-tray");
    if (this.#held && place && !place.contains(this.#held) && !isAnotherPick) {
      this.move(this.#held, place);
      if (byKeyboard) this.#puzzle.all(".tile-tray .tile")[0]?.focus();
    } else if (tile && tile !== this.#held) {
      this.#hold(tile);
      playLift(this.#puzzle.sound);
      const offered = this.#putButtons.filter((button) => !button.hidden);
      const free = offered.find((button) => !placeOf(button).matches(".filled"));
      if (byKeyboard) (free ?? offered[0]).focus();
    } else {
      this.#hold(undefined);
    }
  }

  /** @param {KeyboardEvent} event */
  #putDownOnEscape = (event) => {
    if (event.key !== "Escape") return;
    const isInSight = this.#held?.offsetParent;
    if (isInSight) event.preventDefault();
    this.#held?.focus();
    this.#hold(undefined);
  };

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!arrowStep(event) || event.defaultPrevented) return;
    const stops = this.#puzzle.all(this.#held ? ".put-here:not([hidden])" : ".tile");
    const index = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (index < 0) return;
    event.preventDefault();
    stops.at((index + arrowStep(event)) % stops.length)?.focus();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #placeAt(x, y) {
    const under = /** @type {HTMLElement[]} */ (document.elementsFromPoint(x, y));
    return under.find((each) => this.places.includes(each));
  }

  /** @param {HTMLElement | undefined} target Where a dragged tile would fall. */
  #markTarget(target) {
    if (this.#board) this.#board.markTarget(target);
    else for (const place of this.places) place.classList.toggle("over", place === target);
  }

  /**
   * @param {HTMLElement} tile
   * @param {PointerEvent} press
   */
  #drag(tile, press) {
    const board = this.#board;
    const surface = board?.element ?? this.#puzzle.panel;
    for (const slide of tile.getAnimations()) slide.finish();
    // Distances are taken from the tile's place, which may scroll during the drag.
    const origin = placeOf(tile).getBoundingClientRect();
    const start = tile.getBoundingClientRect();
    /** @type {HTMLElement | undefined} */
    let over;
    this.#hold(tile, !board);
    tile.classList.add("dragged");
    tile.style.scale = String(board?.carriedScale(tile) ?? "");
    playLift(this.#puzzle.sound);
    /** @param {PointerEvent} pointer */
    const follow = ({ clientX, clientY }) => {
      const { top, right, bottom, left } = surface.getBoundingClientRect();
      const free = clientX - press.clientX;
      const x = board ? clamp(free, left - start.left, right - start.right) : free;
      const scrolled = origin.y - placeOf(tile).getBoundingClientRect().y;
      const y = clientY - press.clientY + scrolled;
      const rest = start.y - scrolled;
      // A tile that left the panel would make the page longer.
      const bounded = clamp(y, top - rest, bottom - start.height - rest);
      const under = board
        ? board.placeUnder(new DOMRect(start.x + x, rest + bounded, start.width, start.height))
        : this.#placeAt(clientX, clientY);
      tile.style.translate = `${x}px ${bounded}px`;
      if (under !== over) this.#markTarget(under);
      over = under;
    };
    const scroller = scrollAtEdges(surface, press, follow);
    return {
      move: scroller.move,
      end: (/** @type {PointerEvent} */ { type }) => {
        scroller.stop();
        this.#markTarget(undefined);
        const isDropped = type === "pointerup" && this.#held === tile;
        this.move(tile, isDropped && over ? over : placeOf(tile));
      },
    };
  }
}
