import { loadRules } from "../run.js";
import { request } from "./api.js";

/** @import { Rules } from "../run.js" */
/** @typedef {{ticket: string, seed: number, version: number, rules: Rules}} Ticket */

/** Counted from the request, so a server that has long been silent holds nobody up. */
const PATIENCE_MS = 3000;
/** A ticket lasts 30 days, and most of them should be left for a run that waits to be sent. */
const FRESH_MS = 24 * 60 * 60 * 1000;

/** Keeps the next game's ticket ready, so that starting takes no round trip. */
export class Tickets {
  /** @type {Promise<Ticket | undefined> | undefined} */
  #next;
  #orderedAt = 0;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.#order();
  }

  /**
   * A ticket that has not been used, or none if the server gives none soon.
   * @returns {Promise<Ticket | undefined>}
   */
  async take() {
    if (!this.#next || Date.now() - this.#orderedAt > FRESH_MS) this.#order();
    const patience = PATIENCE_MS - (Date.now() - this.#orderedAt);
    const giveUp = new Promise((resolve) => setTimeout(resolve, patience));
    const ticket = await Promise.race([this.#next, giveUp]);
    // A request that hangs is replaced too: the server may be back by the next game.
    this.#order();
    return ticket;
  }

  #order() {
    const order = this.#fetch().catch(() => {
      if (this.#next === order) this.#next = undefined;
      return undefined;
    });
    this.#next = order;
    this.#orderedAt = Date.now();
  }

  async #fetch() {
    const { ticket, seed, rules: version } = await request("runs", { game: this.game });
    return { ticket, seed, version, rules: await loadRules(this.game, version) };
  }
}
