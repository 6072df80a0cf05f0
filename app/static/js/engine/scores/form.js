// The form that puts a name to finished runs: the one just played, then any left from before.

import { byId, createElement, setText } from "../dom.js";
import { recall, remember } from "../storage.js";
import { discard, keep, keptRuns, save } from "./outbox.js";

/** @import { Entry, KeptRun } from "./outbox.js" */

export class SaveForm {
  #form = /** @type {HTMLFormElement} */ (byId("save"));
  #name = /** @type {HTMLInputElement} */ (byId("name"));
  /** @type {KeptRun | undefined} The run just played, until it has a name. */
  #latest;
  /** @type {string | null} */
  #formerName = null;

  /**
   * @param {string} game
   * @param {(entry: Entry, run: KeptRun) => void} onSaved
   */
  constructor(game, onSaved) {
    this.game = game;
    this.onSaved = onSaved;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // A last stab at the fire key must not wipe out the remembered name, which is selected.
    this.#name.addEventListener("keydown", (event) => {
      if (event.key === " " && this.#name.selectionStart === 0) event.preventDefault();
    });
    byId("discard").addEventListener("click", () => {
      this.#earlier().forEach(discard);
      this.#refresh();
      this.focus();
    });
    addEventListener("storage", () => this.#refresh());
    this.offer();
    const waiting = keptRuns().filter((run) => run.name !== null);
    if (waiting.length > 0) this.#send(waiting);
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  /** @param {KeptRun} [run] The run that has just ended, unless it was practice. */
  offer(run) {
    this.#latest = run;
    // A game with no points may be saved there and then, but is not worth a reminder.
    if (run && run.score > 0) keep(run);
    this.#name.value = recall("name") ?? "";
    this.#complain("");
    setText("status", "");
    setText("refusal", "");
    this.#refresh();
  }

  /** Go to the name if one is wanted, or else to the button that plays. */
  focus() {
    if (this.#form.hidden) {
      byId("play").focus();
    } else {
      this.#name.focus();
      this.#name.select();
    }
  }

  /** For a gamepad, which cannot type: offer a name if one is wanted, and otherwise save. */
  accept() {
    if (this.#name.value.trim() && !this.#name.ariaInvalid) return this.#submit();
    this.#name.value = "Guest";
    this.#complain("");
  }

  #earlier() {
    return keptRuns().filter(
      ({ game, name, ticket }) =>
        game === this.game && name === null && ticket !== this.#latest?.ticket,
    );
  }

  #refresh() {
    const earlier = this.#earlier();
    this.#form.hidden = !this.#latest && earlier.length === 0;
    // They may be somebody else's, so they never go along with the game just played.
    byId("earlier").hidden = Boolean(this.#latest) || earlier.length === 0;
    if (earlier.length === 0) return;
    const games =
      earlier.length === 1
        ? `an earlier game of ${earlier[0].score} points`
        : `${earlier.length} earlier games, the best of ${earlier[0].score} points`;
    setText("earlier-games", `Not saved yet: ${games}.`);
  }

  #submit() {
    const name = this.#name.value.trim();
    if (!name) {
      this.#complain("Type a name of 1 to 20 characters.");
      return;
    }
    const runs = this.#latest ? [this.#latest] : this.#earlier();
    this.#latest = undefined;
    this.#complain("");
    this.#formerName = recall("name");
    remember("name", name);
    this.#send(runs.map((run) => ({ ...run, name })));
    this.#refresh();
    byId("play").focus();
  }

  /** @param {KeptRun[]} runs The first is the one to report on. */
  #send(runs) {
    setText("refusal", "");
    setText("status", "Checking and saving…");
    for (const run of runs) {
      const leads = run === runs[0];
      save(run, (lasting) => leads && this.#reportDelay(run, lasting)).then(
        (entry) => {
          if (leads) this.#reportSaved(run, entry);
          if (run.game === this.game) this.onSaved(entry, run);
        },
        (refusal) => this.#reportRefusal(run, refusal, leads),
      );
    }
  }

  /**
   * @param {KeptRun} run
   * @param {boolean} lasting
   */
  #reportDelay({ game, score }, lasting) {
    const advice = lasting
      ? "They are kept in this browser, and sent from here or from Scores when it is back."
      : "Keep this page open: they will be sent when it is back.";
    setText("status", `The server cannot take your ${score} points${this.#from(game)}. ${advice}`);
  }

  /**
   * @param {KeptRun} run
   * @param {Entry} entry
   */
  #reportSaved({ game }, { score, rank, replay }) {
    byId("status").replaceChildren(
      `Saved${this.#from(game)}: ${score} points, `,
      createElement("strong", { id: "rank" }, `rank ${rank}`),
      " of all time. ",
      createElement("a", { href: replay }, "Watch the replay"),
    );
  }

  /**
   * @param {KeptRun} run
   * @param {{message: string, field?: string}} refusal
   * @param {boolean} leads
   */
  #reportRefusal(run, { message, field }, leads) {
    if (leads) setText("status", "");
    if (field !== "name") {
      setText("refusal", `The game of ${run.score} points was not saved. ${message}`);
      this.#refresh();
    } else if (run.game === this.game) {
      if (recall("name") === run.name) remember("name", this.#formerName);
      if (leads) this.#latest ??= { ...run, name: null };
      this.#complain(message);
      this.#refresh();
      this.focus();
    }
  }

  /** @param {string} game */
  #from(game) {
    return game === this.game ? "" : " from the other game";
  }

  /** @param {string} problem */
  #complain(problem) {
    setText("name-problem", problem);
    this.#name.ariaInvalid = problem ? "true" : null;
  }
}
