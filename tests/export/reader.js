// Runs the exported game's reader on the cases that a test gives it, as JSON on standard input.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { Moodle } from "./moodle.js";

const { job, cases, phrases = {} } = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(phrases) }) };

const load = (name) => import(`../../app/static/js/export/${name}.js`);
const { accepts, readable } = await load("reader/answers");
const { mistakeNumber } = await load("reader/mistakes");
const { normalise } = await load("reader/normal-form");
const { unscramble } = await load("load");
const { WorldData } = await load("reader/data");
const { Guide } = await load("reader/hints");
const { Room } = await load("reader/room");
const { dump, NO_PROGRESS, restore, secondsTaken } = await load("reader/saves");
const { takeShortcut } = await load("reader/shortcuts");
const { sha256 } = await load("reader/sha256");
const { attempt } = await load("reader/step");
const { travel } = await load("reader/travel");
const { World } = await load("reader/world");
const { act, afterHelp } = await load("reader/turns");
const { Lesson } = await load("lesson/lesson");

const stateOf = ({ flags, values, ...position }) => ({
  ...position,
  flags: new Set(flags),
  values: new Map(Object.entries(values)),
});
const plain = ({ view, closeup, flags, values }) => ({
  view,
  closeup,
  flags: [...flags].sort(),
  values: Object.fromEntries(values),
});

const JOBS = {
  sha256,
  accepts: ([answer, guess]) => accepts(answer, guess),
  readable: (each) => readable(...each),
  mistake: (each) => mistakeNumber(...each),
  normalise: (each) => normalise(...each),

  step({ outline, rules, tries }) {
    const world = new World(outline, rules.rows);
    return tries.map(([state, action]) => {
      const outcome = attempt(world, stateOf(state), action);
      return outcome && [plain(outcome.state), outcome.succeeded, outcome.reply];
    });
  },

  hint({ outline, rules: { rows, policy, titles }, tries }) {
    const guide = new Guide(new World(outline, rows), policy, titles);
    return tries.map(([state, ...rest]) => Object.values(guide.hint(stateOf(state), ...rest)));
  },

  travel({ outline, rules, tries }) {
    const world = new World(outline, rules.rows);
    const arrivals = tries.map(([state, scene]) => travel(world, stateOf(state), scene));
    return arrivals.map((state) => (state ? plain(state) : null));
  },

  /** Open each save, and write it again. */
  restore({ outline, tries }) {
    const world = new World(outline, []);
    return tries.map((save) => {
      const game = restore(world, save);
      return game && { ...game, state: plain(game.state), save: dump(world, game) };
    });
  },

  /** Play one session in a course. A step is an action, a note, a wait, or which requests fail next. */
  async lesson({ outline, rows, lesson, server = {}, mode, days = 0, failures = [], steps = [] }) {
    const [world, notices] = [new World(outline, rows), []];
    let now = 1_900_000_000 + days * 86_400;
    const course = Object.assign(new Moodle(server, mode), { failures });
    const store = new Lesson(
      course,
      world,
      lesson,
      (id) => notices.push(id),
      () => now,
    );
    const game = () =>
      restore(world, store.read()) ?? { state: world.start, progress: NO_PROGRESS };
    const { state, progress } = game();
    const opened = { state: plain(state), progress, seconds: secondsTaken(progress, now) };
    for (const step of steps) {
      if (step.failures) {
        course.failures = step.failures;
      } else if ("wait" in step) {
        now += step.wait;
        store.commit();
      } else if (step.note) {
        const fields = new URLSearchParams(step);
        store.write(dump(world, await takeShortcut({ world }, game(), fields, now)));
      } else if (step.help) {
        const progress = afterHelp(world, game(), step.name, step.help, now);
        store.write(dump(world, { ...game(), progress }));
      } else {
        const turn = act(world, game(), step, now);
        store.write(dump(world, turn.game), turn.attempted);
      }
    }
    store.finish();
    return { server, notices, opened };
  },

  async pages({ files, common, requests }) {
    const read = async (file) => {
      const document = { currentScript: {} };
      runInNewContext(files[file], { document });
      return unscramble(document.currentScript.scrambled);
    };
    let [saved, now] = ["null", 0];
    const store = {
      read: () => JSON.parse(saved),
      write(save) {
        saved = JSON.stringify(save);
      },
    };
    const pages = [];
    for (const { at, fields, time, seed = 0, showsMap } of requests) {
      now = time;
      // Each request comes from a page that has just been loaded.
      const room = new Room(
        new WorldData(await read(common), read),
        store,
        () => now,
        () => seed,
      );
      pages.push(
        await (fields ? room.act(at, new URLSearchParams(fields)) : room.show(at, showsMap)),
      );
    }
    return pages;
  },
};

console.log(JSON.stringify(await Promise.all(cases.map((each) => JOBS[job](each)))));
