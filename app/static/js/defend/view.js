import { TURN } from "../engine/effects.js";
import { frameAt } from "../engine/sprite.js";
import { _ } from "../language.js";

/** @import { Effects } from "../engine/effects.js" */
/** @import { Point } from "../engine/rules/v1/boxes.js" */
/** @import { Strip } from "../engine/strip.js" */
/** @import * as Figures from "./rules/v1/figures.js" */
/** @import { Defend, Event } from "./rules/v1/index.js" */
/** @import { Bug } from "./rules/v1/waves.js" */

const BUGS = [
  { sheet: "beetle", goo: "#7df07a" },
  { sheet: "hornet", goo: "#ffd23e" },
  { sheet: "firebug", goo: "#ff6a45" },
  { sheet: "weevil", goo: "#e08bff" },
];
const SHIPS = ["schooner", "steamer"];

const LIGHTHOUSE = { x: 790, y: 62 };
const BUOYS = [
  { x: 215, y: 640 },
  { x: 690, y: 250 },
];
const MULTIPLIER_COLORS = ["#efe7d6", "#9cf0ff", "#a5ff9c", "#ffdf6e", "#ffa9f0"];
const ALARM = "#ff7a5c";
const FOAM = "#cfe6ff";
export const WARNING_TICKS = 60;
const SURFACING_TICKS = 8;
/** In units from a ship's centre. */
const DANGER = 210;

/** @param {Bug} bug */
const headingOf = ({ vx, vy }) => Math.atan2(vx, -vy);

export class View {
  /**
   * @param {Effects} effects
   * @param {Record<string, Strip>} art
   * @param {{figures: typeof Figures}} rules
   */
  constructor(effects, art, { figures }) {
    this.effects = effects;
    this.field = effects.field;
    this.art = art;
    this.figures = figures;
    this.centre = { x: figures.FIELD / 2, y: figures.FIELD / 2 };
  }

  /**
   * Where a bug or a ship is, in field units.
   * @param {Point} thing
   */
  #placeOf = ({ x, y }) => ({ x: x / this.figures.FINE, y: y / this.figures.FINE });

  /** @param {number} ticks */
  drawScenery(ticks) {
    const { art, field } = this;
    field.drawLayer({ strip: art.water, scrollX: 0.1, scrollY: 0.04 }, ticks);
    field.drawLayer({ strip: art.ripples, scrollX: -0.13, scrollY: 0.07 }, ticks);
    art.harbour.draw(field, 0, this.centre.x, this.centre.y);
    art.beam.draw(field, 0, LIGHTHOUSE.x, LIGHTHOUSE.y, { rotation: ticks / 160 - 0.5 });
    for (const { x, y } of BUOYS) {
      art.buoy.draw(field, frameAt(art.buoy.sequences.bob, ticks + x), x, y);
    }
  }

  /** @param {Defend} state */
  draw(state) {
    const { art, field } = this;
    for (const ship of state.ships) {
      const strip = art[SHIPS[ship.kind]];
      const { x, y } = this.#placeOf(ship);
      strip.draw(field, frameAt(strip.sequences.rock, field.ticks + x), x, y);
    }
    for (const sprite of field.sprites) sprite.draw(field);
    if (!state.over) this.#drawWarnings(state);
    for (const bug of state.bugs) this.#drawBug(bug, state);
    if (state.tick > 0 && !state.over) this.#drawStreak(state.streak);
  }

  begin() {
    this.effects.announce(_("Defend the ships"), _("Squash every bug. Don’t miss."));
  }

  /** @param {Defend} state */
  react(state) {
    for (const event of state.events) {
      if (event.type === "hit") this.#squash(event, state.streak);
      else if (event.type === "miss") this.#miss(event);
      else if (event.type === "sunk") this.#sink(event, state.ships.length);
      else this.#surface(state);
    }
  }

  /**
   * @param {Bug} bug
   * @param {Defend} state
   */
  #drawBug(bug, { tick, ships }) {
    const strip = this.art[BUGS[bug.kind].sheet];
    const { x, y } = this.#placeOf(bug);
    const age = tick - bug.entry;
    // Legs go by the game's clock, so they stop with it, and quick bugs scuttle.
    const stride = age * Math.min(0.7 + bug.speed / 12, 2);
    const scale = Math.min(0.5 + age / (2 * SURFACING_TICKS), 1);
    const look = { rotation: headingOf(bug), scale };
    const danger = DANGER * this.figures.FINE;
    const close = ships.some((ship) => Math.hypot(ship.x - bug.x, ship.y - bug.y) < danger);
    if (close) this.#encircle(x, y);
    strip.draw(this.field, frameAt(strip.sequences.crawl, stride), x, y, look);
  }

  /**
   * Picks out a bug that is about to reach a ship.
   * @param {number} x
   * @param {number} y
   */
  #encircle(x, y) {
    const { context } = this.field;
    context.strokeStyle = ALARM;
    context.lineWidth = 3;
    context.beginPath();
    context.arc(x, y, 40, 0, TURN);
    context.stroke();
  }

  /**
   * Rings spread where the next wave will come up.
   * @param {Defend} state
   */
  #drawWarnings({ tick, coming }) {
    const { WAVE_TICKS } = this.figures;
    const nearness = 1 - (WAVE_TICKS - (tick % WAVE_TICKS)) / WARNING_TICKS;
    if (nearness < 0) return;
    const { context } = this.field;
    context.save();
    context.strokeStyle = context.fillStyle = ALARM;
    context.lineWidth = 4;
    for (const { x, y } of coming.map(this.#placeOf)) {
      for (const lag of [0, 0.5]) {
        const spread = this.effects.calm ? lag : (2 * nearness + lag) % 1;
        context.globalAlpha = Math.min(4 * nearness, 1) * (1 - spread);
        context.beginPath();
        context.arc(x, y, 18 + 46 * spread, 0, TURN);
        context.stroke();
      }
      context.globalAlpha = 0.7 * nearness;
      context.beginPath();
      context.arc(x, y, 6 + 10 * nearness, 0, TURN);
      context.fill();
    }
    context.restore();
  }

  /**
   * A ring round the ships, which fills on the way to the next multiplier.
   * @param {number} streak
   */
  #drawStreak(streak) {
    const { context } = this.field;
    const { HITS_PER_MULTIPLIER, MAX_MULTIPLIER, multiplierFor } = this.figures;
    const multiplier = multiplierFor(streak);
    const lit = multiplier === MAX_MULTIPLIER ? HITS_PER_MULTIPLIER : streak % HITS_PER_MULTIPLIER;
    const arc = TURN / HITS_PER_MULTIPLIER;
    context.save();
    context.strokeStyle = MULTIPLIER_COLORS[multiplier - 1];
    context.lineWidth = 3;
    context.lineCap = "round";
    for (let part = 0; part < HITS_PER_MULTIPLIER; part++) {
      context.globalAlpha = part < lit ? 0.45 : 0.08;
      context.beginPath();
      context.arc(this.centre.x, this.centre.y, 205, (part - 0.95) * arc, (part - 0.05) * arc);
      context.stroke();
    }
    context.restore();
  }

  /** @param {Bug} bug */
  #splat(bug) {
    const { sheet, goo } = BUGS[bug.kind];
    const at = this.#placeOf(bug);
    this.effects.play(this.art[`${sheet}-splat`], "splat", at, { rotation: headingOf(bug) });
    this.effects.burst(at, goo, { count: 16, reach: 85, size: 7 });
  }

  /**
   * @param {Extract<Event, {type: "hit"}>} hit
   * @param {number} streak
   */
  #squash(hit, streak) {
    const { effects } = this;
    const { multiplierFor } = this.figures;
    const multiplier = multiplierFor(streak);
    const earnedAt = multiplierFor(streak - 1);
    const color = MULTIPLIER_COLORS[multiplier - 1];
    this.#splat(hit.bug);
    effects.ring(hit, color, 58, 16);
    effects.float(hit, `+${hit.points}`, MULTIPLIER_COLORS[earnedAt - 1], 28 + 3 * earnedAt);
    effects.shake(2);
    if (multiplier === earnedAt) return;
    effects.ring(this.centre, color, 300, 36);
    effects.float(
      { x: this.centre.x, y: 640 },
      _("Streak ×%(multiplier)s", { multiplier }),
      color,
      46,
    );
  }

  /** @param {Extract<Event, {type: "miss"}>} miss */
  #miss(miss) {
    this.effects.play(this.art.splash, "splash", miss, { scale: 0.6 });
    if (miss.streak > 0) {
      const hadMultiplier = this.figures.multiplierFor(miss.streak) > 1;
      this.effects.float(miss, hadMultiplier ? _("Streak lost") : _("Miss"), ALARM);
    }
  }

  /**
   * @param {Extract<Event, {type: "sunk"}>} sinking
   * @param {number} shipsLeft
   */
  #sink({ ship, bug }, shipsLeft) {
    const { art, effects } = this;
    const at = this.#placeOf(ship);
    effects.play(art[SHIPS[ship.kind]], "sink", at);
    effects.play(art.splash, "splash", at, { scale: 1.7 });
    this.#splat(bug);
    effects.burst(at, "#ffb45e", { count: 30, reach: 170, size: 6, life: 55 });
    effects.burst(at, FOAM, { count: 24, reach: 120, size: 5, fall: 40, life: 60 });
    effects.ring(at, FOAM, 240, 50);
    effects.shake(14);
    if (shipsLeft > 0)
      effects.announce(_("A ship is down"), _("Guard the last one"), { color: ALARM });
    else effects.announce(_("You have lost"), _("Both ships are sunk"), { color: ALARM });
  }

  /** @param {Defend} state */
  #surface({ bugs, coming, tick }) {
    for (const bug of bugs) {
      if (bug.entry === tick) this.effects.play(this.art.splash, "splash", this.#placeOf(bug));
    }
    const level = this.figures.levelAt(tick);
    if (tick % this.figures.LEVEL_TICKS === 0) {
      const detail = _("Waves of %(size)s, and faster", { size: coming.length });
      this.effects.announce(_("Level %(level)s", { level }), detail);
    }
  }
}
