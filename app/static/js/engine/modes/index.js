// The kinds of game that a page offers, and which one the player has chosen.

import { byId, setText } from "../dom.js";
import { hasBoards } from "../scores/server.js";
import { Challenge } from "./challenge.js";
import { DailyRace } from "./daily.js";
import { Ordinary } from "./ordinary.js";

/** @import { Rules, Run } from "../run.js" */
/**
 * @typedef {object} Setup What one game starts from.
 * @property {Rules} rules
 * @property {number} seed
 * @property {string} [ticket] Without one, the game earns nothing and cannot be saved.
 * @property {boolean} [isPractice] It should have had a ticket, but the server gave none.
 * @property {string} [day] Of a daily race.
 * @property {{name: string, score: number, inputs: number[][]}} [ghost] A run on the same seed.
 * @property {{name: string, score: number, progress: number[]}} [leader] With each second's score.
 *
 * @typedef {object} Mode
 * @property {() => Promise<Setup | undefined>} prepare Gives nothing if it cannot be played now.
 * @property {number} best The player's best score in this kind of game.
 * @property {(run: Run, setup: Setup) => void} keepBest
 * @property {(again: boolean) => string} playLabel
 * @property {(score: number) => (Node | string)[]} [verdict] Who won.
 * @property {(score: number, link: string) => string} lineToCopy
 */

export class Modes {
  #cabinet = byId("cabinet");
  /** @type {Record<string, Mode>} */
  #modes;
  #daily;

  /**
   * @param {string} game
   * @param {number} version The newest of its rules.
   */
  constructor(game, version) {
    const { challenge } = this.#cabinet.dataset;
    this.#daily = hasBoards && !challenge ? new DailyRace(game, () => this.#showBest()) : undefined;
    this.#modes = {
      ordinary: new Ordinary(game, version),
      ...(this.#daily && { daily: this.#daily }),
      ...(challenge && { challenge: new Challenge(challenge) }),
    };
    this.#cabinet.classList.toggle("without-boards", !hasBoards);
    this.#showBest();
    this.#linkToBoard();
  }

  get current() {
    return this.#modes[String(this.#cabinet.dataset.mode)];
  }

  /**
   * Change to the mode that a command names, if any. Says no if this page does not offer it.
   * @param {string} command
   */
  choose(command) {
    if (command in this.#modes) this.#cabinet.dataset.mode = command;
    this.#linkToBoard();
    return command !== "daily" || command in this.#modes;
  }

  async prepare() {
    const setup = await this.current.prepare();
    byId("unavailable").hidden = Boolean(setup);
    this.#showBest();
    return setup;
  }

  /** Ask who leads today's race now. */
  refresh() {
    this.#daily?.refresh();
  }

  #showBest() {
    setText("best", this.current.best);
  }

  /** A daily race's scores are on no other board, so Scores leads there while it is chosen. */
  #linkToBoard() {
    const link = document.getElementById("scores-link");
    if (!(link instanceof HTMLAnchorElement)) return;
    const address = new URL(link.href);
    if (this.#cabinet.dataset.mode === "daily") address.searchParams.set("period", "race");
    else address.searchParams.delete("period");
    link.href = address.href;
  }
}
