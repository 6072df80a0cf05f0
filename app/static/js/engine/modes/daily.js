import { _, ngettext } from "../../language.js";
import { byId, setText, withName } from "../dom.js";
import { todaysRace } from "../scores/server.js";
import { Tickets } from "../scores/tickets.js";
import { recall, remember } from "../storage.js";
import { worldKey } from "../world-storage.js";

/** @import { Run } from "../run.js" */
/** @import { Race } from "../scores/server.js" */
/** @import { Ticket } from "../scores/tickets.js" */
/** @import { Setup } from "./index.js" */

const MINUTE_MS = 60_000;

/** Today's race: one seed for everyone, against the player's best try and the day's leader. */
export class DailyRace {
  #game;
  #tickets;
  #bestTryKey;
  #onNews;
  /** @type {(Race & {endsAt: number}) | undefined} */
  #race;
  /** @type {Ticket | undefined} The last one used. Its seed allows practice during an outage. */
  #ticket;

  /**
   * @param {string} game
   * @param {() => void} onNews Called when the server has said which day's race it is.
   */
  constructor(game, onNews) {
    this.#game = game;
    this.#onNews = onNews;
    this.#tickets = new Tickets(game, { daily: true });
    this.#bestTryKey = worldKey("race", game);
    this.refresh();
    setInterval(() => document.hidden || this.refresh(), MINUTE_MS);
  }

  /** Ask for the leader and the time left, and show them on the card. */
  async refresh() {
    const race = await todaysRace(this.#game).catch(() => undefined);
    if (race) this.#race = { ...race, endsAt: Date.now() + race.ends_in * 1000 };
    this.#describe();
    if (race) this.#onNews();
  }

  /** @returns {Promise<Setup | undefined>} */
  async prepare() {
    const fresh = await this.#tickets.take();
    this.#ticket = fresh ?? this.#ticket;
    if (!this.#ticket || (!fresh && Date.now() >= this.#ticket.staleAt)) return undefined;
    const { rules, seed, day } = this.#ticket;
    const bestTry = this.#bestTry;
    const leader = () => (this.#race?.day === day && this.#race?.leader) || undefined;
    this.refresh();
    return {
      ...{ rules, seed, day, ticket: fresh?.ticket, isPractice: !fresh },
      ghost: bestTry && { ...bestTry, name: _("Your best") },
      // The answer about the leader may come after the game has begun.
      get leader() {
        return leader();
      },
    };
  }

  /** @returns {{score: number, inputs: number[][]} | undefined} */
  get #bestTry() {
    const kept = recall(this.#bestTryKey);
    const ticket = this.#ticket;
    // Before the page's first try, only the day is known.
    const fits = ticket
      ? kept?.seed === ticket.seed && kept.version === ticket.rules.version
      : this.#race && kept?.day === this.#race.day;
    return fits ? kept : undefined;
  }

  get best() {
    return this.#bestTry?.score ?? 0;
  }

  /**
   * @param {Run} run
   * @param {Setup} setup
   */
  keepBest({ state, inputs }, { seed, rules, day }) {
    remember(this.#bestTryKey, { day, seed, version: rules.version, score: state.score, inputs });
  }

  /** @param {boolean} again */
  playLabel(again) {
    return again ? _("Race again") : _("Today’s race");
  }

  /**
   * @param {number} score
   * @param {string} link
   */
  lineToCopy(score, link) {
    return ngettext(
      "I scored %(num)s point in the %(game)s race of %(day)s. Beat that: %(link)s",
      "I scored %(num)s points in the %(game)s race of %(day)s. Beat that: %(link)s",
      score,
      {
        game: String(byId("cabinet").dataset.title),
        day: longDate(String(this.#ticket?.day)),
        link,
      },
    );
  }

  #describe() {
    const race = this.#race;
    const left = Math.ceil(((race?.endsAt ?? 0) - Date.now()) / MINUTE_MS);
    byId("race-news").hidden = left <= 0;
    if (!race || left <= 0) return;
    const time = { hours: Math.floor(left / 60), minutes: left % 60 };
    setText("race-time", _("It ends in %(hours)s h %(minutes)s min.", time));
    const { leader } = race;
    if (!leader) return setText("race-leader", _("Nobody has a score yet."));
    const sentence = ngettext(
      "%(name)s leads with %(num)s point.",
      "%(name)s leads with %(num)s points.",
      leader.score,
    );
    byId("race-leader").replaceChildren(...withName(sentence, leader.name));
  }
}

/**
 * A day in the page's language, as the boards write it.
 * @param {string} day Such as 2030-05-17.
 */
function longDate(day) {
  const { lang } = document.documentElement;
  try {
    return new Date(day).toLocaleDateString(lang, { dateStyle: "long", timeZone: "UTC" });
  } catch {
    // A world may name its language with a tag that the browser refuses.
    return day;
  }
}
