/** @import { Input } from "./rules/v1/log.js" */
/** @typedef {{createGame(seed: number): any, step(state: any, input?: Input): void}} Rules */

/**
 * @param {string} game
 * @param {number} version
 * @returns {Promise<Rules>}
 */
export function loadRules(game, version) {
  return import(`../${game}/rules/v${version}/index.js`);
}

/** One game being played, and the log that it writes. */
export class Run {
  /** @type {Input[]} */
  inputs = [];

  /**
   * @param {Rules} rules
   * @param {number} seed
   */
  constructor(rules, seed) {
    this.rules = rules;
    this.state = rules.createGame(seed);
  }

  /**
   * Play a tick. The rules get their input from the log, so a replay cannot differ.
   * @param {number[]} [action] What the player did, if anything.
   */
  advance(action) {
    // A spread would leave each entry room to grow, and triple the log's memory.
    if (action) this.inputs.push([this.state.tick].concat(action));
    const last = this.inputs.at(-1);
    this.rules.step(this.state, last?.[0] === this.state.tick ? last : undefined);
  }
}
