// A scene's own sound or video, which obeys the mute and quietens the ambience while it plays.

import { prefersLessMotion, room } from "./page.js";

/** @import { RoomSounds } from "./sounds.js" */

/** @type {WeakSet<HTMLMediaElement>} */
const enhanced = new WeakSet();
let isWatching = false;

/** @param {RoomSounds} sounds */
export function enhanceRecordings(sounds) {
  if (!isWatching) playOneAtATime(sounds);
  isWatching = true;
  for (const media of recordings()) {
    if (enhanced.has(media)) continue;
    enhanced.add(media);
    sounds.applyMute();
    if (media instanceof HTMLVideoElement) coverPicture(media);
    // An element parsed in another document has not begun to load.
    if (media.paused && !media.readyState) media.load();
    if (media instanceof HTMLVideoElement && !prefersLessMotion() && !playing().length) {
      // A browser refuses to play before the player's first gesture, and the controls remain.
      media.play().catch(() => {});
    }
  }
  // A recording that is taken out of the page stops without saying so.
  sounds.quietenAmbience(playing().length > 0);
}

/**
 * The scene's picture is a film's poster only until the film has a frame of its own.
 * @param {HTMLVideoElement} film
 */
function coverPicture(film) {
  const cover = () => film.classList.add("has-frame");
  if (film.readyState >= film.HAVE_CURRENT_DATA) cover();
  else film.addEventListener("loadeddata", cover, { once: true });
}

function recordings() {
  return /** @type {HTMLMediaElement[]} */ ([...room.querySelectorAll("audio, video")]);
}

function playing() {
  return recordings().filter((media) => !media.paused);
}

/** @param {RoomSounds} sounds */
function playOneAtATime(sounds) {
  /** @param {Event} event */
  const mix = ({ type, target }) => {
    for (const media of type === "play" ? playing() : []) if (media !== target) media.pause();
    sounds.quietenAmbience(playing().length > 0);
  };
  for (const type of ["play", "pause"]) room.addEventListener(type, mix, true);
}
