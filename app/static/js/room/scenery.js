// The picture and its layers: loading the next ones early, and changing with no blank frame.

import { findElement, frame, prefersLessMotion } from "./page.js";

const SLIDE = { duration: 320, easing: "cubic-bezier(0.3, 0.4, 0.2, 1)" };
const DISSOLVE = { duration: 420, easing: "ease-out" };
const LAYER_DISSOLVE = { duration: 160, easing: "ease-out" };

/** Where the new picture slides in from, across and down, in percent. */
const SLIDES = new Map([
  ["left", [-100, 0]],
  ["right", [100, 0]],
  ["up", [0, -100]],
  ["down", [0, 100]],
]);
/** How much the old picture grows as it fades. */
const FORWARD_ZOOM = 1.14;
/** How long a reply is held back for the layers that go with it. */
const LAYER_WAIT_MS = 2000;

/** @type {((from: HTMLElement, to: HTMLElement, move: string) => void) | undefined} */
let turnPage;

/** @param {typeof turnPage} turn Shows the change from one page of a book to another. */
export function turnPagesWith(turn) {
  turnPage = turn;
}

/** @param {HTMLElement} scenery */
function baseImageOf(scenery) {
  return /** @type {HTMLImageElement} */ (scenery.querySelector("img"));
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function haveSameBase(one, other) {
  return baseImageOf(one).getAttribute("src") === baseImageOf(other).getAttribute("src");
}

/**
 * Two sceneries that look the same have the same key.
 * @param {HTMLElement} scenery
 */
function keyOf(scenery, selector = "img, foreignObject, [data-moves]:not(.lettering)") {
  const pieces = [...scenery.querySelectorAll(selector)];
  const names = ["src", "x", "y", "width", "height", "data-position"];
  return pieces.flatMap((piece) => names.map((name) => piece.getAttribute(name))).join(" ");
}

/**
 * Layers that move need no dissolve, since motion.js takes them from one position to the next.
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function differInMotionOnly(one, other) {
  const fixed = "img, .layer:not([data-moves]) > foreignObject, .afterimage";
  return keyOf(one, fixed) === keyOf(other, fixed);
}

/**
 * Draw a copy of a control into the picture on show, so that the two fade away together.
 * @param {Element} control It fills the frame.
 */
export function leaveAfterimage(control) {
  const afterimage = Object.assign(document.createElement("div"), { className: "afterimage" });
  afterimage.inert = true;
  afterimage.setAttribute("aria-hidden", "true");
  afterimage.append(control.cloneNode(true));
  findElement(".scenery", frame).append(afterimage);
}

/** @param {HTMLElement} scenery */
function removeAfterimage(scenery) {
  scenery.querySelector(".afterimage")?.remove();
}

/**
 * Lettering has nothing to load, and a preview lacks it, so it is no part of a scenery's key.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
function copyLettering(from, to) {
  const copies = [...from.querySelectorAll(".lettering")].map((it) => it.cloneNode(true));
  for (const old of to.querySelectorAll(".lettering")) old.remove();
  to.append(...copies);
}

export class SceneryView {
  #shown = findElement(".scenery", frame);
  /** The scenery that was last asked for, which may still be loading. */
  #wanted = this.#shown;
  /** @type {Map<string, HTMLElement>} */
  #preloaded = new Map();
  #arrival = this.#changeWhenLoaded(this.#shown, "");

  /** A copy of what is on show, to come back to. */
  copy() {
    return document.importNode(this.#wanted, true);
  }

  /**
   * Change to a scenery as soon as it has loaded, unless another is asked for by then.
   * @param {HTMLElement} markup A `.scenery` from any document.
   * @param {string} [move] What led to it, which chooses the transition.
   * @returns {Promise<boolean>} Whether it loaded.
   */
  show(markup, move = "") {
    if (keyOf(markup) !== keyOf(this.#wanted) || isBroken(this.#wanted)) {
      const leaving = this.#wanted;
      this.#wanted = this.#elementFor(markup);
      this.#preloaded.set(keyOf(leaving), leaving);
      this.#arrival = this.#changeWhenLoaded(this.#wanted, move);
    }
    removeAfterimage(this.#wanted);
    copyLettering(markup, this.#wanted);
    const { alt, lang, dir } = baseImageOf(markup);
    const image = Object.assign(baseImageOf(this.#wanted), { alt });
    if (lang) Object.assign(image, { lang, dir });
    else for (const name of ["lang", "dir"]) image.removeAttribute(name);
    return this.#arrival;
  }

  /**
   * Load a scenery that differs from the present one only in its layers. It resolves when that can
   * be shown at once, or has taken too long.
   * @param {HTMLElement | null} markup
   */
  async loadLayers(markup) {
    const wanted = this.#wanted;
    if (!markup || !haveSameBase(markup, wanted) || keyOf(markup) === keyOf(wanted)) return;
    const scenery = this.#elementFor(markup);
    this.#preloaded.set(keyOf(scenery), scenery);
    await Promise.race([load(scenery), new Promise((done) => setTimeout(done, LAYER_WAIT_MS))]);
  }

  /**
   * Load these once the present one is in, and let go of any others.
   * @param {Iterable<HTMLElement>} sceneries
   */
  async preload(sceneries) {
    const wanted = this.#wanted;
    await this.#arrival;
    if (wanted !== this.#wanted) return;
    this.#preloaded = new Map([...sceneries].map((each) => [keyOf(each), this.#elementFor(each)]));
    for (const scenery of this.#preloaded.values()) load(scenery);
  }

  /** @param {HTMLElement} markup */
  #elementFor(markup) {
    const known = this.#preloaded.get(keyOf(markup));
    return known && !isBroken(known) ? known : document.importNode(markup, true);
  }

  /**
   * @param {HTMLElement} scenery
   * @param {string} move
   */
  async #changeWhenLoaded(scenery, move) {
    frame.classList.add("loading");
    frame.classList.toggle("behind", !haveSameBase(scenery, this.#shown));
    const isWhole = await load(scenery);
    if (scenery !== this.#wanted) return true;
    frame.classList.remove("loading", "behind");
    if (scenery !== this.#shown) this.#changeTo(scenery, move);
    startAnimations(scenery);
    return isWhole;
  }

  /**
   * @param {HTMLElement} scenery
   * @param {string} move
   */
  #changeTo(scenery, move) {
    const old = this.#shown;
    for (const each of frame.querySelectorAll(".scenery")) {
      for (const animation of each.getAnimations()) animation.cancel();
      if (each !== old) each.remove();
    }
    this.#shown = scenery;
    baseImageOf(old).removeAttribute("id");
    baseImageOf(scenery).id = "view";
    old.classList.add("leaving");
    scenery.classList.remove("leaving");
    old.before(scenery);
    // By the time that its end is announced, the player may have turned back to the old picture.
    const finish = () => old !== this.#shown && old.remove();
    const turnsPage = turnPage && SLIDES.has(move) && old.dataset.book && scenery.dataset.book;
    if (turnsPage && !prefersLessMotion()) turnPage?.(old, scenery, move);
    if (turnsPage || prefersLessMotion() || differInMotionOnly(old, scenery)) finish();
    else transition(old, scenery, move).onfinish = finish;
  }
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 * @param {string} move
 */
function transition(from, to, move) {
  const slide = SLIDES.get(move);
  if (slide) {
    const [x, y] = slide;
    to.animate({ translate: [`${x}% ${y}%`, "0 0"] }, SLIDE);
    return from.animate({ translate: ["0 0", `${-x}% ${-y}%`] }, SLIDE);
  }
  const fade = { opacity: [1, 0], scale: [1, move === "forward" ? FORWARD_ZOOM : 1] };
  return from.animate(fade, !move && haveSameBase(from, to) ? LAYER_DISSOLVE : DISSOLVE);
}

/**
 * Animations are large, so they are fetched once the picture is in, and nothing waits for them.
 * @param {HTMLElement} scenery
 */
function startAnimations(scenery) {
  for (const still of scenery.querySelectorAll("[data-first-frame]")) {
    still.parentElement?.querySelector("img")?.classList.add("animated");
    still.remove();
  }
}

/** @param {HTMLElement} scenery */
async function load(scenery) {
  const decode = (/** @type {HTMLImageElement} */ image) =>
    image.decode().catch(() => {
      // Decoding also gives up when a resize swaps the source, and that picture is not lost.
      if (image.complete && !image.naturalWidth) scenery.setAttribute("data-broken", "");
    });
  const images = [...scenery.querySelectorAll("img")];
  // A lazy picture that is not yet in the page would never load.
  for (const image of images) image.loading = "eager";
  await Promise.all(images.filter((image) => !image.matches(".animated")).map(decode));
  return !isBroken(scenery);
}

/** @param {HTMLElement} scenery */
function isBroken(scenery) {
  return scenery.hasAttribute("data-broken");
}
