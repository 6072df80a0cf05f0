// Enhances /room, which already works as plain forms.

import { Sound } from "../engine/sound.js";
import { isForRoom, watchGestures } from "./gestures.js";
import { Journey } from "./journey.js";
import { element, room } from "./page.js";
import { playEffect, startAmbience } from "./sounds.js";
import { Stage } from "./stage.js";

const SHORTCUTS = new Map([
  ["h", "#reveal"],
  ["m", "#mute"],
]);

const frame = element(".frame");
const sound = new Sound();
const journey = new Journey(new Stage(frame), (name) => playEffect(sound, name));

element("#mute").hidden = false;
sound.bindMute(element("#mute"));
startAmbience(sound, room.dataset.ambience ?? "");
watchGestures(frame, journey);

room.addEventListener("submit", (event) => {
  if (!(event.submitter instanceof HTMLButtonElement && event.submitter.form)) return;
  event.preventDefault();
  const code = new FormData(event.submitter.form).get("code");
  journey.act(event.submitter.value, code?.toString());
});

room.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const link = event.target.closest(".tools a");
  if (link) event.preventDefault();
  if (link?.id === "hint") journey.look(link.getAttribute("href") ?? "");

  const tray = room.querySelector("details[open]");
  if (tray && (!tray.contains(event.target) || event.target.closest(".button"))) {
    tray.querySelector("summary")?.click();
  }
});

addEventListener("keydown", (event) => {
  const selector = SHORTCUTS.get(event.key.toLowerCase());
  if (selector && isForRoom(event) && !event.repeat) element(selector).click();
});

for (const type of ["pointerover", "focusin", "focusout"]) {
  room.addEventListener(type, ({ target }) => {
    const hotspot = target instanceof Element && type !== "focusout" && target.closest(".hotspot");
    element(".caption").textContent = hotspot ? hotspot.getAttribute("data-label") : "";
  });
}

// The cookie may have moved on while this page slept in another tab or in the history.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) journey.look();
});
