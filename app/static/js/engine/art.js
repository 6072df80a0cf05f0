// Fetches a game's pictures.

import { loadSheets } from "./sheets.js";

/** @import { Game } from "./display.js" */
/** @import { Playfield } from "./playfield.js" */

/**
 * Resolves when the game can start.
 * @param {Game} game
 * @param {Playfield} field
 * @param {(share: number) => void} onProgress Is told how much has arrived, from 0 to 1.
 */
export async function loadArt(game, field, onProgress) {
  const art = await loadSheets(game.sheets);
  onProgress(1);
  // A frame is scaled when it is first drawn, which in play would be a hitch.
  for (const strip of Object.values(art)) {
    for (let frame = 0; frame < strip.frames; frame++) strip.draw(field, frame, 0, 0);
  }
  return art;
}
