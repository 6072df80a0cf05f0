// The score for which the world gives a reward: shows it, says when it is met, and claims it.

import { _ } from "../../language.js";
import { byId } from "../dom.js";
import { claimReward } from "./rewards.js";
import { giveReceiptToRoom } from "./server.js";

/** @import { Display } from "../display.js" */
/** @import { Run } from "../run.js" */
/** @import { Sound } from "../sound.js" */

const CHIME_HZ = [659, 784, 988, 1319];

export class Target {
  #display;
  #sound;
  #cabinet = byId("cabinet");
  /** Out of reach in a world that has no reward for this game. */
  #score = Number(this.#cabinet.dataset.target ?? Infinity);
  /** @type {string | undefined} That of the game in play, until it has met the target. */
  #ticket;
  #bestClaimed = -1;

  /**
   * @param {Display} display
   * @param {Sound} sound
   */
  constructor(display, sound) {
    this.#display = display;
    this.#sound = sound;
  }

  /** @param {string} [ticket] Without one, the score cannot be checked, and earns nothing. */
  begin(ticket) {
    this.#ticket = this.#score === Infinity ? undefined : ticket;
    byId("target-row").hidden = !this.#ticket;
  }

  /** @param {Run} run After each tick. */
  watch(run) {
    if (!this.#ticket || run.state.score < this.#score) return;
    this.#claim(run, this.#ticket);
    this.#ticket = undefined;
    this.#cabinet.classList.add("target-met");
    this.#display.effects.announce(_("Target reached"), _("The room’s reward is yours"));
    CHIME_HZ.forEach((hz, beat) => {
      this.#sound.tone({ hz, seconds: 0.9, volume: 0.16, delay: 0.11 * beat });
    });
  }

  /**
   * A player who came from the room and falls short gets a word from the room about that, too.
   * @param {Run} run Paused or over.
   */
  report(run) {
    const isFromRoom = "fromRoom" in this.#cabinet.dataset;
    if (isFromRoom && this.#ticket && run.state.score > this.#bestClaimed) {
      this.#claim(run, this.#ticket);
    }
  }

  /**
   * @param {Run} run
   * @param {string} ticket
   */
  #claim({ state: { score, tick }, inputs }, ticket) {
    const game = this.#display.game.name;
    this.#bestClaimed = Math.max(score, this.#bestClaimed);
    claimReward({ game, ticket, name: null, score, inputs, ticks: tick }, giveReceiptToRoom);
  }
}
