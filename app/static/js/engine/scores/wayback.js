// The way back to the room, which takes along the receipt for the best game of this visit.

import { byId } from "../dom.js";
import { post } from "./outbox.js";

/** @import { KeptRun } from "./outbox.js" */

/** Longer than the server waits for a locked database. */
const PATIENCE_MS = 8000;

export class WayBack {
  #link = /** @type {HTMLAnchorElement} */ (byId("room-link"));
  #form = /** @type {HTMLFormElement} */ (byId("room-form"));
  #best = -1;
  /** @type {Promise<unknown> | undefined} */
  #checking;

  constructor() {
    this.#link.addEventListener("click", (event) => this.#leaveOnceChecked(event));
    this.#form.addEventListener("submit", (event) => this.#leaveOnceChecked(event));
  }

  /**
   * A player who came from the room gets a receipt without giving a name.
   * @param {KeptRun} run
   */
  check(run) {
    const fromRoom = new URLSearchParams(location.search).get("from") === "room";
    if (!fromRoom || run.score <= this.#best) return;
    // A refusal is reported when the run is saved.
    const checked = post(run)
      .then((answer) => this.#handOver(answer))
      .catch(() => {});
    this.#checking = Promise.all([this.#checking, checked]);
  }

  /** @param {{score: number, receipt: string}} checked */
  carry({ score, receipt }) {
    if (score < this.#best) return;
    this.#best = score;
    this.#form.receipt.value = receipt;
    this.#form.hidden = false;
    this.#link.hidden = true;
  }

  /**
   * The room gets the receipt at once, since the player may go back by another way.
   * @param {{score: number, receipt: string}} checked
   */
  async #handOver(checked) {
    this.carry(checked);
    const body = new URLSearchParams({ action: "reward", receipt: this.#form.receipt.value });
    await fetch(this.#link.href, { method: "POST", body, redirect: "manual", keepalive: true });
  }

  /** @param {Event} event */
  async #leaveOnceChecked(event) {
    if (!this.#checking) return;
    event.preventDefault();
    await Promise.race([this.#checking, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    if (this.#form.hidden) location.assign(this.#link.href);
    else this.#form.submit();
  }
}
