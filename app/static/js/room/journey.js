// Sends the player's actions to the server one at a time, and shows what it answers.

import { adopt, complain, control, element, MOVES, nextPictures, room } from "./page.js";

/** @import { Stage } from "./stage.js" */

const PATIENCE_MS = 10_000;

export class Journey {
  #stage;
  #play;
  /** @type {(() => Promise<void>)[]} */
  #queue = [];
  /** The picture that the server last vouched for. */
  #truePicture;

  /**
   * @param {Stage} stage
   * @param {(sound: string) => void} play
   */
  constructor(stage, play) {
    this.#stage = stage;
    this.#play = play;
    this.#truePicture = stage.picture;
    stage.preload(nextPictures().values());
  }

  /**
   * Act when earlier actions are done. A move applies wherever those have led;
   * anything else only to the scene in which it was chosen.
   * @param {string} action
   * @param {string} [code]
   */
  act(action, code) {
    const { scene } = room.dataset;
    this.#enqueue(async () => {
      const button = control(action);
      const applies = MOVES.includes(action) || scene === room.dataset.scene;
      if (button && applies) await this.#post(button, code);
    });
  }

  /**
   * Take a click on the picture, whose hotspots may not have arrived yet.
   * @param {MouseEvent} click
   * @param {string} move What it means if there is no hotspot there.
   */
  point({ clientX, clientY }, move) {
    const seen = element("#view");
    this.#enqueue(async () => {
      const hotspot = document.elementFromPoint(clientX, clientY)?.closest(".hotspot");
      const button = control(move);
      if (hotspot instanceof HTMLElement && seen === element("#view")) hotspot.click();
      else if (button) await this.#post(button);
    });
  }

  /**
   * Ask for the page again: with a hint, or in case another tab has moved on.
   * @param {string} [address]
   */
  look(address = room.dataset.address) {
    this.#enqueue(() => this.#request(address));
  }

  /** @param {() => Promise<void>} task */
  async #enqueue(task) {
    if (this.#queue.push(task) > 1) return;
    room.setAttribute("data-busy", "");
    complain("");
    try {
      for (; this.#queue.length; this.#queue.shift()) await this.#queue[0]();
    } catch {
      await this.#recover();
    }
    room.removeAttribute("data-busy");
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} [code]
   */
  async #post(button, code) {
    const action = button.value;
    const sound = MOVES.includes(action) ? action : button.dataset.sound || "touch";
    const body = new URLSearchParams({ action, view: room.dataset.scene ?? "" });
    if (code === undefined) this.#play(sound);
    else body.set("code", code);

    const expected = nextPictures().get(action);
    if (expected) {
      element(".frame").classList.add("ahead");
      this.#stage.show(expected, action);
    }
    await this.#request(room.dataset.address, { method: "POST", body });

    const lock = control(action)?.form?.querySelector('input[name="code"]');
    if (lock instanceof HTMLInputElement) lock.select();
    if (code !== undefined) this.#play(lock ? "rattle" : sound);
    if (room.dataset.kind === "ending") this.#play("ending");
  }

  /**
   * @param {string | undefined} address
   * @param {RequestInit} [options]
   */
  async #request(address = "", options = {}) {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const newer = new DOMParser().parseFromString(await response.text(), "text/html");
    this.#truePicture = element(".frame picture", newer);
    adopt(newer);
    this.#showTruth();
  }

  async #showTruth() {
    element(".frame").classList.remove("ahead");
    const arrival = this.#stage.show(this.#truePicture);
    this.#stage.preload(nextPictures().values());
    if (!(await arrival)) complain("The picture did not load. Check your connection, and reload.");
  }

  /** Go back to the last known view, then ask, since only the answer may have been lost. */
  async #recover() {
    this.#showTruth();
    complain("That did not reach the server. Check your connection, and try again.");
    const { scene } = room.dataset;
    await this.#request(room.dataset.address).catch(() => {});
    if (scene !== room.dataset.scene) complain("");
    this.#queue = [];
  }
}
