// Loads a page's set of pictures. One small file holds a rough preview of them all, which is
// enough to play with. Each strip then gets its real picture, while the player reads or plays.

import { loadJson, SHEET_DENSITY, SHEETS_URL, stripOf } from "./sheets.js";
import { blankContext, loadImage } from "./strip.js";

/** @import { Playfield } from "./playfield.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Strip } from "./strip.js" */
/**
 * @typedef {{left: number, top: number, density: number, frameStep: number}} Preview
 * @typedef {Sheet & {width: number, height: number, preview: Preview}} SetEntry Sizes are in units.
 * @typedef {{strip: Strip, file: string}} Wanted
 */

/** A browser has six connections to a server, and tickets and scores must not wait for one. */
const FETCHES_AT_ONCE = 3;
const RETRY_SECONDS = [1, 5, 20, 60];
/** Stretching a picture by less than this does not show. */
const UNNOTICED_STRETCH = 1.05;

/**
 * Resolves as soon as every strip can be drawn. The canvas's `data-art` is "preview" until the
 * real pictures are in, and then "complete".
 * @param {string} set One of those in art/sprites/sets.py.
 * @param {Playfield} field
 * @param {(share: number) => void} [onProgress] Is told how much has arrived, from 0 to 1.
 * @returns {Promise<Record<string, Strip>>}
 */
export async function loadArt(set, field, onProgress = () => {}) {
  // The scripts, which are here already, count as the first of three parts.
  let arrived = 0;
  const advance = () => onProgress(++arrived / 3);
  advance();
  /** @type {[Record<string, SetEntry>, HTMLImageElement]} */
  const [entries, previews] = await Promise.all([
    loadJson(`sets/${set}.json`).finally(advance),
    loadImage(new URL(`sets/${set}.webp`, SHEETS_URL)).finally(advance),
  ]);

  const wanted = Object.entries(entries).map(([name, entry]) => {
    const strip = stripOf(entry, previewOf(entry, previews), entry.preview.density);
    return { name, strip, file: entry.file };
  });
  field.canvas.dataset.art = "preview";
  keepSharp(wanted, field);
  return Object.fromEntries(wanted.map(({ name, strip }) => [name, strip]));
}

/**
 * A strip's picture in which each frame is the last one before it that the preview has.
 * @param {SetEntry} entry
 * @param {HTMLImageElement} previews
 */
function previewOf(entry, previews) {
  const { left, top, density, frameStep } = entry.preview;
  const width = entry.width * density;
  const height = entry.height * density;
  const context = blankContext(width * entry.frames, height);
  for (let frame = 0; frame < entry.frames; frame++) {
    const from = left + Math.floor(frame / frameStep) * width;
    context.drawImage(previews, from, top, width, height, frame * width, 0, width, height);
  }
  return context.canvas;
}

/**
 * Fetch the pictures at the density that the field is shown at, and again if it outgrows them.
 * @param {Wanted[]} wanted
 * @param {Playfield} field
 */
async function keepSharp(wanted, field) {
  const isDense = () => field.scale > UNNOTICED_STRETCH;
  if (!isDense()) {
    await sharpen(wanted, field, 1);
    while (!isDense()) await field.resized();
  }
  await sharpen(wanted, field, SHEET_DENSITY);
}

/**
 * A picture that cannot be fetched is tried again later, and its strip keeps what it has.
 * @param {Wanted[]} wanted
 * @param {Playfield} field
 * @param {number} density
 */
async function sharpen(wanted, field, density) {
  const folder = new URL(density === 1 ? "1x/" : "./", SHEETS_URL);
  let missing = await replaceImages(wanted, folder, field);
  for (const seconds of RETRY_SECONDS) {
    if (missing.length === 0) break;
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    missing = await replaceImages(missing, folder, field);
  }
  if (missing.length === 0) field.canvas.dataset.art = "complete";
}

/**
 * @param {Wanted[]} wanted
 * @param {URL} folder
 * @param {Playfield} field
 * @returns {Promise<Wanted[]>} Those that did not arrive.
 */
async function replaceImages(wanted, folder, field) {
  /** @type {Wanted[]} */
  const missing = [];
  const queue = wanted.values();
  const work = async () => {
    for (const each of queue) {
      const image = await loadBitmap(new URL(each.file, folder)).catch(() => undefined);
      if (image) show(each.strip, image, field);
      else missing.push(each);
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
  return missing;
}

/**
 * A blob is decoded beside the game, whereas an image would hold up its frames.
 * @param {URL} url
 */
async function loadBitmap(url) {
  // An exported page that is opened from disk, or in a sandbox, may not fetch.
  const canFetch = url.protocol !== "file:" && window.origin !== "null";
  const source = canFetch ? await (await fetch(url)).blob() : await loadImage(url);
  return createImageBitmap(source);
}

/**
 * @param {Strip} strip
 * @param {ImageBitmap} image
 * @param {Playfield} field
 */
function show(strip, image, field) {
  strip.replaceImage(image);
  // A frame is scaled when it is first drawn, which later, in a busy wave, would be a hitch.
  for (let frame = 0; frame < strip.frames; frame++) strip.draw(field, frame, 0, 0);
  field.redraw();
}
