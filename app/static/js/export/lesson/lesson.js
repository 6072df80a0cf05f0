// Keeps a pupil's game in a SCORM 1.2 course, and reports their results to it. Nothing is kept in
// the browser, where the next pupil at that computer would find it.

import { readable } from "../reader/answers.js";
import { grade, gradedMarks, NO_MARK, packMarks, unpackMarks } from "../reader/marks.js";
import { dump, NO_PROGRESS, restore } from "../reader/saves.js";
import { NOTEBOOK_REPLIES } from "../reader/shortcuts.js";
import { locationOf } from "../reader/world.js";
import { Course } from "./course.js";
import { readSuspendData, writeSuspendData } from "./suspend-data.js";

/** @import { Save } from "../reader/saves.js" */
/** @import { Attempt } from "../reader/turns.js" */
/** @import { World } from "../reader/world.js" */
/** @import { Api } from "./course.js" */
/** @import { Outline } from "./results.js" */

const UNFINISHED = ["", "not attempted", "incomplete", "browsed"];
const UNRECORDED_MODES = ["review", "browse"];

export class Lesson {
  /** Leaving the page ends the session. */
  needsPage = true;
  #course;
  #world;
  #outline;
  #showNotice;
  #now;
  #openedAt;
  /** @type {Save | undefined} */
  #save;
  #results;
  #isRecorded;
  #isFinished;
  #bestScore;

  /**
   * @param {Api} api
   * @param {World} world
   * @param {Outline} outline
   * @param {(id: string) => void} showNotice
   */
  constructor(api, world, outline, showNotice, now = () => Math.floor(Date.now() / 1000)) {
    const course = new Course(api);
    this.#course = course;
    this.#world = world;
    this.#outline = outline;
    this.#showNotice = showNotice;
    this.#now = now;
    this.#openedAt = now();
    this.#isRecorded = !UNRECORDED_MODES.includes(course.get("cmi.core.lesson_mode"));
    this.#isFinished = !UNFINISHED.includes(course.get("cmi.core.lesson_status"));
    this.#bestScore = Number(course.get("cmi.core.score.raw")) || 0;

    const { save, results } = readSuspendData(
      world,
      outline,
      course.get("cmi.suspend_data"),
      now(),
    );
    const game = restore(world, save);
    this.#save = game ? dump(world, game) : undefined;
    this.#results = results;
    results.rows = Math.max(results.rows, Number(course.get("cmi.interactions._count")) || 0);
    if (!world.endings.length) results.visited.add(locationOf(world.start.view));
    this.commit();
  }

  read() {
    return this.#save;
  }

  /**
   * A commit may hold the page up for a request, so a plain move waits for the next one.
   * @param {Save} save
   * @param {Attempt} [attempt]
   */
  write(save, attempt) {
    const [score, flags, marks] = [this.#score(), this.#save?.flags, this.#save?.progress?.marks];
    const hasNewSeed = save.progress?.seed !== this.#save?.progress?.seed;
    const answer = attempt?.row?.answer;
    const isReported = this.#outline.puzzles.some(({ name }) => name === attempt?.row?.puzzle);
    if (attempt?.row && answer && isReported) {
      const { row, code, succeeded } = attempt;
      this.#results.addTry(row.puzzle, readable(answer, code), succeeded);
    }
    if (!this.#world.endings.length) this.#results.visited.add(save.location);
    this.#save = save.progress?.restarts ? this.#withEarlierMarks(save) : save;
    const isNews = hasNewSeed || flags !== save.flags || marks !== save.progress?.marks;
    const hasWritten = NOTEBOOK_REPLIES.includes(save.progress?.reply);
    if (answer || isNews || hasWritten || score !== this.#score()) this.commit();
    else if (this.#isRecorded) this.#setValues();
  }

  /**
   * A course has one pupil, so how they first solved each puzzle outlasts Start again.
   * @param {Save} restarted
   */
  #withEarlierMarks(restarted) {
    const marks = unpackMarks(this.#world, this.#save?.progress?.marks);
    for (const [name, { how, isSolved }] of marks) marks.set(name, { ...NO_MARK, how, isSolved });
    const progress = {
      ...restarted.progress,
      restarts: undefined,
      marks: packMarks(this.#world, marks),
    };
    return { ...restarted, progress };
  }

  commit() {
    if (!this.#isRecorded) return this.#showNotice("reviewing");
    const isSaveAccepted = this.#setValues();
    this.#showNotice(this.#course.commit() && isSaveAccepted ? "" : "unrecorded");
  }

  finish() {
    if (!this.#course.isOpen) return;
    this.commit();
    this.#course.finish();
  }

  /** How much of the game is done, from 0 to 100. */
  #share() {
    return this.#save?.progress?.endings ? 100 : this.#results.share(this.#world, this.#outline);
  }

  #score() {
    const { gradesTries, graded } = this.#world.teaching;
    if (!gradesTries || !graded.length) return this.#share();
    const game = restore(this.#world, this.#save);
    return game ? grade(gradedMarks(this.#world, game.state, game.progress.marks)) : 0;
  }

  /** Says whether the course accepted the saved game. */
  #setValues() {
    const [course, world, outline, now] = [this.#course, this.#world, this.#outline, this.#now()];
    this.#bestScore = Math.max(this.#bestScore, this.#score());
    if (!this.#isFinished) {
      this.#isFinished = this.#share() === 100;
      course.set("cmi.core.lesson_status", this.#isFinished ? "completed" : "incomplete");
    }
    course.set("cmi.core.score.min", "0");
    course.set("cmi.core.score.max", "100");
    course.set("cmi.core.score.raw", String(this.#bestScore));
    course.set("cmi.core.session_time", timespan(now - this.#openedAt));
    course.set("cmi.core.exit", "suspend");
    const marks = unpackMarks(world, this.#save?.progress?.marks);
    this.#results.interactions(outline, marks).forEach((row, index) => {
      for (const [field, value] of Object.entries(row)) {
        course.set(`cmi.interactions.${index}.${field}`, value);
      }
    });
    const save = this.#save ?? dump(world, { state: world.start, progress: NO_PROGRESS });
    return course.set(
      "cmi.suspend_data",
      writeSuspendData(world, outline, save, this.#results, now),
    );
  }
}

/**
 * As HHHH:MM:SS.
 * @param {number} duration In seconds.
 */
function timespan(duration) {
  const seconds = Math.max(0, duration);
  const hours = String(Math.floor(seconds / 3600)).padStart(4, "0");
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60];
  return [hours, ...rest.map((number) => String(number).padStart(2, "0"))].join(":");
}
