// The picture: loading the next ones early, and changing over without a blank frame.

import { prefersCalm } from "./page.js";

const SLIDE = { duration: 320, easing: "cubic-bezier(0.3, 0.4, 0.2, 1)" };
const DISSOLVE = { duration: 420, easing: "ease-out" };
/** How much the old picture grows as it fades. */
const ZOOM = new Map([["forward", 1.14]]);

/** @param {HTMLElement} picture */
function imageOf(picture) {
  return /** @type {HTMLImageElement} */ (picture.querySelector("img"));
}

/** @param {HTMLElement} picture */
function nameOf(picture) {
  return imageOf(picture).getAttribute("src") ?? "";
}

export class Stage {
  #frame;
  #shown;
  /** The picture that was last asked for, which may still be loading. */
  #wanted;
  /** @type {Map<string, HTMLElement>} */
  #ready = new Map();
  /** @type {Promise<boolean>} */
  #arrival;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#shown = this.#wanted = /** @type {HTMLElement} */ (frame.querySelector("picture"));
    this.#arrival = loaded(this.#shown);
  }

  /** A copy of what is on show, to come back to. */
  get picture() {
    return /** @type {HTMLElement} */ (document.importNode(this.#wanted, true));
  }

  /**
   * Change to a picture as soon as it has loaded, unless another is asked for by then.
   * @param {HTMLElement} markup A `<picture>` from any document.
   * @param {string} [action] What led to it, which chooses the transition.
   * @returns {Promise<boolean>} Whether it loaded.
   */
  show(markup, action = "") {
    if (nameOf(markup) !== nameOf(this.#wanted) || isBroken(this.#wanted)) {
      const leaving = this.#wanted;
      this.#wanted = this.#fetch(markup);
      this.#ready.set(nameOf(leaving), leaving);
      this.#arrival = this.#arrive(this.#wanted, action);
    }
    imageOf(this.#wanted).alt = imageOf(markup).alt;
    return this.#arrival;
  }

  /**
   * Load these pictures once the present one is in, and let go of any others.
   * @param {Iterable<HTMLElement>} pictures
   */
  async preload(pictures) {
    const wanted = this.#wanted;
    await this.#arrival;
    if (wanted !== this.#wanted) return;
    this.#ready = new Map([...pictures].map((markup) => [nameOf(markup), this.#fetch(markup)]));
    for (const picture of this.#ready.values()) loaded(picture);
  }

  /** @param {HTMLElement} markup */
  #fetch(markup) {
    const known = this.#ready.get(nameOf(markup));
    return known && !isBroken(known) ? known : document.importNode(markup, true);
  }

  /**
   * @param {HTMLElement} picture
   * @param {string} action
   */
  async #arrive(picture, action) {
    this.#frame.classList.add("loading");
    const isWhole = await loaded(picture);
    if (picture !== this.#wanted) return true;
    this.#frame.classList.remove("loading");
    if (picture !== this.#shown) this.#changeTo(picture, action);
    return isWhole;
  }

  /**
   * @param {HTMLElement} picture
   * @param {string} action
   */
  #changeTo(picture, action) {
    for (const animation of this.#frame.getAnimations({ subtree: true })) animation.cancel();
    this.#frame.querySelector(".leaving")?.remove();
    const old = this.#shown;
    this.#shown = picture;
    imageOf(old).removeAttribute("id");
    imageOf(picture).id = "view";
    old.className = "leaving";
    picture.className = "";
    old.before(picture);
    // By the time that its end is announced, the player may have turned back to the old picture.
    const finish = () => old !== this.#shown && old.remove();
    if (prefersCalm()) finish();
    else transition(imageOf(old), imageOf(picture), action).onfinish = finish;
  }
}

/**
 * @param {HTMLImageElement} from
 * @param {HTMLImageElement} to
 * @param {string} action
 */
function transition(from, to, action) {
  if (action === "left" || action === "right") {
    const side = action === "left" ? -100 : 100;
    to.animate({ translate: [`${side}%`, "0"] }, SLIDE);
    return from.animate({ translate: ["0", `${-side}%`] }, SLIDE);
  }
  return from.animate({ opacity: [1, 0], scale: [1, ZOOM.get(action) ?? 1] }, DISSOLVE);
}

/** @param {HTMLElement} picture */
async function loaded(picture) {
  try {
    await imageOf(picture).decode();
  } catch {
    // Decoding also gives up when a resize swaps the source, and that picture is not lost.
    picture.toggleAttribute("data-broken", !imageOf(picture).naturalWidth);
  }
  return !isBroken(picture);
}

/** @param {HTMLElement} picture */
function isBroken(picture) {
  return picture.hasAttribute("data-broken");
}
