// The game-over screen, and what becomes of a finished run.

import { byId, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Board } from "./board.js";
import { SaveForm } from "./form.js";
import { WayBack } from "./wayback.js";

/** @import { Run } from "../run.js" */
/** @import { Game } from "../display.js" */
/** @import { Ticket } from "./tickets.js" */

export class Results {
  #wayBack = new WayBack();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.version = Number(byId("game").dataset.rules);
    this.board = new Board(game.name);
    this.form = new SaveForm(game.name, (entry, { name }) => {
      this.#wayBack.carry(entry);
      this.board.show(this.version, { id: entry.id, name });
    });
    setText("best", this.#best);
  }

  get #best() {
    return Number(recall(`best:${this.game.name}`));
  }

  /**
   * @param {Run} run
   * @param {Ticket} [ticket] None for practice.
   */
  record({ state, inputs }, ticket) {
    const { name: game, ending } = this.game;
    const { score } = state;
    const run = ticket && { game, ticket: ticket.ticket, score, inputs, name: null };
    this.version = ticket?.version ?? this.version;
    this.form.offer(run);
    this.board.show(this.version, { name: recall("name"), unsaved: run?.score });
    if (run) this.#wayBack.check(run);
    else
      setText("status", "This was practice: with no ticket from the server, it cannot be saved.");

    setText("ending", ending(state));
    setText("final-score", score);
    byId("record").hidden = score <= this.#best;
    remember(`best:${game}`, Math.max(score, this.#best));
    setText("best", this.#best);
  }
}
