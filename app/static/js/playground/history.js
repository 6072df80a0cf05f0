/** Undo and redo, by keeping whole copies of a value that JSON can hold. */

const MAX_UNDO_STEPS = 30;

/** @template T */
export class UndoHistory {
  /** @type {unknown} */
  #lastSource;

  /** @param {{past: T[], present: T, future: T[]}} saved */
  constructor({ past, present, future }) {
    this.past = past;
    this.present = present;
    this.future = future;
  }

  /**
   * Add a step. Changes in a row from one source, such as typing in one box, make one step.
   * @param {T} value
   * @param {unknown} [source]
   */
  record(value, source) {
    if (JSON.stringify(value) === JSON.stringify(this.present)) return;
    if (source === undefined || source !== this.#lastSource) {
      this.past = [...this.past, this.present].slice(-MAX_UNDO_STEPS);
    }
    this.#lastSource = source;
    this.present = value;
    this.future = [];
  }

  undo() {
    return this.#move(this.past, this.future);
  }

  redo() {
    return this.#move(this.future, this.past);
  }

  /**
   * Say whether there was a step to take.
   * @param {T[]} from
   * @param {T[]} to
   */
  #move(from, to) {
    const value = from.pop();
    if (value === undefined) return false;
    to.push(this.present);
    this.present = value;
    this.#lastSource = undefined;
    return true;
  }
}
