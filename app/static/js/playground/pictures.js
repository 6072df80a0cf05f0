/** The pictures that a spec can name: the built-in ones, and the visitor's own. */

import { SHEET_DENSITY, SHEETS_URL } from "../engine/sheets.js";
import { loadImage } from "../engine/strip.js";

/**
 * @typedef {import("../engine/sheets.js").Sheet} Sheet
 * @typedef {object} Picture
 * @property {string} name
 * @property {HTMLImageElement | ImageBitmap} image
 * @property {number} density
 * @property {Sheet} [sheet]  Its entry in the catalogue, if it is built in.
 * @property {boolean} [isJpeg]  Then only a key colour can make any of it transparent.
 * @property {boolean} [crisp]  It may be pixel art, so its pixels stay square when it is enlarged.
 */

const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 50;
/** Anything else after a dot, as in `walk.v2`, is part of the name. */
const PICTURE_ENDING = /\.(a?png|avif|bmp|gif|heic|ico|jfif|jpe?g?|svg|tiff?|webp|xbm)$/;

/**
 * A file's name without its folder, in one spelling. Commas go, since a spec cannot hold them.
 * @param {string} path
 */
export function fileName(path) {
  const name = path.trim().split(/[/\\]/).pop() ?? "";
  return name.replaceAll("%20", " ").replaceAll(",", "").normalize().toLowerCase();
}

/**
 * What is left of a path without folder, case or ending: `images/Clouds.JPG` is `clouds`.
 * @param {string} path
 */
export function baseName(path) {
  return fileName(path).replace(PICTURE_ENDING, "");
}

/**
 * A spec that shows a built-in picture's sequence in place.
 * @param {string} name
 * @param {Sheet} sheet
 */
export function specFor(name, { frames, sequences }, sequence = Object.keys(sequences)[0]) {
  if (!sequence) return `${name}, ${frames}`;
  const [order, ticks] = sequences[sequence];
  // The games run at twice the playground's usual rate.
  const steps = order.split("-").map((frame) => `${frame},${Math.ceil(ticks / 2)},0,0`);
  return [name, frames, ...steps].join(", ");
}

export class Pictures {
  /** @type {Map<string, Picture>} */
  #own = new Map();
  /** @type {Map<string, Picture>} */
  #loaded = new Map();

  /** @param {Record<string, Sheet>} catalogue */
  constructor(catalogue) {
    this.builtIn = new Map(Object.entries(catalogue));
  }

  get ownNames() {
    return [...this.#own.values()].map((picture) => picture.name);
  }

  /** The names of the built-in pictures that have named sequences. */
  get builtInStrips() {
    const strips = [...this.builtIn].filter(([, sheet]) => Object.keys(sheet.sequences).length);
    return strips.map(([name]) => name).sort();
  }

  get builtInStills() {
    const strips = this.builtInStrips;
    return [...this.builtIn.keys()].filter((name) => !strips.includes(name)).sort();
  }

  /**
   * Take a file from disk, or reject with a message that names it. It never leaves the browser.
   * @param {File} file
   */
  async add(file) {
    const { name } = file;
    if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`${name} is over ${MAX_MEGABYTES} MB.`);
    const image = await createImageBitmap(file).catch(() => {
      throw new Error(`${name} could not be read as a PNG, GIF, JPEG or WebP picture.`);
    });
    if (image.width * image.height > MAX_MEGAPIXELS * 1e6) {
      image.close();
      throw new Error(`${name} is over ${MAX_MEGAPIXELS} megapixels.`);
    }
    const isJpeg = file.type === "image/jpeg";
    this.remove(name);
    this.#own.set(fileName(name), { name, image, density: 1, isJpeg, crisp: !isJpeg });
  }

  /** @param {string} name */
  remove(name) {
    this.#own.delete(fileName(name));
  }

  /**
   * The picture that a path means, if there is one. The visitor's own come first.
   * @param {string} path
   * @returns {Promise<Picture | undefined>}
   */
  async find(path) {
    const name = baseName(path);
    const own =
      this.#own.get(fileName(path)) ??
      [...this.#own.values()].findLast((picture) => baseName(picture.name) === name);
    const sheet = this.builtIn.get(name);
    if (own || !sheet) return own;
    if (!this.#loaded.has(name)) {
      const image = await loadImage(new URL(sheet.file, SHEETS_URL));
      this.#loaded.set(name, { name, image, density: SHEET_DENSITY, sheet });
    }
    return this.#loaded.get(name);
  }
}
