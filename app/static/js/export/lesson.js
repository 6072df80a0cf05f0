// Keeps a pupil's game in a SCORM 1.2 course, and reports their results to it. Nothing is kept in
// the browser, where the next pupil at that computer would find it.

import { LessonSaves, MAX_TRIES } from "./lesson-save.js";
import { locationOf } from "./reader/world.js";

/** @import { Save } from "./reader/saves.js" */
/** @import { Outcome } from "./reader/step.js" */
/** @import { World } from "./reader/world.js" */
/**
 * @typedef {object} Course The standard's API. Its answers are "true" and "false".
 * @property {(nothing: "") => unknown} LMSInitialize
 * @property {(nothing: "") => unknown} LMSCommit
 * @property {(nothing: "") => unknown} LMSFinish
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 */

/** A commit may hold the page up for a request, so plain moves are sent only this often. */
const COMMIT_MS = 10_000;
const UNFINISHED = ["", "not attempted", "incomplete", "browsed"];

/**
 * Look for the API as the standard says: up through the frames, then through the opener's.
 * @param {Window} start
 * @returns {Course | undefined}
 */
export function findCourse(start) {
  for (const first of [start, start.top?.opener]) {
    for (let at = first; at; at = at === at.parent ? null : at.parent) {
      try {
        if (at.API?.LMSInitialize) return at.API;
      } catch {
        // That window is another site's.
      }
    }
  }
  return undefined;
}

export class Lesson {
  /** Leaving the page ends the session. */
  needsPage = true;
  #course;
  #world;
  #puzzles;
  #onKept;
  #saves;
  #save;
  #results;
  #isOpen;
  #isFinished;
  #isSaveTaken = true;
  #bestScore;
  #openedAt = Date.now();
  /** @type {Map<string, string>} What the course has accepted in this session. */
  #sent = new Map();

  /**
   * @param {Course} course
   * @param {World} world
   * @param {{name: string, id: string}[]} puzzles
   * @param {(isKept: boolean) => void} onKept
   */
  constructor(course, world, puzzles, onKept) {
    this.#course = course;
    this.#world = world;
    this.#puzzles = puzzles;
    this.#onKept = onKept;
    this.#isOpen = isYes(course.LMSInitialize(""));
    const get = (/** @type {string} */ name) =>
      this.#isOpen ? String(course.LMSGetValue(name) ?? "") : "";

    this.#saves = new LessonSaves(
      world,
      puzzles.map(({ name }) => name),
    );
    const { save, results } = this.#saves.read(get("cmi.suspend_data"));
    this.#save = save;
    this.#results = results;
    this.#isFinished = !UNFINISHED.includes(get("cmi.core.lesson_status"));
    this.#bestScore = Number(get("cmi.core.score.raw")) || 0;
    if (world.isTour) results.visited.add(locationOf(world.start.view));

    this.#commit();
    setInterval(() => this.#commit(), COMMIT_MS);
    document.addEventListener("visibilitychange", () => document.hidden && this.#commit());
    addEventListener("pagehide", () => this.#finish());
    // A page that comes back from the browser's memory needs a new session.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  read() {
    return this.#save;
  }

  /**
   * @param {Save} save
   * @param {Outcome} [outcome]
   */
  write(save, outcome) {
    const { puzzles, visited } = this.#results;
    const [score, flags] = [this.#score(), String(Object(this.#save).flags)];
    const row = outcome?.row;
    if (row?.answer && !puzzles.get(row.puzzle)?.isSolved) {
      const tries = Math.min((puzzles.get(row.puzzle)?.tries ?? 0) + 1, MAX_TRIES);
      puzzles.set(row.puzzle, { tries, isSolved: Boolean(outcome?.succeeded) });
    }
    if (this.#world.isTour) visited.add(locationOf(save.view));
    this.#save = save;

    const text = this.#saves.write(save, this.#results);
    this.#isSaveTaken = this.#isOpen && this.#set("cmi.suspend_data", text);
    if (row?.answer || score !== this.#score() || flags !== String(save.flags)) this.#commit();
  }

  /** An ending gives 100. Before that, or in a tour, it is the share of what there is to do. */
  #score() {
    const { isTour, views } = this.#world;
    if (Object(this.#save).endings?.length > 0) return 100;
    const { puzzles, visited } = this.#results;
    const done = [...puzzles.values()].filter(({ isSolved }) => isSolved).length + visited.size;
    const places = isTour ? new Set([...views].map(locationOf)).size : 1;
    return Math.floor((100 * done) / (this.#puzzles.length + places));
  }

  #commit() {
    if (!this.#isOpen) return this.#onKept(false);
    const score = this.#score();
    this.#bestScore = Math.max(this.#bestScore, score);
    if (!this.#isFinished) {
      this.#set("cmi.core.lesson_status", score === 100 ? "completed" : "incomplete");
      this.#isFinished = score === 100;
    }
    this.#set("cmi.core.score.min", "0");
    this.#set("cmi.core.score.max", "100");
    this.#set("cmi.core.score.raw", String(this.#bestScore));
    this.#set("cmi.core.session_time", timespan(Date.now() - this.#openedAt));
    this.#set("cmi.core.exit", "suspend");
    this.#reportPuzzles();
    this.#onKept(isYes(this.#course.LMSCommit("")) && this.#isSaveTaken);
  }

  /** Each puzzle has the same place in every pupil's report, with its tries as the response. */
  #reportPuzzles() {
    this.#puzzles.forEach(({ name, id }, index) => {
      const { tries = 0, isSolved = false } = this.#results.puzzles.get(name) ?? {};
      const result = isSolved ? "correct" : tries ? "wrong" : "neutral";
      const fields = { id, type: "numeric", student_response: String(tries), result };
      for (const [field, value] of Object.entries(fields)) {
        this.#set(`cmi.interactions.${index}.${field}`, value);
      }
    });
  }

  /**
   * Says whether the course has the value.
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    if (this.#sent.get(name) !== value && isYes(this.#course.LMSSetValue(name, value))) {
      this.#sent.set(name, value);
    }
    return this.#sent.get(name) === value;
  }

  #finish() {
    if (!this.#isOpen) return;
    this.#commit();
    this.#isOpen = false;
    this.#course.LMSFinish("");
  }
}

/** @param {unknown} answer */
function isYes(answer) {
  return String(answer) === "true";
}

/**
 * As HHHH:MM:SS.
 * @param {number} milliseconds
 */
function timespan(milliseconds) {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const hours = String(Math.floor(seconds / 3600)).padStart(4, "0");
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60];
  return [hours, ...rest.map((number) => String(number).padStart(2, "0"))].join(":");
}
