// Answers the room's script as the server would. This follows app/room/routes.py.

import { codeFromForm } from "./answers.js";
import { pageOf } from "./page.js";
import { afterAction, afterHint, afterTravel, dump, NO_PROGRESS, restore } from "./saves.js";
import { attempt, REWARD } from "./step.js";
import { travel } from "./travel.js";
import { sceneOf } from "./world.js";

/** @import { WorldData } from "./data.js" */
/** @import { Game, Save } from "./saves.js" */
/** @import { Action, Outcome } from "./step.js" */
/**
 * @typedef {object} Store Where a player's game is kept.
 * @property {() => unknown} read
 * @property {(save: Save, outcome?: Outcome) => void} write
 */

export class Room {
  #data;
  #store;
  #now;

  /**
   * @param {WorldData} data
   * @param {Store} store
   */
  constructor(data, store, now = () => Math.floor(Date.now() / 1000)) {
    this.#data = data;
    this.#store = store;
    this.#now = now;
  }

  /** @param {string} at The scene that a tour's address asks for, or "". */
  async show(at) {
    const wasTurnedAway = !(await this.#arrive(at));
    const game = this.#saved();
    const reply = wasTurnedAway ? "turnedAway" : game ? undefined : "introduction";
    return pageOf(this.#data, game ?? this.#newGame(), this.#now(), reply);
  }

  /**
   * @param {string} at
   * @param {URLSearchParams} fields Those of a form: an action, or a request for a hint.
   */
  async act(at, fields) {
    const { world, common } = this.#data;
    await this.#arrive(at);
    const game = this.#saved() ?? this.#newGame();
    const scene = sceneOf(game.state);
    await this.#data.packOf(scene);
    if ((fields.get("view") ?? scene) !== scene) {
      // The form is from a stale tab.
    } else if (fields.has("hint")) {
      const level = Math.min(Number(fields.get("hint")), common.deepestHint);
      if (level > 0 && !world.endings.includes(scene)) {
        this.#save({ ...game, progress: afterHint(game.progress, level, this.#now()) });
      }
    } else {
      const action = actionOf(fields);
      const outcome = attempt(world, game.state, action);
      const progress = outcome && afterAction(world, game, action, outcome, this.#now());
      if (progress) this.#save({ state: outcome.state, progress }, outcome);
    }
    return this.show("");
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

  /**
   * Carry on from a save. Says whether it is one of this world's.
   * @param {unknown} save
   */
  resume(save) {
    const game = restore(this.#data.world, save);
    if (game) this.#save(game);
    return Boolean(game);
  }

  /**
   * Go where a tour's address says, and say whether the visitor is there.
   * @param {string} at
   */
  async #arrive(at) {
    const { state, progress } = this.#saved() ?? this.#newGame();
    const { isTour, views, closeups } = this.#data.world;
    if (!isTour || !at || plainName(at) === plainName(sceneOf(state))) return true;
    const scene = [...views, ...closeups].find((name) => plainName(name) === plainName(at));
    const arrived = scene && travel((await this.#data.allRules()).world, state, scene);
    if (arrived) this.#save({ state: arrived, progress: afterTravel(progress, this.#now()) });
    return Boolean(arrived);
  }

  /** It is read anew each time, since another tab may have played on. */
  #saved() {
    return restore(this.#data.world, this.#store.read());
  }

  #newGame() {
    return { state: this.#data.world.start, progress: NO_PROGRESS };
  }

  /**
   * @param {Game} game
   * @param {Outcome} [outcome]
   */
  #save(game, outcome) {
    this.#store.write(dump(this.#data.world, game), outcome);
  }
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
