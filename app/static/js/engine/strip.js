/** Strips: pictures that hold equal frames side by side. */

import { _ } from "../language.js";

/**
 * @typedef {import("./playfield.js").Playfield} Playfield
 * @typedef {import("./sprite.js").Step} Step
 * @typedef {{rotation?: number, scale?: number, alpha?: number, flip?: boolean}} Look  Radians, clockwise.
 */

/** Browsers fail on canvases much larger than this, so a bigger frame is stretched as it is drawn. */
const MAX_CELL_PIXELS = 4096;

/**
 * Load a picture, or reject with a message that names its file.
 * @param {string | URL} url
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(url) {
  const name = String(url).split("/").pop() ?? "";
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error(_("The picture %(name)s could not be loaded.", { name })));
    image.src = String(url);
  });
}

/**
 * The context of a new canvas that is not in the page.
 * @param {number} width
 * @param {number} height
 */
export function blankContext(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  return context;
}

export class Strip {
  #image;
  #scale = 0;
  /** @type {HTMLCanvasElement[]} */
  #cells = [];

  /**
   * @param {HTMLImageElement | HTMLCanvasElement | ImageBitmap} image
   * @param {{frames?: number, density?: number, sequences?: Record<string, Step[]>, crisp?: boolean}} options
   *   `density` is the picture's pixels to a field unit. A `crisp` picture is enlarged without blur.
   */
  constructor(image, { frames = 1, density = 1, sequences = {}, crisp = false } = {}) {
    this.#image = image;
    this.crisp = crisp;
    this.frames = frames;
    this.density = density;
    this.sequences = sequences;
    this.width = Math.ceil(image.width / frames) / density;
    this.height = image.height / density;
  }

  /**
   * Show the same frames from a picture of another density.
   * @param {HTMLImageElement | HTMLCanvasElement | ImageBitmap} image
   */
  replaceImage(image) {
    this.#image = image;
    this.#cells = [];
    this.density = image.height / this.height;
  }

  /**
   * A frame's width and height in whole pixels, at `scale` pixels to a unit.
   * @param {number} scale
   */
  pixelSize(scale) {
    return [this.width, this.height].map((size) => Math.max(1, Math.round(size * scale)));
  }

  /**
   * One frame on a canvas of its own, at `scale` pixels to a unit. It is cut out before it is
   * scaled, so that its neighbours cannot bleed in, and kept until the scale changes.
   * @param {number} frame
   */
  cell(frame, scale = this.density) {
    if (scale !== this.#scale) {
      this.#scale = scale;
      this.#cells = [];
    }
    if (!this.#cells[frame]) {
      const scaled = blankContext(
        Math.min(this.width * scale, MAX_CELL_PIXELS),
        Math.min(this.height * scale, MAX_CELL_PIXELS),
      );
      scaled.imageSmoothingEnabled = !(this.crisp && scale > this.density);
      scaled.drawImage(this.#cut(frame), 0, 0, scaled.canvas.width, scaled.canvas.height);
      this.#cells[frame] = scaled.canvas;
    }
    return this.#cells[frame];
  }

  /** @param {number} frame */
  #cut(frame) {
    const { width, height } = this.#image;
    // Rounding each edge, and not the frame's width, keeps an uneven strip from drifting.
    const left = Math.round((frame * width) / this.frames);
    const span = Math.round(((frame + 1) * width) / this.frames) - left;
    const context = blankContext(this.width * this.density, height);
    context.drawImage(this.#image, left, 0, span, height, 0, 0, span, height);
    return context.canvas;
  }

  /**
   * Draw a frame with its centre at (x, y).
   * @param {Playfield} field
   * @param {number} frame
   * @param {number} x
   * @param {number} y
   * @param {Look} look
   */
  draw(field, frame, x, y, { rotation = 0, scale = 1, alpha = 1, flip = false } = {}) {
    const { context } = field;
    const cell = this.cell(frame, field.scale);
    const opacity = context.globalAlpha;
    context.globalAlpha = opacity * Math.max(0, Math.min(1, alpha));
    if (rotation || flip || scale !== 1) {
      context.save();
      context.translate(x, y);
      context.rotate(rotation);
      context.scale(flip ? -scale : scale, scale);
      context.drawImage(cell, -this.width / 2, -this.height / 2, this.width, this.height);
      context.restore();
    } else {
      // On whole pixels a frame is copied rather than resampled: sharper, and much quicker.
      const pixel = 1 / field.scale;
      const [width, height] = this.pixelSize(field.scale);
      const left = Math.round(x / pixel - width / 2) * pixel;
      const top = Math.round(y / pixel - height / 2) * pixel;
      context.drawImage(cell, left, top, width * pixel, height * pixel);
    }
    context.globalAlpha = opacity;
  }
}
