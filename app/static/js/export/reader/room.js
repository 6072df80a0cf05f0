// Answers the room's script as the server would. This follows app/room/routes.py.

import { codeFromForm } from "./answers.js";
import { newSeed } from "./draws.js";
import { keyOf } from "./notebook.js";
import { pageOf } from "./page.js";
import { dump, NO_PROGRESS, NO_REPLY, restore } from "./saves.js";
import { sha256 } from "./sha256.js";
import { takeShortcut } from "./shortcuts.js";
import { attempt, holds, REWARD } from "./step.js";
import { travel } from "./travel.js";
import { act, afterHelp, afterHint, arrivedAt, havingWatched } from "./turns.js";
import { sceneOf } from "./world.js";

/** @import { WorldData } from "./data.js" */
/** @import { Game, Save } from "./saves.js" */
/** @import { Action } from "./step.js" */
/** @import { Attempt } from "./turns.js" */
/** @import { State, World } from "./world.js" */
/**
 * @typedef {object} Store Where a player's game is kept.
 * @property {() => unknown} read
 * @property {(save: Save, attempt?: Attempt) => void} write
 */

export class Room {
  #data;
  #store;
  #now;
  #newSeed;

  /**
   * @param {WorldData} data
   * @param {Store} store
   */
  constructor(data, store, now = () => Math.floor(Date.now() / 1000), makeSeed = newSeed) {
    this.#data = data;
    this.#store = store;
    this.#now = now;
    this.#newSeed = makeSeed;
  }

  /** @param {string} at The address that a tour's link asks for, or "". */
  async show(at, showsMap = false) {
    const refusal = await this.#arrive(at);
    const game = this.#saved();
    const slot = refusal ?? (game ? undefined : "introduction");
    return pageOf(this.#data, this.#seeded(game ?? this.#newGame()), this.#now(), slot, showsMap);
  }

  /**
   * @param {string} at
   * @param {URLSearchParams} fields Those of a form: an action, or a request for a hint.
   */
  async act(at, fields) {
    const { world, common } = this.#data;
    await this.#arrive(at);
    const game = havingWatched(world, this.#seeded(this.#saved() ?? this.#newGame()));
    const scene = sceneOf(game.state);
    await this.#data.packOf(scene);
    const shortened = await takeShortcut(this.#data, game, fields, this.#now());
    if (shortened !== undefined) {
      if (shortened) this.#save(shortened);
    } else if (isStale(world, game.state, fields)) {
      // The form is from a stale tab.
    } else if (fields.has("hint")) {
      const level = Math.min(Number(fields.get("hint")), common.deepestHint);
      if (level > 0 && !world.endings.includes(scene)) {
        this.#save({ ...game, progress: afterHint(game.progress, level, this.#now()) });
      }
    } else if (fields.has("help")) {
      const [action, asked] = [fields.get("puzzle") ?? "", fields.get("help") ?? ""];
      const progress = afterHelp(world, game, action, asked, this.#now());
      if (progress) this.#save({ ...game, progress });
    } else {
      const turn = act(world, game, actionOf(fields), this.#now());
      const progress = turn && { ...turn.game.progress, language: common.language };
      if (progress) this.#save({ ...turn.game, progress }, turn.attempted);
    }
    return this.show("");
  }

  /**
   * Whether an answer is a turn. One from a stale tab is not, nor is a quiet try that fails.
   * @param {string} at
   * @param {URLSearchParams} fields
   */
  async judges(at, fields) {
    await this.#arrive(at);
    const { state, progress } = this.#saved() ?? this.#newGame();
    await this.#data.packOf(sceneOf(state));
    if (isStale(this.#data.world, state, fields)) return false;
    if (!fields.has("quiet")) return true;
    const outcome = attempt(this.#data.world, state, actionOf(fields), progress.seed);
    return Boolean(outcome?.succeeded && outcome.row?.opensItself);
  }

  /** Load the files of the scenes that lie one action away, so that no move waits for one. */
  async lookAhead() {
    const { world } = this.#data;
    const scene = sceneOf((this.#saved() ?? this.#newGame()).state);
    await this.#data.packOf(scene);
    const next = world.rowsIn(scene).map((row) => row.go);
    const scenes = next.filter((go) => world.views.has(go) || world.closeups.has(go));
    await Promise.all(scenes.map((each) => this.#data.packOf(each)));
  }

  /** The game as it stands, to be carried elsewhere. */
  save() {
    return dump(this.#data.world, this.#saved() ?? this.#newGame());
  }

  /** @param {unknown} save */
  canResume(save) {
    return Boolean(restore(this.#data.world, save));
  }

  /**
   * Whether the player has come by a flag, a value, an ending or a notebook entry that a save lacks.
   * @param {unknown} save
   */
  wouldLoseBy(save) {
    const { world } = this.#data;
    const [ours, theirs] = [this.#saved(), restore(world, save)];
    if (!ours || !theirs) return false;
    const others = [world.start, theirs.state];
    const { flags, values } = ours.state;
    const theirEntries = theirs.progress.notebook.map(keyOf);
    return (
      [...flags].some((flag) => others.every((other) => !other.flags.has(flag))) ||
      [...values].some(([name, n]) => others.every((other) => other.values.get(name) !== n)) ||
      ours.progress.endings.some((name) => !theirs.progress.endings.includes(name)) ||
      ours.progress.notebook.some((entry) => !theirEntries.includes(keyOf(entry)))
    );
  }

  /** @param {unknown} save One of this world's, to carry on from. */
  resume(save) {
    const game = restore(this.#data.world, save);
    if (game) this.#save(game);
  }

  /**
   * Go where a tour's address says.
   * @param {string} at
   * @returns {Promise<string | undefined>} The slot that says why not, if the visitor stays put.
   */
  async #arrive(at) {
    const { world } = this.#data;
    const { state, progress } = havingWatched(world, this.#saved() ?? this.#newGame());
    const isAsked = (/** @type {string} */ name) =>
      plainName(world.addressOf(name)) === plainName(at) ||
      world.scenesByNumber.get(plainName(at)) === name;
    if (!world.isTour || !at || isAsked(sceneOf(state))) return;
    const scene = [...world.views, ...world.closeups].find(isAsked);
    if (!scene) return "unknownAddress";
    if (world.endings.includes(scene)) return "turnedAway";
    // After its trail, a tour goes on from where the visitor stands.
    const from = world.endings.includes(state.closeup) ? { ...state, closeup: "" } : state;
    const arrived = travel((await this.#data.allRules()).world, from, scene);
    if (!arrived) return "turnedAway";
    this.#save(arrivedAt(world, { state, progress }, arrived, this.#now()));
  }

  /** It is read anew each time, since another tab may have played on. */
  #saved() {
    const game = restore(this.#data.world, this.#store.read());
    if (!game?.progress.language || game.progress.language === this.#data.common.language)
      return game;
    // That reply was for another language, where the options have another order.
    return { ...game, progress: { ...game.progress, ...NO_REPLY } };
  }

  /**
   * Give a game the seed that it lacks, and save it before any question is seen.
   * @param {Game} game
   */
  #seeded(game) {
    const { drawCounts, codes } = this.#data.world;
    if (game.progress.seed || !(drawCounts.size || codes.length)) return game;
    const seeded = { ...game, progress: { ...game.progress, seed: this.#newSeed() } };
    this.#save(seeded);
    return seeded;
  }

  #newGame() {
    return { state: this.#data.world.start, progress: NO_PROGRESS };
  }

  /**
   * @param {Game} game
   * @param {Attempt} [attempted]
   */
  #save(game, attempted) {
    this.#store.write(dump(this.#data.world, game), attempted);
  }
}

/**
 * Whether a form is of another scene, or of a puzzle that has since been solved.
 * @param {World} world
 * @param {State} state
 * @param {URLSearchParams} fields
 */
function isStale(world, state, fields) {
  const [scene, shown] = [sceneOf(state), fields.get("shown")];
  if ((fields.get("view") ?? scene) !== scene) return true;
  if (!shown) return false;
  const asking = world.rowsIn(scene).filter((row) => row.answer && holds(row.when, state));
  return !asking.some((row) => sha256(row.puzzle).startsWith(shown));
}

/**
 * @param {URLSearchParams} fields
 * @returns {Action}
 */
function actionOf(fields) {
  const receipt = fields.get("receipt");
  if (receipt) return { ...JSON.parse(receipt), name: REWARD };
  const [name, item] = [fields.get("action") ?? "", fields.get("item") ?? ""];
  return { name, item, code: codeFromForm(fields) };
}

/** @param {string} name As someone typed it. */
function plainName(name) {
  return name.normalize("NFC").toLowerCase().toUpperCase().trim().split(/\s+/).join(" ");
}
