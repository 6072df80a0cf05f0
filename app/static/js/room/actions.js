// Sends the player's actions one at a time, and shows the page that comes back from each.

import { _ } from "../language.js";
import { isTour, recordAddress } from "./address.js";
import { buttonOf, canMove, findElement, frame, previews, room, showTrouble } from "./page.js";
import { SceneryView } from "./scenery.js";
import { fetchPage, postAnswer, postFields } from "./server.js";
import { hasSameShape, loadStylesheets, updatePage } from "./update.js";
import { openPuzzleAt } from "./waiting.js";

/**
 * @typedef {object} Listener
 * @property {(sound: string) => void} play
 * @property {(form: HTMLFormElement, isRight: boolean) => Promise<void>} showVerdict
 *   Called when a puzzle has been judged, before the page changes.
 * @property {() => void} onRestart Called when the game has started again, before the page changes.
 * @property {(hasActed: boolean) => Promise<unknown>} onUpdate
 */

const NOTEBOOK_FIELDS = ["keep", "note", "tear"];
const TOOL_FIELDS = ["hint", "help", ...NOTEBOOK_FIELDS];

export class ActionQueue {
  #listener;
  #view = new SceneryView();
  /** @type {(() => Promise<void>)[]} */
  #tasks = [];
  /** The scenery of the last page that came back. What is on show may be a preview. */
  #confirmed = this.#view.copy();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#view.preload(previews().values());
    if (isTour()) recordAddress(false);
  }

  /**
   * Move when earlier actions are done, from wherever they have led.
   * @param {string} move
   */
  move(move) {
    this.#enqueue(() => this.#moveOrEnter(move));
  }

  /**
   * Post these fields when earlier actions are done, unless those have led to another scene.
   * @param {URLSearchParams} fields
   * @param {HTMLFormElement} [puzzle] The form of the puzzle that they answer.
   */
  submit(fields, puzzle) {
    const { scene } = room.dataset;
    this.#enqueue(async () => {
      // A puzzle may have opened by itself while its button was being pressed.
      const isGone = puzzle?.isConnected === false;
      if (scene === room.dataset.scene && !isGone) await this.#post(fields, puzzle);
    });
  }

  /**
   * Post fields that mean the same in any scene.
   * @param {URLSearchParams} fields
   * @param {() => void} [onShown]
   */
  send(fields, onShown) {
    this.#enqueue(() => this.#post(fields).then(onShown));
  }

  /** @param {() => Promise<void>} task It runs when earlier actions are done. */
  whenIdle(task) {
    this.#enqueue(task);
  }

  /**
   * Hand in a game's signed score.
   * @param {string} receipt
   * @returns {Promise<true>} Rejects if it did not arrive.
   */
  claimReward(receipt) {
    return new Promise((resolve, reject) => {
      this.#enqueue(async () => {
        const posting = postFields(new URLSearchParams({ action: "reward", receipt }));
        posting.then(() => resolve(true), reject);
        await this.#show(await posting, true);
      });
    });
  }

  /**
   * Take a click on the picture, whose hotspots may not have arrived yet.
   * @param {MouseEvent} click
   * @param {string} move What it means if there is no hotspot there.
   */
  clickPicture({ clientX, clientY }, move) {
    const seen = findElement("#view").getAttribute("src");
    this.#enqueue(async () => {
      const hotspot = document.elementFromPoint(clientX, clientY)?.closest(".hotspot, .part");
      // Layers may have changed meanwhile, as an earlier click was answered.
      const isSamePicture = seen === findElement("#view").getAttribute("src");
      if (hotspot instanceof HTMLElement && isSamePicture) hotspot.click();
      else await this.#move(move);
    });
  }

  /**
   * Go to a scene of a tour, as its map asks.
   * @param {string} address
   */
  travel(address) {
    this.#enqueue(async () => {
      this.#listener.play("forward");
      await this.#show(await fetchPage(address), true);
    });
  }

  /** Show what the browser's address holds now: after Back, or after play in another tab. */
  refresh() {
    this.#enqueue(async () => {
      const address = location.href;
      await this.#show(await fetchPage(address), false);
      // If Back has been pressed again meanwhile, the address belongs to the next refresh.
      if (isTour() && address === location.href) recordAddress(false);
    });
  }

  /** @param {() => Promise<void>} task */
  async #enqueue(task) {
    if (this.#tasks.push(task) > 1) return;
    room.setAttribute("data-busy", "");
    showTrouble("");
    try {
      for (; this.#tasks.length; this.#tasks.shift()) await this.#tasks[0]();
    } catch {
      await this.#recover();
    }
    room.removeAttribute("data-busy");
  }

  /** @param {string} move */
  async #move(move) {
    if (canMove(move)) await this.#post(new URLSearchParams({ action: move }));
  }

  /**
   * Forward also goes through a door that stands straight ahead.
   * @param {string} move
   */
  async #moveOrEnter(move) {
    const way = move === "forward" && !canMove(move) && room.querySelector("[data-ahead]");
    if (way instanceof HTMLButtonElement)
      await this.#post(new URLSearchParams({ action: way.value }));
    else await this.#move(move);
  }

  /**
   * @param {URLSearchParams} fields
   * @param {HTMLFormElement} [puzzle]
   */
  async #post(fields, puzzle) {
    const { play, showVerdict, onRestart } = this.#listener;
    const action = fields.get("action") ?? "";
    const wasAtEnding = room.dataset.kind === "ending";
    const isJudged = Boolean(puzzle) || fields.has("item");
    if (action && !isJudged) this.#anticipate(action);
    if (fields.has("go")) play("forward");

    // A player who has agreed to lose the game means it, wherever another tab has taken them.
    if (action === "restart") fields.delete("view");
    else fields.set("view", room.dataset.scene ?? "");
    const newer = await (puzzle ? postAnswer : postFields)(fields).catch((error) => {
      // An earlier "Kept" or "Torn out" would seem to be about this entry.
      if (NOTEBOOK_FIELDS.some((name) => fields.has(name))) room.querySelector("#reply")?.remove();
      throw error;
    });
    if (!newer) {
      if (!fields.has("quiet")) this.refresh();
      return;
    }
    const reply = newer.getElementById("reply");
    const isRight = !reply?.hasAttribute("data-wrong");
    if (puzzle) reply?.setAttribute("data-judges", action);
    // A thing is seen to open as the words say so, and not after them.
    const layers = this.#view.loadLayers(newer.querySelector(".frame .scenery"));
    await Promise.all([layers, puzzle && showVerdict(puzzle, isRight)]);
    if (reply?.dataset.sound) play(reply.dataset.sound);
    else if (fields.has("item")) play(isRight ? "latch" : "rattle");

    if (action === "restart") onRestart();
    await this.#show(newer, true, Boolean(action));
    const isSameScene = room.dataset.scene === fields.get("view");
    // A hint or the notebook moves nobody, so this page was out of date.
    if (!isSameScene && TOOL_FIELDS.some((name) => fields.has(name))) {
      showTrouble(_("The game has moved on, perhaps in another tab. You are now here."));
    }
    if (room.dataset.kind === "ending" && !wasAtEnding) play("ending");
    if (fields.has("item") && isRight && isSameScene) openPuzzleAt(action);
    if (fields.has("hint")) document.getElementById("next-step")?.focus();
  }

  /**
   * Sound and show an action's result without waiting, as far as the page knows it.
   * @param {string} action
   */
  #anticipate(action) {
    const move = canMove(action) ? action : "";
    const isPage = /^(left|right)$/.test(move) && room.dataset.kind === "closeup";
    this.#listener.play(isPage ? "paper" : move || buttonOf(action)?.dataset.sound || "touch");
    const preview = previews().get(action);
    if (!preview) return;
    frame.classList.add("ahead");
    this.#view.show(preview, move);
  }

  /**
   * @param {Document} newer
   * @param {boolean} isAnswer
   * @param {boolean} [hasActed] Whether it answers an action in the world, and not a hint, say.
   */
  async #show(newer, isAnswer, hasActed = false) {
    if (!hasSameShape(newer)) {
      location.replace(newer.getElementById("room")?.dataset.address ?? location.pathname);
      // Nothing more is sent from a page that is going away.
      await new Promise(() => {});
    }
    await loadStylesheets(newer);
    this.#confirmed = findElement(".frame .scenery", newer);
    updatePage(newer, isAnswer);
    if (isAnswer) recordAddress(true);
    this.#showConfirmedScenery();
    await this.#listener.onUpdate(hasActed);
  }

  async #showConfirmedScenery() {
    frame.classList.remove("ahead");
    const arrival = this.#view.show(this.#confirmed);
    this.#view.preload(previews().values());
    if (!(await arrival)) {
      showTrouble(_("The picture did not load. Check your connection, and reload."));
    }
  }

  /** Go back to the last known view, then ask, since only the answer may have been lost. */
  async #recover() {
    this.#showConfirmedScenery();
    showTrouble(_("That did not reach the server. Check your connection, and try again."));
    const { scene } = room.dataset;
    await fetchPage(location.href)
      .then((newer) => this.#show(newer, false))
      .catch(() => {});
    if (scene !== room.dataset.scene) showTrouble("");
    this.#tasks = [];
  }
}
