// Lays a 360° photo over the still that was cut from it. The rules know only the views, so as the
// player looks round, this makes the turns that bring them to the view that they look at.

import { loadFilesOf } from "../../template-files.js";
import { findElement, frame, room, targetOf } from "../page.js";
import { offerTilt, watchDrags, watchKeys } from "./controls.js";
import { cameraOf, isSameCamera, turnBetween } from "./geometry.js";
import { loadPicture } from "./load-picture.js";
import { Overlay } from "./overlay.js";
import { hasWebGl, Viewer } from "./viewer.js";

/** @import { ActionQueue } from "../actions.js" */
/** @import { Camera, Still } from "./geometry.js" */
/** @import { Coverage } from "./viewer.js" */
/**
 * @typedef {object} Settings Those that app/room/spheres.py writes.
 * @property {Coverage} coverage
 * @property {Still} still
 * @property {{angle: number, turns: string[]}[]} views The player's own is the first.
 */

const FACING_MS = 350;
/** Another view must be nearer by this many degrees, or a shaky hand would turn to and fro. */
const HYSTERESIS = 6;

/** @type {Promise<SphereView | undefined> | undefined} */
let opening;

/**
 * Call after every change of page. Nothing waits for it, and if it fails the stills remain.
 * @param {ActionQueue} actions
 */
export function followPage(actions) {
  opening ??= open(actions).catch(() => {
    opening = undefined;
    return undefined;
  });
  opening.then((sphere) => sphere?.update());
}

/** @param {ActionQueue} actions */
async function open(actions) {
  await /** @type {HTMLImageElement} */ (findElement("#view")).decode().catch(() => {});
  if (!hasWebGl()) return undefined;
  const template = /** @type {HTMLTemplateElement} */ (findElement("#sphere-viewer"));
  await loadFilesOf(template);
  const element = document.importNode(findElement(".sphere", template.content), true);
  template.after(element);
  return new SphereView(element, actions);
}

export class SphereView {
  #element;
  #actions;
  #overlay;
  #isTilting;
  /** @type {Viewer | undefined} It is kept, hidden, through a close-up. */
  #viewer;
  /** The addresses of the sphere that is loaded or loading, as the page lists them. */
  #pictures = "";
  /** Whether the viewer has only the first, small copy so far. */
  #isCoarse = false;
  /** @type {Settings | undefined} Those of the page, while it has a sphere. */
  #settings;
  /** The view that the camera was last put in step with. */
  #scene = "";
  /** Whether the player steers the camera. Otherwise it is on its way to their view. */
  #isSteered = false;
  /** @type {(() => void) | undefined} What comes after the turns that are being made from here. */
  #afterTurns;

  /**
   * @param {HTMLElement} element
   * @param {ActionQueue} actions
   */
  constructor(element, actions) {
    this.#element = element;
    this.#actions = actions;
    this.#overlay = new Overlay(element);
    this.#isTilting = offerTilt(this);
    watchKeys(this);
    watchDrags(this);
    element.addEventListener("click", (event) => this.#takeMark(targetOf(event, "[data-route]")));
    element.addEventListener("webglcontextlost", () => this.#drop(), true);
    frame.addEventListener("focusin", (event) => {
      frame.scrollTo(0, 0);
      if (targetOf(event, ".hotspots :focus-visible")) this.#face(FACING_MS);
    });
    new ResizeObserver(() => this.camera && this.#viewer?.resize()).observe(frame);
    new MutationObserver(() => this.#carryOn()).observe(room, { attributeFilter: ["data-busy"] });
  }

  /** Undefined unless the sphere is on show. */
  get camera() {
    return frame.matches(".in-sphere") ? this.#viewer?.camera : undefined;
  }

  /**
   * @param {Camera} camera
   * @param {number} milliseconds
   */
  look(camera, milliseconds) {
    this.#steer();
    this.#viewer?.look(camera, milliseconds);
  }

  /** @param {MouseEvent | TouchEvent} start */
  dragFrom(start) {
    if (!this.camera) return;
    this.#steer();
    this.#viewer?.dragFrom(start);
  }

  update() {
    const template = document.getElementById("sphere");
    if (!(template instanceof HTMLTemplateElement)) {
      this.#settings = undefined;
      return this.#show(false);
    }
    const { pictures = "", settings = "" } = template.dataset;
    this.#settings = JSON.parse(settings);
    if (pictures !== this.#pictures) return this.#load(pictures);
    if (!this.#viewer) return;

    const wasShown = Boolean(this.camera);
    this.#overlay.takePlanes(template);
    this.#show(true);
    if (!wasShown) this.#viewer.resize();
    const hasMoved = this.#scene !== room.dataset.scene;
    this.#scene = room.dataset.scene ?? "";
    if (hasMoved && !(wasShown && this.#afterTurns)) this.#face(wasShown ? FACING_MS : 0);
    this.#place(this.#viewer.camera);
  }

  /** @param {string} pictures */
  async #load(pictures) {
    this.#drop();
    this.#pictures = pictures;
    const [first, sharp] = JSON.parse(pictures);
    try {
      const picture = await loadPicture(first);
      if (pictures !== this.#pictures || this.#viewer) return picture.close();
      if (!this.#settings) return this.#drop();
      const { coverage, still, views } = this.#settings;
      const camera = cameraOf(still, views[0].angle);
      const viewer = new Viewer(this.#element, picture, coverage, camera, (it) => this.#drawn(it));
      this.#viewer = viewer;
      this.#isCoarse = Boolean(sharp);
      this.#scene = "";
      this.update();
      if (!sharp) return;
      const detailed = await loadPicture(sharp);
      if (viewer !== this.#viewer) return detailed.close();
      this.#isCoarse = false;
      viewer.replacePicture(detailed);
    } catch {
      // The stills remain, and the next turn tries again.
      if (pictures === this.#pictures) this.#drop();
    }
  }

  #drop() {
    this.#show(false);
    this.#viewer?.destroy();
    this.#viewer = undefined;
    this.#pictures = "";
  }

  /** @param {boolean} isShown */
  #show(isShown) {
    if (!isShown && this.camera) this.#overlay.clear();
    frame.classList.toggle("in-sphere", isShown);
    frame.toggleAttribute("data-handles-clicks", isShown);
  }

  #steer() {
    this.#isSteered = true;
    this.#element.classList.add("was-steered");
  }

  /**
   * Point the camera at the player's view.
   * @param {number} milliseconds
   */
  #face(milliseconds) {
    if (!this.#settings || !this.camera) return;
    this.#isSteered = false;
    const camera = cameraOf(this.#settings.still, this.#settings.views[0].angle);
    // The next tilt would stop the camera on its way.
    this.#viewer?.look(camera, this.#isTilting() ? 0 : milliseconds);
  }

  /** @param {Camera} camera */
  #drawn(camera) {
    if (!this.camera) return;
    this.#place(camera);
    this.#turnToCamera();
  }

  /** @param {Camera} camera */
  #place(camera) {
    if (!this.#settings) return;
    const { still, views } = this.#settings;
    this.#overlay.place(camera, still, views[0].angle);
    const showsStill = this.#isCoarse && isSameCamera(camera, cameraOf(still, views[0].angle));
    this.#element.classList.toggle("shows-still", showsStill);
  }

  #turnToCamera() {
    const { camera } = this;
    if (!camera || !this.#settings || !this.#isSteered || room.hasAttribute("data-busy")) return;
    const distance = (/** @type {Settings["views"][0]} */ { angle, turns }) =>
      Math.abs(turnBetween(angle, camera.yaw)) + (turns.length ? HYSTERESIS : 0);
    const { turns } = this.#settings.views.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (!turns.length) return;
    const from = this.#scene;
    // Turns that failed are not tried again until the camera moves.
    this.#makeMoves(turns, () => this.#scene !== from && this.#turnToCamera());
  }

  /** @param {HTMLElement | null} mark A way out, or a hotspot of another view. */
  #takeMark(mark) {
    if (!mark || room.hasAttribute("data-busy")) return;
    const { route = "", label = "", presses } = mark.dataset;
    this.#isSteered = false;
    this.#makeMoves(route.split(" "), () => {
      this.#face(FACING_MS);
      const hotspot = frame.querySelector(`.hotspots [data-label="${CSS.escape(label)}"]`);
      if (presses !== undefined && hotspot instanceof HTMLElement) hotspot.click();
    });
  }

  /**
   * @param {string[]} moves
   * @param {() => void} then
   */
  #makeMoves(moves, then) {
    this.#afterTurns = then;
    for (const move of moves) this.#actions.move(move);
  }

  #carryOn() {
    if (room.hasAttribute("data-busy")) return;
    const then = this.#afterTurns ?? (() => this.#turnToCamera());
    this.#afterTurns = undefined;
    then();
  }
}
