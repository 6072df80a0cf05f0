/** The built-in pictures. The scripts that draw them also write their catalogue. */

import { sequence } from "./sprite.js";
import { loadImage, Strip } from "./strip.js";

/** @typedef {{file: string, frames: number, sequences: Record<string, [string, number]>}} Sheet */

export const SHEETS_URL = new URL("../../sprites/", import.meta.url);
/** The pictures are drawn at twice the size at which they are shown. */
export const SHEET_DENSITY = 2;

/** @returns {Promise<Record<string, Sheet>>} */
export async function loadCatalogue() {
  try {
    return await (await fetch(new URL("sheets.json", SHEETS_URL))).json();
  } catch (cause) {
    throw new Error("The list of pictures, sheets.json, could not be loaded.", { cause });
  }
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
    const { file, frames, sequences: written } = catalogue[name];
    const image = await loadImage(new URL(file, SHEETS_URL));
    const sequences = Object.fromEntries(
      Object.entries(written).map(([title, [order, ticks]]) => [title, sequence(order, ticks)]),
    );
    return [name, new Strip(image, { frames, sequences, density: SHEET_DENSITY })];
  });
  return Object.fromEntries(await Promise.all(strips));
}
