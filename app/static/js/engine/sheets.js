/** The built-in pictures. The scripts that draw them also write their catalogue. */

import { _ } from "../language.js";
import { fetchJson } from "./fetch-json.js";
import { sequence } from "./sprite.js";
import { loadImage, Strip } from "./strip.js";

/** @typedef {{file: string, frames: number, sequences: Record<string, [string, number]>}} Sheet */

export const SHEETS_URL = new URL("../../sprites/", import.meta.url);
/** The pictures are drawn at twice the size at which they are shown. */
export const SHEET_DENSITY = 2;

/** @param {string} file Its path among the pictures. */
export async function loadJson(file) {
  try {
    return await fetchJson(new URL(file, SHEETS_URL));
  } catch (cause) {
    const message = _("The list of pictures, %(file)s, could not be loaded.", { file });
    throw new Error(message, { cause });
  }
}

/** @returns {Promise<Record<string, Sheet>>} */
export const loadCatalogue = () => loadJson("sheets.json");

/**
 * @param {Sheet} sheet
 * @param {HTMLImageElement | HTMLCanvasElement} image
 * @param {number} density
 */
export function stripOf({ frames, sequences: written }, image, density) {
  const sequences = Object.fromEntries(
    Object.entries(written).map(([title, [order, ticks]]) => [title, sequence(order, ticks)]),
  );
  return new Strip(image, { frames, sequences, density });
}

/**
 * Load built-in pictures as strips, or reject with a message that names the file that failed.
 * @template {string} Name
 * @param {readonly Name[]} names
 * @returns {Promise<Record<Name, Strip>>}
 */
export async function loadSheets(names) {
  const catalogue = await loadCatalogue();
  const strips = names.map(async (name) => {
    const image = await loadImage(new URL(catalogue[name].file, SHEETS_URL));
    return [name, stripOf(catalogue[name], image, SHEET_DENSITY)];
  });
  return Object.fromEntries(await Promise.all(strips));
}
