// A tour's audio guide. A recording that starts moves from its scene to the dock, where it plays on.

import { tagged, withNamesMarked } from "../../untranslated.js";
import { findElement, room, targetOf } from "../page.js";
import { keepInTab, recallInTab } from "../tab-storage.js";
import { forgetPositions, keepPosition, positionIn } from "./positions.js";

const dock = findElement("#guide");

const docked = () => dock.querySelector("audio");
/** @returns {HTMLAudioElement | null} */
const sceneRecording = () => room.querySelector("[data-part] audio");
/** @param {HTMLAudioElement | null} audio */
const addressOf = (audio) => audio?.getAttribute("src") ?? "";

/** Call after every change of page. */
export function followPage() {
  const own = sceneRecording();
  if (docked()?.ended && addressOf(own) !== addressOf(docked())) docked()?.remove();
  dock.hidden = !docked();
  if (!own) return;
  own.hidden = addressOf(own) === addressOf(docked());
  if (own.hidden) return;
  const position = positionIn(addressOf(own));
  const resume = () => {
    // One that was told to play before it had loaded may be a moment under way by now.
    if (position && own.currentTime < 1) own.currentTime = position;
  };
  if (own.readyState) resume();
  else own.addEventListener("loadedmetadata", resume, { once: true });
  if (recallInTab("listening").includes(room.dataset.scene)) playRecording();
  keepInTab("listening", []);
  if (!own.paused) moveToDock(own);
}

/** Play the scene's recording, from where it was left. */
export function playRecording() {
  const own = sceneRecording();
  // Where a browser wants another press first, the controls are there for it.
  (own?.hidden ? docked() : own)?.play().catch(() => {});
}

/** @param {HTMLAudioElement} audio */
function moveToDock(audio) {
  const hadFocus = audio === document.activeElement;
  const title = findElement(".guide-title", dock);
  const words = [audio.dataset.number, tagged(audio, "aria-label")].filter(Boolean).join(" · ");
  title.replaceChildren(...withNamesMarked(words));
  title.setAttribute("href", room.dataset.address ?? "");
  docked()?.pause();
  docked()?.remove();
  // A copy waits in the scene, for when the dock is shut.
  audio.after(audio.cloneNode(true));
  audio.removeAttribute("data-keep");
  title.after(audio);
  followPage();
  if (hadFocus) audio.focus({ preventScroll: true });
}

function shutDock() {
  const audio = docked();
  // The room hears of the pause only while the recording is still in it.
  audio?.addEventListener("pause", shutDock, { once: true });
  if (audio && !audio.paused) return audio.pause();
  audio?.remove();
  followPage();
}

/** @param {Event} event */
function notePosition({ target }) {
  if (target instanceof HTMLAudioElement && target.readyState) {
    keepPosition(addressOf(target), target.ended ? 0 : Math.floor(target.currentTime));
  }
}

/**
 * Another language is another page, which is told to play its own recording of this scene.
 * @param {MouseEvent} event
 */
function noteListening(event) {
  const isListening = sceneRecording()?.hidden && !docked()?.paused;
  if (isListening && targetOf(event, ".languages a")) keepInTab("listening", [room.dataset.scene]);
}

room.addEventListener("click", noteListening);
room.addEventListener("play", followPage, true);
dock.addEventListener("timeupdate", notePosition, true);
findElement(".guide-close", dock).addEventListener("click", () => {
  shutDock();
  findElement(".story").focus({ preventScroll: true });
});
room.addEventListener("forget-game", () => {
  docked()?.remove();
  forgetPositions();
});
