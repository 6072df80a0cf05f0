import { loadRules } from "../run.js";
import { requestTicket } from "./server.js";

/** @import { Rules } from "../run.js" */
/** @typedef {{ticket: string, seed: number, rules: Rules, day?: string, staleAt: number}} Ticket */

/** Counted from the request, so a server that has long been silent holds nobody up. */
const PATIENCE_MS = 3000;
/** A ticket lasts 30 days, and most of them should be left for a run that waits to be sent. */
const FRESH_SECONDS = 24 * 60 * 60;

/** Keeps the next game's ticket ready, so that starting takes no round trip. */
export class Tickets {
  #game;
  #daily;
  #next;

  /** @param {string} game */
  constructor(game, { daily = false } = {}) {
    this.#game = game;
    this.#daily = daily;
    this.#next = this.#order();
  }

  /**
   * A ticket that has not been used, or none if the server gives none soon.
   * @returns {Promise<Ticket | undefined>}
   */
  async take() {
    if (Date.now() >= this.#next.staleAt) this.#next = this.#order();
    const patience = PATIENCE_MS - (Date.now() - this.#next.orderedAt);
    const giveUp = new Promise((resolve) => setTimeout(resolve, patience));
    const ticket = await Promise.race([this.#next.ticket, giveUp]);
    // A request that hangs is replaced too: the server may be back by the next game.
    this.#next = this.#order();
    return ticket;
  }

  #order() {
    const orderedAt = Date.now();
    /** @type {Promise<Ticket | undefined>} */
    const ticket = this.#fetch(orderedAt)
      .catch(() => undefined)
      .then((fetched) => {
        order.staleAt = fetched?.staleAt ?? 0;
        return fetched;
      });
    const order = { ticket, orderedAt, staleAt: orderedAt + FRESH_SECONDS * 1000 };
    return order;
  }

  /** @param {number} orderedAt */
  async #fetch(orderedAt) {
    const { ticket, seed, rules, day, ends_in } = await requestTicket(this.#game, this.#daily);
    // A race's ticket goes stale at midnight, by the server's clock rather than the player's.
    const staleAt = orderedAt + (ends_in ?? FRESH_SECONDS) * 1000;
    return { ticket, seed, day, staleAt, rules: await loadRules(this.#game, rules) };
  }
}
