// Keeps a player's game in the browser or, where that is refused, for as long as the page is open.

import { forget, recall, remember } from "../engine/storage.js";
import { SAVE_KEY } from "./settings.js";

export class BrowserStore {
  #onKept;
  /** Whether the game would be lost by going to another page. */
  needsPage = !remember("trial", true);

  /** @param {(isKept: boolean) => void} onKept */
  constructor(onKept) {
    forget("trial");
    this.#onKept = onKept;
    onKept(!this.needsPage);
  }

  read() {
    return recall(SAVE_KEY);
  }

  /** @param {unknown} save */
  write(save) {
    this.needsPage = !remember(SAVE_KEY, save);
    this.#onKept(!this.needsPage);
  }
}
