// Gives each game the class's seed, sends every score, and follows what the teacher does.

import { byId, createElement, setText, withPart } from "../engine/dom.js";
import { loadRules } from "../engine/run.js";
import { discard, keep, keptRuns, persist } from "../engine/scores/outbox.js";
import { Refusal } from "../engine/scores/refusal.js";
import { request } from "../engine/scores/request.js";
import { _, ngettext } from "../language.js";
import { asClock } from "../teacher/clocks.js";

/** @import { Setup } from "../engine/modes/index.js" */
/** @import { GamePage } from "../engine/page.js" */
/** @import { Run } from "../engine/run.js" */
/** @import { KeptRun } from "../engine/scores/outbox.js" */
/**
 * @typedef {object} Board
 * @property {"waiting" | "playing" | "paused" | "ended"} phase
 * @property {string} name The pupil's, which the teacher may change, as they may the team.
 * @property {string} team
 * @property {number | null} seconds_left
 * @property {string} message The teacher's latest.
 * @property {{rank: number, name: string, score: number, is_own: boolean}[]} rows
 */

const POLL_MS = 1000;
/** A page that has not heard from the server for this long cannot know that the class still plays. */
const SILENCE_MS = 5000;
const MESSAGE_MS = 20_000;

export class Tournament {
  best = 0;
  #game;
  #isPaused = false;
  #message = "";
  #silenceTimer = 0;
  /** @type {{run: Run, ticket: string} | undefined} The game that has not been sent yet. */
  #unsent;
  /** @type {GamePage | undefined} */
  #page;
  /** @type {Promise<unknown>[]} */
  #sending;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    this.#sending = keptRuns().map((run) => this.#send(run));
  }

  get current() {
    return this;
  }

  /** Says whether a command may be followed. While the class is paused, only pausing may. */
  choose(/** @type {string} */ command) {
    return command === "blur" || !this.#isPaused;
  }

  async prepare() {
    try {
      const { ticket, seed, rules } = await request("tournament/tickets", {});
      const setup = { ticket, seed, rules: await loadRules(this.#game, rules) };
      byId("unavailable").hidden = true;
      return setup;
    } catch {
      byId("unavailable").hidden = false;
      return undefined;
    }
  }

  playLabel(/** @type {boolean} */ again) {
    return again ? _("Play again") : _("Play");
  }

  /**
   * A game that was given up for a new one still counts, as far as it got.
   * @param {Run} run
   * @param {Setup} setup
   */
  begin(run, { ticket = "" }) {
    this.#sendUnsent();
    this.#unsent = { run, ticket };
  }

  record(/** @type {Run} */ { state: { score } }) {
    const figure = createElement("span", { id: "final-score" }, String(score));
    const points = ngettext("%(score)s point", "%(score)s points", score);
    byId("points").replaceChildren(...withPart(points, "score", figure));
    byId("record").hidden = score <= this.best;
    this.#sendUnsent();
  }

  focus() {
    byId("play").focus();
  }

  /** @param {GamePage} page */
  async follow(page) {
    this.#page = page;
    // A reload must not lose a good game, so the next visit sends it.
    document.addEventListener("visibilitychange", () => {
      const run = this.#asItStands();
      if (run) keep(run);
    });
    this.#watchForSilence();
    while (await this.#poll()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    this.#setPaused(true);
    this.#sendUnsent();
    await Promise.all(this.#sending);
    location.reload();
  }

  /** Says whether the tournament goes on for this pupil. */
  async #poll() {
    try {
      /** @type {Board} */
      const board = await request("tournament");
      this.#show(board);
      return board.phase !== "ended";
    } catch (error) {
      return !(error instanceof Refusal);
    }
  }

  /** Otherwise a player could go offline, and use up after the end what time they spent paused. */
  #watchForSilence() {
    clearTimeout(this.#silenceTimer);
    byId("unheard").hidden = true;
    this.#silenceTimer = window.setTimeout(() => {
      this.#setPaused(true);
      byId("unheard").hidden = false;
    }, SILENCE_MS);
  }

  /** @param {boolean} isPaused */
  #setPaused(isPaused) {
    this.#isPaused = isPaused;
    if (isPaused) this.#page?.command("blur");
    byId("play").setAttribute("aria-disabled", String(isPaused));
  }

  /** @returns {KeptRun | undefined} */
  #asItStands() {
    if (!this.#unsent) return undefined;
    const { run, ticket } = this.#unsent;
    const { score, tick } = run.state;
    return { game: this.#game, ticket, name: null, score, inputs: run.inputs, ticks: tick };
  }

  #sendUnsent() {
    const run = this.#asItStands();
    this.#unsent = undefined;
    if (run) this.#sending.push(this.#send(run));
  }

  /** @param {KeptRun} run */
  async #send(run) {
    keep(run);
    setText("status", _("Checking and saving…"));
    const onDelay = () => setText("status", _("The server cannot be reached. Trying again…"));
    try {
      this.#show(await persist(() => request("tournament/runs", run), onDelay));
      setText("status", _("Saved."));
    } catch (refusal) {
      setText("status", /** @type {Refusal} */ (refusal).message);
    }
    discard(run);
  }

  /** @param {Board} board */
  #show({ phase, name, team, seconds_left, message, rows }) {
    this.#setPaused(phase !== "playing");
    this.#watchForSilence();
    setText("own-name", name);
    setText("own-team", team);
    byId("team-part").hidden = team === name;
    byId("class-paused").hidden = phase !== "paused";
    byId("time-row").hidden = seconds_left === null;
    setText("time-left", asClock(seconds_left ?? 0));
    this.best = rows.find((row) => row.is_own)?.score ?? 0;
    setText("best", this.best);
    byId("board").replaceChildren(...rows.map(line));
    if (message === this.#message) return;
    this.#message = message;
    setText("teachers-message", message);
    setTimeout(() => message === this.#message && setText("teachers-message", ""), MESSAGE_MS);
  }
}

/** @param {Board["rows"][number]} row */
function line({ rank, name, score, is_own }) {
  const item = createElement(
    "li",
    {},
    createElement("span", {}, String(rank)),
    createElement("bdi", {}, name),
    createElement("span", {}, String(score)),
  );
  if (is_own) item.setAttribute("aria-current", "true");
  return item;
}
