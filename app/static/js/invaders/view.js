import { duration, frameAt } from "../engine/sprite.js";
import { _, ngettext } from "../language.js";
import { ShieldPictures } from "./shield-pictures.js";

/** @import { Effects } from "../engine/effects.js" */
/** @import { Point } from "../engine/rules/v1/boxes.js" */
/** @import { Rules } from "../engine/run.js" */
/** @import { Look, Strip } from "../engine/strip.js" */
/** @import { Event, EventType, Invaders } from "./rules/v1/index.js" */

const RANKS = [
  { sheet: "ray", color: "#6fe9e0" },
  { sheet: "angler", color: "#ffc75e" },
  { sheet: "jelly", color: "#ff9be0" },
];
const BOMBS = ["bomb-bolt", "bomb-urchin", "bomb-drop"];

const HEADLINE_Y = 62;
const SKYLINE_TOP = 540;
const SPARE_GUNS = { x: 36, y: 738, pitch: 42 };
const WOBBLE = { units: 2, radians: 0.14, ticks: 2.2 };
const FIRELIGHT = "#ffc46e";
const STONE = "#c9b79a";
const ALARM = "#ff7a5c";

export class View {
  /**
   * @param {Effects} effects
   * @param {Record<string, Strip>} art
   * @param {Rules} rules
   */
  constructor(effects, art, rules) {
    this.effects = effects;
    this.field = effects.field;
    this.art = art;
    /** @type {typeof import("./rules/v1/figures.js")} */
    this.figures = rules.figures;
    this.shieldPictures = new ShieldPictures(art.shield, rules);
  }

  /** @param {number} ticks */
  drawScenery(ticks) {
    const { art, field } = this;
    field.drawLayer({ strip: art.sky }, 0);
    field.drawLayer({ strip: art["clouds-far"], scrollX: 0.08 }, ticks);
    field.drawLayer({ strip: art.clouds, scrollX: 0.24, alpha: 0.7 }, ticks);
    field.drawLayer({ strip: art.skyline, top: SKYLINE_TOP }, 0);
  }

  /** @param {Invaders} state */
  draw(state) {
    const { art, field } = this;
    const { saucer, missile } = state;
    for (const shield of state.shields) {
      const { width, height } = this.figures.SHIELD;
      const picture = this.shieldPictures.pictureOf(shield);
      field.context.drawImage(picture, shield.x - width / 2, shield.y - height / 2, width, height);
    }
    this.#drawFormation(state);
    if (saucer) this.#animate(art.saucer, "fly", saucer, field.ticks, { flip: saucer.heading < 0 });
    for (const bomb of state.bombs) this.#animate(art[BOMBS[bomb.kind]], "fall", bomb);
    if (missile) {
      const swing = state.tick / WOBBLE.ticks;
      const at = { x: missile.x + Math.sin(swing) * WOBBLE.units, y: missile.y };
      const rotation = Math.cos(swing) * WOBBLE.radians;
      this.#animate(art.missile, "fly", at, field.ticks, { rotation });
    }
    this.#drawGuns(state);
    for (const sprite of field.sprites) sprite.draw(field);
  }

  begin() {
    this.#announce(_("Wave %(wave)s", { wave: 1 }), _("Hold the harbour"));
  }

  /** @param {Invaders} state */
  react(state) {
    const { missile, tick } = state;
    if (missile && tick % 2 === 0 && !this.effects.calm) {
      const tail = { x: missile.x, y: missile.y + this.figures.MISSILE.height / 2 };
      this.effects.burst(tail, FIRELIGHT, { count: 2, reach: 8, size: 2.6, fall: 14, life: 18 });
    }
    for (const event of state.events) this.#answers[event.type]?.(event, state);
  }

  /** @type {Partial<Record<EventType, (event: Event, state: Invaders) => void>>} */
  #answers = {
    fire: (at) => this.effects.burst(at, "#fff1c9", { count: 6, reach: 22, size: 3, life: 14 }),
    shieldHit: (at) => this.effects.burst(at, STONE, { count: 10, reach: 28, size: 3, fall: 45 }),
    quayHit: (at) => this.#explode(at, FIRELIGHT, 0.45),
    bombHit: (at) => this.#explode(at, "#cfe6ff", 0.6),
    invaderHit: (hit) => {
      const { color } = RANKS[hit.rank ?? 0];
      this.#explode(hit, color, 1);
      this.effects.float({ x: hit.x, y: hit.y - 12 }, `+${hit.points}`, "#fff", 20);
      this.effects.shake(1.5);
    },
    saucerHit: (hit) => {
      this.#explode(hit, "#ffdf6e", 1.8);
      this.effects.float(hit, `+${hit.points}`, "#ffdf6e", 34);
      this.effects.shake(6);
    },
    lifeLost: (at, { lives, landed }) => {
      this.#explode(at, ALARM, 2.2);
      this.effects.shake(12);
      const left = ngettext("%(num)s gun left", "%(num)s guns left", lives);
      const title = landed ? _("They have landed") : _("Game over");
      if (lives > 0) this.effects.float(at, lives > 1 ? left : _("Last gun"), ALARM);
      else this.#announce(title, _("The harbour is lost"), ALARM);
    },
    extraLife: (at) => {
      this.effects.ring(at, "#a5ff9c", 110, 40);
      this.effects.float({ x: at.x, y: at.y - 40 }, _("Extra gun"), "#a5ff9c");
    },
    wave: (_event, { wave }) =>
      this.#announce(_("Wave %(wave)s", { wave }), _("The shields are rebuilt")),
  };

  /**
   * @param {string} title
   * @param {string} detail
   * @param {string} [color]
   */
  #announce(title, detail, color) {
    this.effects.announce(title, detail, { color, y: HEADLINE_Y });
  }

  /**
   * @param {Point} at
   * @param {string} color
   * @param {number} scale
   */
  #explode(at, color, scale) {
    this.effects.play(this.art.explosion, "burst", at, { scale });
    this.effects.burst(at, color, { count: 16 * scale, reach: 52 * scale, size: 3.5, fall: 36 });
    this.effects.ring(at, color, 38 * scale, 16);
  }

  /**
   * @param {Strip} strip
   * @param {string} sequence
   * @param {Point} at
   * @param {Look} [look]
   */
  #animate(strip, sequence, { x, y }, ticks = this.field.ticks, look = {}) {
    strip.draw(this.field, frameAt(strip.sequences[sequence], ticks), x, y, look);
  }

  /**
   * A new wave appears one invader after another.
   * @param {Invaders} state
   */
  #drawFormation({ formation, lull, wrecked }) {
    const arrived = wrecked ? Infinity : this.figures.NEW_WAVE_TICKS - lull - 45;
    formation.invaders.forEach((invader, index) => {
      const alpha = (arrived - index) / 15;
      const ticks = this.field.ticks + 5 * invader.column;
      this.#animate(this.art[RANKS[invader.rank].sheet], "swim", invader, ticks, { alpha });
    });
  }

  /** @param {Invaders} state */
  #drawGuns({ defender, missile, lives, wrecked }) {
    const { gun } = this.art;
    const spares = wrecked ? lives : lives - 1;
    for (let spare = 0; spare < spares; spare++) {
      const at = { x: SPARE_GUNS.x + spare * SPARE_GUNS.pitch, y: SPARE_GUNS.y };
      this.#animate(gun, "idle", at, 0, { scale: 0.7, alpha: 0.85 });
    }
    if (wrecked || lives === 0) return;
    const { DEFENDER, MISSILE, QUAY_Y } = this.figures;
    const muzzle = QUAY_Y - DEFENDER.height;
    const sinceShot = missile ? (muzzle - missile.y) / MISSILE.speed : Infinity;
    if (sinceShot < duration(gun.sequences.fire)) this.#animate(gun, "fire", defender, sinceShot);
    else this.#animate(gun, "idle", defender);
  }
}
