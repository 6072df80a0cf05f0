// One sphere in Pannellum, which draws it and takes drags, pinches and the wheel.

import { findElement, prefersLessMotion } from "../page.js";
import { poseForPannellum, turnBetween } from "./geometry.js";

/** @import { Camera } from "./geometry.js" */
/**
 * @typedef {object} Coverage In degrees: the photo's edges, and how its camera leaned.
 * @property {number} top
 * @property {number} bottom
 * @property {number} pitch
 * @property {number} roll
 */

const NARROWEST_HFOV = 35;
const WIDEST_HFOV = 110;
const TOUCH_EVENTS = ["touchmove", "touchend", "touchcancel"];

export function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

export class Viewer {
  /** @type {any} Pannellum has no types. */
  #pannellum;
  #element = document.createElement("div");
  #surface;
  #pose;

  /**
   * Throws if the picture cannot be drawn.
   * @param {HTMLElement} parent
   * @param {ImageBitmap} picture
   * @param {Coverage} coverage
   * @param {Camera} camera
   * @param {(camera: Camera) => void} onDraw
   */
  constructor(parent, picture, { top, bottom, pitch, roll }, camera, onDraw) {
    const isBand = top - bottom < 179;
    this.#pose = poseForPannellum(pitch, roll);
    parent.prepend(this.#element);
    const viewer = Reflect.get(window, "pannellum").viewer(this.#element, {
      ...camera,
      yaw: camera.yaw + this.#pose.yaw,
      panorama: picture,
      dynamic: true,
      autoLoad: true,
      vaov: top - bottom,
      vOffset: (top + bottom) / 2,
      ...(isBand && { minPitch: bottom, maxPitch: top }),
      horizonPitch: this.#pose.pitch,
      horizonRoll: this.#pose.roll,
      minHfov: Math.min(NARROWEST_HFOV, camera.hfov),
      maxHfov: isBand ? camera.hfov : WIDEST_HFOV,
      friction: prefersLessMotion() ? 1 : 0.15,
      disableKeyboardCtrl: true,
      doubleClickZoom: false,
      animationTimingFunction: (/** @type {number} */ time) => 1 - (1 - time) ** 2,
    });
    this.#pannellum = viewer;
    // Only a "dynamic" picture may be a bitmap, but it would be uploaded again for each frame.
    viewer.getConfig().dynamic = false;
    viewer.setUpdate(false);
    picture.close();
    if (!viewer.isLoaded()) {
      this.destroy();
      throw new Error("The sphere cannot be drawn.");
    }

    // The page has its own controls, in its own language.
    this.#surface = findElement(".pnlm-dragfix", this.#element);
    this.#surface.parentElement?.replaceChildren(this.#surface);
    this.#element.removeAttribute("tabindex");

    // Pannellum has no event for a frame, and what lies over it must move in the very same one.
    const renderer = viewer.getRenderer();
    const render = renderer.render;
    renderer.render = (/** @type {unknown[]} */ ...values) => {
      render.apply(renderer, values);
      onDraw(this.camera);
    };
  }

  /** @returns {Camera} */
  get camera() {
    const { yaw, pitch, hfov } = this.#pannellum.getConfig();
    return { yaw: yaw - this.#pose.yaw, pitch, hfov };
  }

  /**
   * @param {Camera} camera
   * @param {number} milliseconds
   */
  look({ yaw, pitch, hfov }, milliseconds) {
    const viewer = this.#pannellum;
    viewer.stopMovement();
    // Pannellum takes the shorter way round only between angles in its own range.
    viewer.getConfig().yaw = turnBetween(0, viewer.getConfig().yaw);
    const to = turnBetween(0, yaw + this.#pose.yaw);
    viewer.lookAt(pitch, to, hfov, prefersLessMotion() ? 0 : milliseconds);
  }

  /**
   * Pannellum changes its picture only by starting again, which would end a drag.
   * Throws if the picture cannot be drawn.
   * @param {ImageBitmap} picture
   */
  replacePicture(picture) {
    const gl = this.#pannellum.getRenderer().getCanvas().getContext("webgl");
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, picture);
    picture.close();
    if (gl.getError()) throw new Error("The sphere cannot be drawn.");
    this.#pannellum.setUpdate(false); // which draws one frame
  }

  resize() {
    this.#pannellum.resize();
  }

  /**
   * Take over a drag that begins on something that lies over the sphere.
   * @param {MouseEvent | TouchEvent} start
   */
  dragFrom(start) {
    if (start.target === this.#surface) return;
    if (start instanceof MouseEvent) {
      const { clientX, clientY } = start;
      this.#surface.dispatchEvent(new MouseEvent("mousedown", { clientX, clientY }));
      return;
    }
    const drag = new AbortController();
    /** @param {Event} event */
    const passOn = (event) => {
      const { touches } = /** @type {TouchEvent} */ (event);
      const type = touches.length ? event.type : "touchend";
      this.#surface.dispatchEvent(Object.assign(new Event(type), { targetTouches: touches }));
      if (!touches.length) drag.abort();
    };
    // A touch keeps its target, even after a turn has taken that out of the page.
    for (const type of TOUCH_EVENTS) {
      start.target?.addEventListener(type, passOn, { signal: drag.signal, passive: true });
    }
    passOn(start);
  }

  destroy() {
    this.#pannellum.destroy();
    this.#element.remove();
  }
}
