// Bins that each take any number of tiles. Each tile has a plain field, which names its bin.

import { Tiles } from "./tiles.js";

/** @import { PuzzleForm } from "./puzzle-form.js" */

/** @param {PuzzleForm} puzzle */
export function enhance(puzzle) {
  const tiles = puzzle.all(".tile");
  const { selects } = puzzle;
  for (const [index, { value }] of selects.entries()) {
    puzzle.all(`.bin[data-token="${value}"]`)[0]?.append(tiles[index]);
  }
  new Tiles(puzzle, (tile, place) => {
    place.append(tile);
    selects[tiles.indexOf(tile)].value = place.dataset.token ?? "";
  });
}
