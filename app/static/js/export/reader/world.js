// A world's rows, as app/export/rules_data.py writes them.
//
// This folder is the only second copy of any rule. Each module names the Python that it follows,
// and tests/export holds the two to the same results. None of it touches the page.

/** @import { Answer } from "./answers.js" */
/** @import { RandomCode } from "./draws.js" */
/**
 * @typedef {object} State
 * @property {string} view
 * @property {string} closeup A close-up or an ending that is shown in place of the view, or "".
 * @property {Set<string>} flags
 * @property {Map<string, number>} values
 *
 * @typedef {object} Condition
 * @property {string[]} [needs]
 * @property {string[]} [unless]
 * @property {{value: string, low: number, high: number, inside: boolean}[]} [ranges]
 * @property {Condition[]} [excludes]
 *
 * @typedef {{least: number, most: number, wraps: boolean}} Bounds
 *
 * @typedef {object} Outline What the rules need besides their rows.
 * @property {string} id
 * @property {{view: string, flags: string[], values: Record<string, number>}} start
 * @property {string[]} flags All that can be set.
 * @property {string[]} given Those that are set at the start, and that nothing clears.
 * @property {Record<string, string[]>} implied For a flag, those that always come with it.
 * @property {Record<string, Bounds>} values
 * @property {Record<string, string>} items Each one's action.
 * @property {string[]} views Location by location, and clockwise in each.
 * @property {string[]} closeups With the endings.
 * @property {string[]} endings
 * @property {string[]} introduced The scenes with a cut scene on first arriving.
 * @property {boolean} isTour Whether its scenes have addresses.
 * @property {Record<string, string>} numbers The scene that each label's number leads to.
 * @property {Record<string, string>} addresses Of the views whose address is not their name.
 * @property {Record<string, string>} digests What a save calls each flag, value and ending.
 * @property {{keepsSights: boolean, notebook: number}} allowance See app/play/allowance.py.
 * @property {Teaching} teaching
 * @property {Record<string, number[]>} drawCounts By puzzle, for each question of its pool.
 * @property {RandomCode[]} codes
 *
 * @typedef {object} Teaching
 * @property {Record<string, string>} taught The digest of each puzzle that has a mark.
 * @property {[string, string][]} graded Each puzzle that counts, with the flag of its solving.
 * @property {boolean} waitsAfterWrong
 * @property {boolean} gradesTries
 * @property {boolean} canShowAnswers
 *
 * @typedef {typeof BLANK_ROW} Row
 */

export const THE_VIEW = "VIEW";
export const ANY_ITEM = "ANY";

/** The files leave out whatever is blank. */
const BLANK_ROW = {
  id: "",
  /** Its one scene. A row without one is in every scene but those in `except`. */
  scene: "",
  except: /** @type {string[]} */ ([]),
  action: "",
  when: /** @type {Condition} */ ({}),
  clears: /** @type {string[]} */ ([]),
  sets: /** @type {string[]} */ ([]),
  assigns: /** @type {[string, number][]} */ ([]),
  adds: /** @type {[string, number][]} */ ([]),
  go: "",
  /** Its remark says how many of these flags are missing. */
  counted: /** @type {string[]} */ ([]),
  item: "",
  itemsThatClick: /** @type {string[]} */ ([]),
  answer: /** @type {Answer | null} */ (null),
  /** Its answer in each draw of its puzzle after the first. */
  laterAnswers: /** @type {Answer[]} */ ([]),
  puzzle: "",
  /** Whether its puzzle takes quiet tries. */
  opensItself: false,
  game: "",
  score: 0,
  isMove: false,
  /** What hints call it, if it is a move. */
  move: "",
  isPreviewed: false,
  clues: /** @type {string[]} */ ([]),
  nudge: "",
  /** Rows with the same effect and `go` have the same number. */
  deed: 0,
  instruction: "",
  /** For when its control shows the label of another hotspot with the same id. */
  otherInstructions: /** @type {[Condition, string][]} */ ([]),
};

export class World {
  /** @type {Row[]} Those that have been loaded so far. */
  rows = [];
  /** @type {Map<string, Row[]>} */
  #rowsByScene = new Map();
  #addresses;

  /**
   * @param {Outline} outline
   * @param {Partial<Row>[]} rows
   */
  constructor(outline, rows) {
    this.id = outline.id;
    this.flags = new Set(outline.flags);
    this.given = outline.given;
    this.implied = new Map(Object.entries(outline.implied));
    this.values = new Map(Object.entries(outline.values));
    this.items = new Map(Object.entries(outline.items));
    this.views = new Set(outline.views);
    this.closeups = new Set(outline.closeups);
    this.endings = outline.endings;
    this.introduced = outline.introduced;
    this.digests = new Map(Object.entries(outline.digests));
    this.allowance = outline.allowance;
    this.teaching = outline.teaching;
    this.taught = new Map(Object.entries(outline.teaching.taught));
    this.taughtByDigest = new Map([...this.taught].map(([name, digest]) => [digest, name]));
    this.drawCounts = new Map(Object.entries(outline.drawCounts));
    this.codes = outline.codes;
    this.#addresses = new Map(Object.entries(outline.addresses));
    this.isTour = outline.isTour;
    this.scenesByNumber = new Map(Object.entries(outline.numbers));
    const { view, flags, values } = outline.start;
    /** @type {State} */
    this.start = {
      view,
      closeup: "",
      flags: new Set(flags),
      values: new Map(Object.entries(values)),
    };
    this.addRows(rows);
  }

  /**
   * What links and saved games know a scene by.
   * @param {string} scene
   */
  addressOf(scene) {
    return this.#addresses.get(scene) ?? scene;
  }

  /** @param {Partial<Row>[]} rows */
  addRows(rows) {
    for (const written of rows) {
      const row = { ...BLANK_ROW, ...written };
      const ofItsScene = this.#rowsByScene.get(row.scene) ?? [];
      this.#rowsByScene.set(row.scene, ofItsScene);
      ofItsScene.push(row);
      this.rows.push(row);
    }
  }

  /**
   * A scene's own rows, then those that it shares with other scenes.
   * @param {string} scene
   */
  rowsIn(scene) {
    const shared = (this.#rowsByScene.get("") ?? []).filter((row) => isIn(row, scene));
    return [...(this.#rowsByScene.get(scene) ?? []), ...shared];
  }
}

/**
 * @param {Row} row
 * @param {string} scene
 */
export function isIn(row, scene) {
  return row.scene ? row.scene === scene : !row.except.includes(scene);
}

/** @param {{view: string, closeup: string}} position */
export function sceneOf({ view, closeup }) {
  return closeup || view;
}

/**
 * @param {State} one
 * @param {State} other
 */
export function isSame(one, other) {
  return (
    one.view === other.view &&
    one.closeup === other.closeup &&
    one.flags.size === other.flags.size &&
    [...one.flags].every((flag) => other.flags.has(flag)) &&
    [...one.values].every(([name, number]) => other.values.get(name) === number)
  );
}

/** @param {string} view Its name is its location's, a hyphen, and its direction. */
export function locationOf(view) {
  return view.slice(0, view.lastIndexOf("-"));
}
