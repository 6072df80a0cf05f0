// A saved game as the short ASCII text that a SCORM 1.2 course keeps. Each name is cut down to a
// hash, which still means the same after the world has been edited. app/export/scorm.py counts on
// the lengths here to refuse a world whose saves could not fit.

import { sha256 } from "./reader/sha256.js";
import { locationOf } from "./reader/world.js";

/** @import { Save } from "./reader/saves.js" */
/** @import { World } from "./reader/world.js" */
/**
 * @typedef {object} Results What the teacher is told. It outlasts a restart.
 * @property {Map<string, {tries: number, isSolved: boolean}>} puzzles
 * @property {Set<string>} visited A tour's locations.
 */

const FORMAT = "1";
const HASH_LENGTH = 6;
export const MAX_TRIES = 999;

export class LessonSaves {
  #world;
  #puzzles;
  /** @type {Map<string, string>} */
  #hashes = new Map();

  /**
   * @param {World} world
   * @param {string[]} puzzles Their names.
   */
  constructor(world, puzzles) {
    this.#world = world;
    this.#puzzles = puzzles;
  }

  /**
   * @param {Save} save
   * @param {Results} results
   */
  write(save, { puzzles, visited }) {
    const list = (/** @type {Iterable<string>} */ names) =>
      [...names].map((name) => this.#hash(name)).join("");
    const location = locationOf(save.view);
    return [
      FORMAT,
      this.#hash(location) + save.view.slice(location.length),
      this.#hash(save.closeup),
      list(save.flags),
      Object.entries(save.values).map(([name, number]) => this.#hash(name) + number),
      list(save.endings),
      [save.started, save.ended, save.hints, save.wrongTries],
      // A solved puzzle's tries are written with a minus.
      [...puzzles].map(
        ([name, { tries, isSolved }]) => this.#hash(name) + (isSolved ? -tries : tries),
      ),
      list(visited),
    ].join("|");
  }

  /**
   * @param {string} text
   * @returns {{save: unknown, results: Results}} Of names that the world still has.
   */
  read(text) {
    const world = this.#world;
    const [format, ...fields] = text.split("|");
    if (format !== FORMAT || fields.length !== 8) {
      return { save: null, results: { puzzles: new Map(), visited: new Set() } };
    }
    const [view, closeup, flags, values, endings, counts, puzzles, visited] = fields;
    const locations = new Set([...world.views].map(locationOf));
    const [location = ""] = this.#listed(view.slice(0, HASH_LENGTH), locations);
    const [started, ended, hints, wrongTries] = counts.split(",").map(Number);
    const save = {
      world: world.id,
      view: location + view.slice(HASH_LENGTH),
      closeup: this.#listed(closeup, world.closeups)[0],
      flags: this.#listed(flags, world.flags),
      values: Object.fromEntries(this.#numbered(values, world.values.keys())),
      endings: this.#listed(endings, world.endings),
      ...{ started, ended, hints, wrongTries },
    };
    const tried = this.#numbered(puzzles, this.#puzzles);
    const results = {
      puzzles: new Map(tried.map(([name, n]) => [name, { tries: Math.abs(n), isSolved: n < 0 }])),
      visited: new Set(this.#listed(visited, locations)),
    };
    return { save, results };
  }

  /**
   * @param {string} field
   * @param {Iterable<string>} names
   */
  #listed(field, names) {
    const hashes = new Set(field.match(new RegExp(`.{${HASH_LENGTH}}`, "g")));
    return [...names].filter((name) => hashes.has(this.#hash(name)));
  }

  /**
   * @param {string} field
   * @param {Iterable<string>} names
   * @returns {[string, number][]}
   */
  #numbered(field, names) {
    const numbers = new Map(
      field.split(",").map((each) => [each.slice(0, HASH_LENGTH), each.slice(HASH_LENGTH)]),
    );
    const known = [...names].filter((name) => numbers.has(this.#hash(name)));
    return known.map((name) => [name, Number(numbers.get(this.#hash(name)))]);
  }

  /** @param {string} name */
  #hash(name) {
    const hash =
      this.#hashes.get(name) ??
      (Number.parseInt(sha256(name).slice(0, 12), 16) % 36 ** HASH_LENGTH)
        .toString(36)
        .padStart(HASH_LENGTH, "0");
    this.#hashes.set(name, hash);
    return hash;
  }
}
