// One dial: a drum that turns under a finger, a mouse wheel or the arrow keys.

import { prefersLessMotion } from "../room/page.js";
import { setName } from "../untranslated.js";
import { watchDrags } from "./drag.js";

// The template draws the drum at rest with the same figures.
const RADIUS = 50;
const RADIANS_PER_FACE = 0.96;

const FACES_PER_HEIGHT = 2; // how far a drag over the whole drum turns it
const LEAST_PIXELS_PER_FACE = 22;
const SCROLL_PIXELS_PER_FACE = 50;
const SETTLE_MS = 55; // the time in which two thirds of the remaining turn is made

/** @typedef {{id: string, token: string, name: string, language: string}} Face
 *   Only a name that is not translated has a language.
 */

export class Wheel {
  #faces;
  #onTurn;
  /** Where it is heading, in faces. It does not wrap, so that 9 turns on to 0. */
  #target;
  #drawn;
  #frame = 0;

  /**
   * @param {SVGElement} element
   * @param {Face[]} faces
   * @param {() => void} onTurn Called when the player brings another face to the front.
   */
  constructor(element, faces, onTurn) {
    this.element = element;
    this.#faces = faces;
    this.#onTurn = onTurn;
    this.#target = this.#drawn = Number(element.dataset.position);
    element.setAttribute("role", "spinbutton");
    element.setAttribute("tabindex", "0");
    this.#aim(this.#target);

    watchDrags(element, (press) => this.#drag(press));
    element.addEventListener("click", ({ clientY }) => {
      const { top, height } = this.#bounds();
      this.turn(clientY < top + height / 3 ? -1 : 1);
    });
    let scrolled = 0;
    const scroll = (/** @type {WheelEvent} */ event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      scrolled += event.deltaY;
      if (Math.abs(scrolled) < SCROLL_PIXELS_PER_FACE) return;
      this.turn(Math.sign(scrolled));
      scrolled = 0;
    };
    element.addEventListener("wheel", scroll, { passive: false });
  }

  get face() {
    return this.#faceAt(this.#target);
  }

  /** @param {number} faces How many, and which way. */
  turn(faces) {
    this.#aim(this.#target + faces);
    this.#settle();
    this.#onTurn();
  }

  /**
   * Turn to a face by the shorter way.
   * @param {Face} face
   */
  show(face) {
    const count = this.#faces.length;
    const ahead = this.#faces.indexOf(face) - this.#target;
    this.#aim(this.#target + ahead - count * Math.round(ahead / count));
    this.#settle();
  }

  /** @param {number} position */
  #faceAt(position) {
    return /** @type {Face} */ (this.#faces.at(position % this.#faces.length));
  }

  #bounds() {
    return /** @type {Element} */ (this.element.querySelector(".drum")).getBoundingClientRect();
  }

  /** @param {number} target */
  #aim(target) {
    this.#target = target;
    this.element.setAttribute("aria-valuenow", String(this.#faces.indexOf(this.face)));
    this.element.setAttribute("aria-valuetext", this.face.name);
    if (this.face.language) this.element.setAttribute("lang", this.face.language);
    else this.element.removeAttribute("lang");
    setName(this.element, this.element.dataset.name ?? "");
  }

  /** @param {PointerEvent} press */
  #drag(press) {
    cancelAnimationFrame(this.#frame);
    const start = this.#drawn;
    const perFace = Math.max(this.#bounds().height / FACES_PER_HEIGHT, LEAST_PIXELS_PER_FACE);
    return {
      move: (/** @type {PointerEvent} */ { clientY }) => {
        this.#draw(start + (press.clientY - clientY) / perFace);
        if (Math.round(this.#drawn) === this.#target) return;
        this.#aim(Math.round(this.#drawn));
        this.#onTurn();
      },
      end: () => this.#settle(),
    };
  }

  #settle() {
    cancelAnimationFrame(this.#frame);
    const began = performance.now();
    const distance = prefersLessMotion() ? 0 : this.#drawn - this.#target;
    const drawFrame = () => {
      const left = distance * Math.exp((began - performance.now()) / SETTLE_MS);
      const isThere = Math.abs(left) < 0.005;
      this.#draw(this.#target + (isThere ? 0 : left));
      if (!isThere) this.#frame = requestAnimationFrame(drawFrame);
    };
    drawFrame();
  }

  /** @param {number} position In faces, with any fraction. */
  #draw(position) {
    this.#drawn = position;
    for (const [index, slot] of this.element.querySelectorAll("use").entries()) {
      const shown = Math.round(position) + index - 1;
      const angle = (shown - position) * RADIANS_PER_FACE;
      const transform = `translate(0 ${RADIUS * Math.sin(angle)}) scale(1 ${Math.cos(angle)})`;
      slot.setAttribute("href", `#${this.#faceAt(shown).id}`);
      slot.setAttribute("transform", transform);
    }
  }
}
