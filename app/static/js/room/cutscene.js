// Plays cut scenes from their storyboards, in a dialog that fills the window.

import { _ } from "../language.js";
import { findElement, prefersLessMotion, room } from "./page.js";
import { keepInTab, recallInTab } from "./tab-storage.js";

/** @import { RoomSounds } from "./sounds.js" */

const DISSOLVE_MS = 700;
const CLOSING_MS = 400;
/** A picture that takes longer than this is not waited for. */
const LOADING_MS = 5000;
/** A press this soon after a shot began was meant for what came before it. */
const STRAY_PRESS_MS = 400;

/** @type {Record<string, PropertyIndexedKeyframes>} */
const CAMERA = {
  in: { scale: [1, 1.12] },
  out: { scale: [1.12, 1] },
  left: { scale: [1.1, 1.1], translate: ["-4.5%", "4.5%"] },
  right: { scale: [1.1, 1.1], translate: ["4.5%", "-4.5%"] },
};

/** @type {WeakSet<Element>} */
const enhanced = new WeakSet();

/** The names of those that have played, which a page that is fetched again still calls due. */
const played = new Set(recallInTab("played"));
/** Resolves when the last showing is over, since a teammate can bring on another at any time. */
let lastShowing = Promise.resolve();

/**
 * Play whatever is due: teammates' cut scenes, an action's, and that of the scene that it led to.
 * @param {RoomSounds} sounds
 * @param {boolean} hasActed Whether the player brought this page about, so that all of it is new.
 */
export function enhanceCutscenes(sounds, hasActed) {
  for (const storyboard of room.querySelectorAll(".cutscene")) {
    if (enhanced.has(storyboard)) continue;
    enhanced.add(storyboard);
    const button = findElement("[data-plays]", storyboard);
    button.hidden = false;
    button.addEventListener("click", () => new Showing(sounds).play([storyboard]));
  }
  const due = [".team-cutscene ", "#reply ", ".extras "].flatMap((within) => [
    ...room.querySelectorAll(`${within}.cutscene[data-due]`),
  ]);
  if (!due.length) return;
  const unplayed = due.filter((each) => hasActed || !played.has(each.getAttribute("data-name")));
  for (const storyboard of due) {
    played.add(storyboard.getAttribute("data-name"));
    storyboard.removeAttribute("data-due");
    storyboard.removeAttribute("open");
  }
  lastShowing = lastShowing.then(async () => {
    if (unplayed.length) await new Showing(sounds).play(unplayed);
    keepInTab("played", played);
    // A screen reader missed the new words while the dialog was open. A pupil whom a teammate's
    // cut scene interrupted goes back to what they were doing.
    if (unplayed.some((each) => !each.closest(".team-cutscene"))) {
      findElement(".story").focus({ preventScroll: true });
    }
    const card = due.findLast((each) => each.closest(".team-cutscene"))?.parentElement;
    if (card?.isConnected) findElement("button[name=team]", card).click();
  });
}

class Showing {
  #sounds;
  #dialog = make("dialog", "showing");
  #subtitle = make("div", "subtitle");
  #isSkipped = false;
  /** Ends the wait for the present shot. */
  #advance = () => {};
  #shownAt = performance.now();

  /** @param {RoomSounds} sounds */
  constructor(sounds) {
    this.#sounds = sounds;
    const dialog = this.#dialog;
    const skip = Object.assign(make("button", "skip"), { type: "button", textContent: _("Skip") });
    dialog.setAttribute("aria-label", _("What happened"));
    dialog.tabIndex = -1;
    dialog.dataset.rapid = "";
    this.#subtitle.setAttribute("aria-live", "polite");
    dialog.append(this.#subtitle, skip);
    skip.addEventListener("click", () => this.#skip());
    dialog.addEventListener("close", () => this.#skip());
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && !target.closest("a, video[controls]")) this.#next();
    });
    dialog.addEventListener("keydown", (event) => {
      if (event.target !== dialog || ![" ", "Enter", "ArrowRight"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) this.#next();
    });
  }

  /** @param {Element[]} storyboards */
  async play(storyboards) {
    const shots = storyboards.flatMap((each) => [...each.querySelectorAll("li[data-seconds]")]);
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    this.#dialog.focus();
    let coming = screenOf(shots[0]);
    for (const [index, shot] of shots.entries()) {
      const screen = coming;
      await this.#waitFor(screen.querySelector("img")?.decode() ?? Promise.resolve(), LOADING_MS);
      if (this.#isSkipped) break;
      if (shots[index + 1]) coming = screenOf(shots[index + 1]);
      await this.#show(/** @type {HTMLElement} */ (shot), screen);
      if (this.#isSkipped) break;
    }
    if (this.#isSkipped) this.#sounds.stopFile();
    if (this.#dialog.open && !prefersLessMotion()) {
      await this.#dialog.animate({ opacity: [1, 0] }, CLOSING_MS).finished;
    }
    this.#dialog.close();
    this.#dialog.remove();
  }

  /**
   * @param {HTMLElement} shot
   * @param {HTMLElement} screen
   */
  async #show(shot, screen) {
    const { seconds, camera = "", sound } = shot.dataset;
    const duration = 1000 * Number(seconds);
    const [film, picture] = [screen.querySelector("video"), screen.querySelector("img")];
    const earlier = [...this.#dialog.querySelectorAll(".shot")];
    const removeEarlier = () => {
      for (const each of earlier) each.remove();
    };
    this.#subtitle.before(screen);
    this.#showWords(shot, screen);
    this.#shownAt = performance.now();
    if (sound) this.#sounds.play(sound);
    if (prefersLessMotion()) {
      removeEarlier();
    } else {
      screen.animate({ opacity: [0, 1] }, DISSOLVE_MS).onfinish = removeEarlier;
      picture?.animate(CAMERA[camera] ?? null, { duration: duration + DISSOLVE_MS, fill: "both" });
    }
    await this.#waitFor(film ? this.#run(film) : new Promise(() => {}), duration);
    film?.pause();
    if (film) this.#sounds.quietenAmbience(false);
    // Nothing is missed in a tab that has been left.
    if (document.hidden) await this.#waitFor(eventOf(document, "visibilitychange"), 0);
  }

  /**
   * @param {HTMLElement} shot
   * @param {HTMLElement} screen
   */
  #showWords(shot, screen) {
    const source = /** @type {HTMLElement | null} */ (shot.querySelector("img, [data-describes]"));
    const described = make("span", "visually-hidden");
    described.textContent = source?.getAttribute("alt") ?? source?.textContent ?? "";
    if (source?.lang) described.lang = source.lang;
    this.#subtitle.replaceChildren(described, findElement(".shot-words", shot).cloneNode(true));
    this.#subtitle.classList.toggle("alone", !screen.childElementCount);
    this.#subtitle.classList.toggle("over-captions", Boolean(screen.querySelector("track")));
  }

  /**
   * Resolves at the film's end, or if it cannot be played.
   * @param {HTMLVideoElement} film
   */
  async #run(film) {
    const ending = Promise.race([eventOf(film, "ended"), eventOf(film, "error")]);
    this.#sounds.applyMute();
    this.#sounds.quietenAmbience(true);
    // A player who wants less motion starts it. So does one whose browser refuses to.
    if (prefersLessMotion()) film.controls = true;
    else film.play().catch(() => Object.assign(film, { controls: true }));
    if (!film.error) await ending;
  }

  /**
   * Wait until something is done, the time is up, or the player goes on.
   * @param {Promise<unknown>} done
   * @param {number} limit In milliseconds, or 0 for none.
   */
  #waitFor(done, limit) {
    return new Promise((resolve) => {
      this.#advance = () => resolve(undefined);
      done.then(resolve, resolve);
      if (limit) setTimeout(resolve, limit);
    });
  }

  #next() {
    if (performance.now() - this.#shownAt > STRAY_PRESS_MS) this.#advance();
  }

  #skip() {
    this.#isSkipped = true;
    this.#advance();
  }
}

/**
 * Make what a shot shows, which starts to load at once.
 * @param {Element} shot
 */
function screenOf(shot) {
  const screen = make("div", "shot");
  const [link, picture] = [shot.querySelector(".shot-film"), shot.querySelector("img")];
  if (link instanceof HTMLAnchorElement) {
    const film = make("video", "");
    Object.assign(film, { src: link.href, playsInline: true, preload: "auto" });
    if (picture) film.poster = picture.src;
    const { captions: src, captionsLanguage: srclang } = link.dataset;
    const captions = { src, srclang, kind: "captions", default: true };
    if (src) film.append(Object.assign(make("track", ""), captions));
    screen.append(film);
  } else if (picture?.parentElement) {
    screen.append(picture.parentElement.cloneNode(true));
    Object.assign(findElement("img", screen), { loading: "eager", alt: "" });
    const [width, height] = ["width", "height"].map((side) => Number(picture.getAttribute(side)));
    screen.style.setProperty("--shape", String(width / height));
  }
  return screen;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 */
function make(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function eventOf(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
