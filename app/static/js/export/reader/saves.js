// A player's game as JSON. This follows app/play/playthrough.py and saves.py.

import { pack, unpack } from "./digests.js";
import { packMarks, unpackMarks } from "./marks.js";
import { fromUnversioned } from "./migrations.js";
import { dumpNotebook, restoreNotebook } from "./notebook.js";
import { packSights, unpackSights } from "./sights.js";
import { bounded } from "./step.js";
import { locationOf } from "./world.js";

/** @import { Marks } from "./marks.js" */
/** @import { Entry } from "./notebook.js" */
/** @import { State, World } from "./world.js" */
/**
 * @typedef {typeof NO_PROGRESS} Progress
 * @typedef {{state: State, progress: Progress}} Game
 * @typedef {Record<string, any>} Save
 */

const SAVE_FORMAT = 3;

/** Times are in seconds since 1970. */
export const NO_PROGRESS = {
  /** Those that have been seen. They outlast a restart, so that hints can lead to another. */
  endings: /** @type {string[]} */ ([]),
  /** The scenes whose cut scene is not to play again. */
  watched: /** @type {string[]} */ ([]),
  /** Whether an ending has been reached since the last restart. */
  hasWon: false,
  /** It picks this game's questions, codes and order of options. */
  seed: 0,
  started: 0,
  ended: 0,
  hints: 0,
  wrongTries: 0,
  marks: /** @type {Marks} */ (new Map()),
  /** The last few wrong tries, which waits are counted from. */
  recent: /** @type {{puzzle: string, codeDigest: string, time: number}[]} */ ([]),
  /** How often Start again has cleared the marks. */
  restarts: 0,
  /** The places, close-ups and items. See sights.js. */
  seen: /** @type {string[]} */ ([]),
  notebook: /** @type {Entry[]} */ ([]),

  // These last until the next action.
  hintLevel: 0,
  /** The id of what the player was told. */
  reply: "",
  /** The scene whose file has the reply's words. It follows from the id, and is not saved. */
  saidIn: "",
  /** The digest of a puzzle that has just been solved, or given a `mistake`. */
  answered: "",
  mistake: 0,
  /** Of the page that the reply is for, in a world with several. */
  language: "",
};

export const NO_REPLY = { hintLevel: 0, reply: "", answered: "", mistake: 0, language: "" };

/**
 * Whatever is blank is left out.
 * @param {World} world
 * @param {Game} game
 * @returns {Save}
 */
export function dump(world, { state, progress }) {
  const { digests } = world;
  const [location, address] = [locationOf(state.view), world.addressOf(state.view)];
  return withoutBlanks({
    format: SAVE_FORMAT,
    world: world.id,
    location,
    direction: Number(state.view.slice(location.length + 1)),
    address: address === state.view ? "" : address,
    closeup: state.closeup,
    flags: pack(state.flags, digests),
    values: Object.fromEntries([...state.values].map(([name, n]) => [digests.get(name), n])),
    progress: withoutBlanks({
      endings: pack(progress.endings, digests),
      watched: pack(progress.watched, digests),
      has_won: progress.hasWon,
      seed: progress.seed,
      started: progress.started,
      ended: progress.ended,
      hints: progress.hints,
      wrong_tries: progress.wrongTries,
      marks: packMarks(world, progress.marks),
      recent: progress.recent.map((it) => [world.taught.get(it.puzzle), it.codeDigest, it.time]),
      restarts: progress.restarts,
      seen: packSights(world, progress.seen),
      notebook: dumpNotebook(world, progress.notebook),
      hint_level: progress.hintLevel,
      reply: progress.reply,
      answered: progress.answered,
      mistake: progress.mistake,
      language: progress.language,
    }),
  });
}

/**
 * Keep as much of a save as still fits the world, which its author may have edited.
 * @param {World} world
 * @param {any} stored It may come from a file, and so be anything.
 * @returns {Game | null} Null if it is not a save of this world.
 */
export function restore(world, stored) {
  if (stored?.world !== world.id) return null;
  const isUnversioned = !("format" in stored) && Array.isArray(stored.flags);
  if (!isUnversioned && stored.format !== SAVE_FORMAT) return null;
  const save = isUnversioned ? fromUnversioned(world, stored) : stored;

  const saved = unpack(save.flags, world.flags, world.digests);
  const implying = unpack(save.flags, world.implied.keys(), world.digests);
  const implied = implying.flatMap((flag) => world.implied.get(flag) ?? []);
  const flags = new Set([...saved, ...world.given, ...implied]);
  const values = new Map(world.start.values);
  for (const [name, bounds] of world.values) {
    const number = save.values?.[String(world.digests.get(name))];
    if (Number.isInteger(number)) values.set(name, bounded(bounds, number));
  }
  const progress = progressOf(world, Object(save.progress));

  const views = [...world.views];
  const address = save.address || `${save.location}-${save.direction}`;
  const view = views.find((each) => world.addressOf(each) === address);
  if (!view) {
    const nearby = views.find((each) => locationOf(each) === save.location) ?? world.start.view;
    const state = { view: nearby, closeup: "", flags, values };
    return { state, progress: { ...progress, ...NO_REPLY, ended: 0 } };
  }
  const closeup = world.closeups.has(save.closeup) ? save.closeup : "";
  if (!world.endings.includes(closeup)) progress.ended = 0;
  progress.saidIn = sceneOfReply(world, progress.reply) ?? view;
  return { state: { view, closeup, flags, values }, progress };
}

/**
 * @param {Progress} progress
 * @param {number} now
 */
export function secondsTaken({ started, ended }, now) {
  return started ? Math.max(0, (ended || now) - started) : 0;
}

/**
 * @param {World} world
 * @param {Record<string, any>} saved
 * @returns {Progress}
 */
function progressOf(world, saved) {
  const count = (/** @type {string} */ key) => (Number.isSafeInteger(saved[key]) ? saved[key] : 0);
  return {
    endings: unpack(saved.endings, world.endings, world.digests),
    watched: unpack(saved.watched, world.introduced, world.digests),
    hasWon: saved.has_won === true,
    seed: count("seed"),
    started: count("started"),
    ended: count("ended"),
    hints: count("hints"),
    wrongTries: count("wrong_tries"),
    marks: unpackMarks(world, saved.marks),
    recent: (Array.isArray(saved.recent) ? saved.recent : []).flatMap((each) => {
      const puzzle = world.taughtByDigest.get(each?.[0]);
      const isSound = puzzle && Number.isSafeInteger(each[2]);
      return isSound ? [{ puzzle, codeDigest: String(each[1]), time: each[2] }] : [];
    }),
    restarts: count("restarts"),
    seen: unpackSights(world, saved.seen),
    notebook: restoreNotebook(world, saved.notebook),
    answered: typeof saved.answered === "string" ? saved.answered : "",
    mistake: count("mistake"),
    language: typeof saved.language === "string" ? saved.language : "",
    hintLevel: count("hint_level"),
    reply: typeof saved.reply === "string" ? saved.reply : "",
    saidIn: "",
  };
}

/**
 * The id of a row that is in one scene starts with that scene's name and a slash.
 * @param {World} world
 * @param {string} reply
 */
function sceneOfReply({ views, closeups }, reply) {
  const starts = [...reply.matchAll(/\//g)].map(({ index }) => reply.slice(0, index));
  return starts.reverse().find((name) => views.has(name) || closeups.has(name));
}

/** @param {Record<string, unknown>} fields */
function withoutBlanks(fields) {
  const isBlank = (/** @type {unknown} */ value) =>
    !value || (typeof value === "object" && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
}
