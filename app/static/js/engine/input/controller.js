/** @typedef {{x: number, y: number, fire: boolean, shots: number}} Reading x and y run from -1 to 1. */

/** Keys, gamepads and on-screen buttons as one: left, right, up, down and fire. */
export class Controller {
  /** @type {Map<unknown, string>} Which button each key or finger holds. */
  #held = new Map();
  /** @type {string[]} Pressed since the last reading, so that a tap between two ticks counts. */
  #taps = [];
  stick = { x: 0, y: 0 };

  /**
   * @param {unknown} source
   * @param {string} button
   */
  press(source, button) {
    if (this.#held.get(source) !== button) this.#taps.push(button);
    this.#held.set(source, button);
  }

  /** @param {unknown} source */
  release(source) {
    this.#held.delete(source);
  }

  releaseAll() {
    this.#held.clear();
    this.#taps = [];
  }

  /** @returns {Reading} */
  read() {
    const taps = this.#taps.splice(0);
    const down = new Set([...taps, ...this.#held.values()]);
    return {
      x: Number(down.has("right")) - Number(down.has("left")) || this.stick.x,
      y: Number(down.has("down")) - Number(down.has("up")) || this.stick.y,
      fire: down.has("fire"),
      shots: taps.filter((button) => button === "fire").length,
    };
  }
}
