// A game's page: ready, playing, paused or over, and the ways from one to the next.

import { Display } from "./display.js";
import { byId, setText, showFailure, showScreen } from "./dom.js";
import { Controller } from "./input/controller.js";
import { gamepadPoller } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { startLoop } from "./loop.js";
import { loadRules, Run } from "./run.js";
import { Results } from "./scores/results.js";
import { Tickets } from "./scores/tickets.js";
import { Sound } from "./sound.js";

/** @import { Playfield } from "./playfield.js" */
/** @import { Ticket } from "./scores/tickets.js" */
/** @import { Game } from "./display.js" */
/**
 * @typedef {object} Controls Turns what the player does into a game's inputs.
 * @property {(run: Run) => number[] | undefined} read What the player does in the next tick.
 * @property {() => void} reset Forgets whatever is held or waiting.
 * @property {(run: Run) => void} [draw]
 * @typedef {new (field: Playfield, controller: Controller) => Controls} ControlsClass
 * @typedef {"ready" | "playing" | "paused" | "over"} Screen
 */

/** The end is left to sink in, and the last frantic keys and clicks to die away. */
const ENDING_TICKS = { least: 100, calm: 40, most: 300 };
const PLAY_LABELS = { ready: "Play", playing: "Play", paused: "Resume", over: "Play again" };

/**
 * @param {Game} game
 * @param {ControlsClass} Controls
 */
export async function openGame(game, Controls) {
  const tickets = new Tickets(game.name);
  /** @type {GamePage | undefined} */
  let page;
  let wanted = false;
  // A player who is quicker than the pictures starts as soon as they arrive.
  const listener = {
    playing: () => page?.screen === "playing",
    command(/** @type {string} */ name) {
      if (page) page.command(name);
      else wanted ||= name === "confirm";
      if (wanted && !page) setText("play-label", "Loading…");
    },
  };
  const controller = new Controller();
  listenToKeyboard(controller, listener);
  byId("play").addEventListener("click", () => listener.command("confirm"));

  try {
    const rules = await loadRules(game.name, Number(byId("game").dataset.rules));
    const display = await Display.load(game, rules);
    page = new GamePage(
      display,
      rules,
      tickets,
      controller,
      new Controls(display.field, controller),
    );
  } catch (error) {
    showFailure(/** @type {Error} */ (error));
    return;
  }
  const pollGamepads = gamepadPoller(controller, listener);
  startLoop((ticks) => {
    pollGamepads();
    if (ticks > 0) page.frame(ticks);
  });
  if (wanted) page.start();
}

class GamePage {
  /** @type {Screen} */
  screen = "ready";
  #sound = new Sound();
  /** @type {Ticket | undefined} */
  #ticket;
  #starting = false;
  #sinceEnd = 0;
  #sinceInput = 0;

  /**
   * @param {Display} display
   * @param {Run["rules"]} practiceRules
   * @param {Tickets} tickets
   * @param {Controller} controller
   * @param {Controls} controls
   */
  constructor(display, practiceRules, tickets, controller, controls) {
    this.display = display;
    this.practiceRules = practiceRules;
    this.tickets = tickets;
    this.controller = controller;
    this.controls = controls;
    this.results = new Results(display.game);
    this.run = new Run(practiceRules, 0);
    display.show(this.run);
    this.#listen();
  }

  /** @param {string} name */
  command(name) {
    const { screen } = this;
    this.#sound.wake();
    if (name === "mute") {
      this.#sound.toggleMute();
    } else if (screen === "playing") {
      if (name === "restart") this.start();
      else if (["pause", "escape", "start"].includes(name)) this.pause();
    } else if (screen === "paused") {
      if (name === "restart") this.start();
      else this.#enter("playing");
    } else if (screen === "over" && name === "accept" && this.results.form.isOpen) {
      this.results.form.accept();
    } else if (name !== "pause" && (name !== "escape" || screen === "over")) {
      this.start();
    }
  }

  async start() {
    if (this.#starting) return;
    this.#starting = true;
    setText("play-label", "Starting…");
    const ticket = await this.tickets.take();
    this.#starting = false;
    this.#ticket = ticket;
    this.#sinceEnd = 0;
    const { rules, seed } = ticket ?? { rules: this.practiceRules, seed: Date.now() >>> 0 };
    this.run = new Run(rules, seed);
    this.display.show(this.run);
    this.display.view.begin(this.run.state);
    byId("practice").hidden = Boolean(ticket);
    this.#enter("playing");
    if (document.hidden || !document.hasFocus()) this.pause();
  }

  pause() {
    if (this.screen === "playing" && !this.run.state.over) this.#enter("paused");
  }

  /** @param {number} ticks */
  frame(ticks) {
    if (this.screen === "paused") return;
    for (let tick = 0; tick < ticks; tick++) {
      this.display.effects.tick();
      if (this.screen === "playing") this.#play();
    }
    this.#draw();
  }

  #play() {
    const { run } = this;
    if (run.state.over) {
      const { least, calm, most } = ENDING_TICKS;
      const { x, fire } = this.controller.read();
      this.#sinceInput = x || fire ? 0 : this.#sinceInput + 1;
      const wait = this.#sinceInput < calm ? most : least;
      if (++this.#sinceEnd >= wait && !this.#starting) this.#enter("over");
      return;
    }
    run.advance(this.controls.read(run));
    this.display.react(this.#sound);
    if (run.state.over) this.results.record(run, this.#ticket);
  }

  #draw() {
    this.display.draw();
    if (this.screen === "playing") this.controls.draw?.(this.run);
  }

  /** @param {Screen} screen */
  #enter(screen) {
    this.screen = screen;
    // Keys that are held go on counting, but taps made on another screen do not.
    this.controller.read();
    this.controls.reset();
    // A pause shows only the scenery, so that it cannot be used to study the field.
    this.display.state = screen === "paused" ? undefined : this.run.state;
    this.#draw();
    showScreen(screen);
    setText("play-label", PLAY_LABELS[screen]);
    byId("game").dataset.state = screen;
    byId("pause").toggleAttribute("disabled", screen === "over");

    // On a phone, the keyboard would cover the board.
    if (screen === "over" && matchMedia("(hover: hover)").matches) this.results.form.focus();
    else byId(screen === "playing" ? "game" : "play").focus();
  }

  #listen() {
    const pause = () => {
      this.controller.releaseAll();
      this.pause();
    };
    addEventListener("pointerdown", () => {
      this.#sinceInput = 0;
    });
    addEventListener("blur", pause);
    addEventListener("gamepaddisconnected", pause);
    document.addEventListener("visibilitychange", () => document.hidden && pause());
    byId("pause").addEventListener("click", () => this.command("pause"));
    byId("restart").addEventListener("click", () => this.command("restart"));
    byId("overlay").addEventListener("click", ({ target, currentTarget }) => {
      if (target === currentTarget && this.screen !== "over") this.command("confirm");
    });
    this.#sound.bindMute(byId("mute"));
    byId("game").addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
