// A scene's own sound or video, which obeys the mute and quietens the ambience while it plays.

import { prefersLessMotion, room } from "./page.js";

/** @import { RoomSounds } from "./sounds.js" */

/** @type {WeakSet<HTMLMediaElement>} */
const enhanced = new WeakSet();

/** @param {RoomSounds} sounds */
export function enhanceRecordings(sounds) {
  for (const media of room.querySelectorAll("audio, video")) {
    if (!(media instanceof HTMLMediaElement) || enhanced.has(media)) continue;
    enhanced.add(media);
    sounds.applyMute();
    // An element parsed in another document has not begun to load.
    if (media.paused) media.load();
    for (const type of ["play", "pause"]) {
      media.addEventListener(type, () => sounds.quietenAmbience(!media.paused));
    }
    // A browser refuses to play before the player's first gesture, and the controls remain.
    if (media instanceof HTMLVideoElement && !prefersLessMotion()) media.play().catch(() => {});
  }
}
