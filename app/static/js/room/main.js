// Enhances /room, which already works as plain forms.

import { reloadWhenReachable } from "../classes/reload.js";
import { Sound } from "../engine/sound.js";
import { keysFrom } from "../engine/storage.js";
import { ActionQueue } from "./actions.js";
import { forgetEntries } from "./entries.js";
import { offerFullScreen } from "./full-screen.js";
import { watchGestures } from "./gestures.js";
import { watchKeys } from "./keys.js";
import { findElement, openTray, room, shutTray, standing, targetOf } from "./page.js";
import { RoomSounds } from "./sounds.js";
import { discardParts } from "./update.js";
import { openPuzzleOf, shutPuzzle, watchWaitingPuzzles } from "./waiting.js";

const sound = new Sound();
findElement("#mute").hidden = false;
sound.bindMute(findElement("#mute"));
const sounds = new RoomSounds(sound);

export const actions = new ActionQueue({
  play: (name) => sounds.play(name),
  async showVerdict(form, isRight) {
    await (await loadPuzzles()).showResult(form, isRight);
    if (isRight) shutPuzzle();
  },
  onRestart: forgetGame,
  onUpdate: enhancePage,
});

const loadPuzzles = () => import("../puzzles/main.js");

/**
 * The scripts that only some pages need, by what shows that a page does. Each is called again
 * after every change of page.
 * @type {Record<string, (hasActed: boolean) => Promise<unknown>>}
 */
const OPTIONAL = {
  "[data-puzzle]": async () => (await loadPuzzles()).enhancePuzzles(room, sound, actions),
  ".item[data-target], .ghost": async () => (await import("./items.js")).enhanceItems(actions),
  "[data-has-motion]": async () => (await import("./motion.js")).watchMotion(actions),
  "[data-has-swing]": async () => (await import("./swing.js")).watchSwings(),
  "[data-has-pages]": async () => (await import("./pages.js")).watchPages(actions),
  ".cutscene": async (hasActed) =>
    (await import("./cutscene.js")).enhanceCutscenes(sounds, hasActed),
  ".countdown": async () => (await import("./countdown.js")).runCountdown(sounds),
  ".wait": async () => (await import("./puzzle-help.js")).runWaits(),
  ".team-bar": () =>
    import("../classes/team.js").then(
      (it) => it.enhanceTeam(actions),
      () => void reloadWhenReachable(),
    ),
  "#share-line": async () => (await import("./end-card.js")).offerShareLine(),
  "audio, video": async () => (await import("./recordings.js")).enhanceRecordings(sounds),
  "#guide": async () => (await import("./guide/player.js")).followPage(),
  "#number-pad": async () => (await import("./guide/number-pad.js")).followPage(actions),
  // Its viewer is loaded behind the page, which does not wait for it.
  "#sphere, .sphere": async () => (await import("./sphere/main.js")).followPage(actions),
};

function enhancePage(hasActed = false) {
  sounds.setAmbience(standing().ambience);
  const needed = Object.entries(OPTIONAL).filter(([selector]) => room.querySelector(selector));
  // A page whose script did not arrive still works as a plain form.
  return Promise.allSettled(needed.map(([, enhance]) => enhance(hasActed)));
}

/** Hand in the scores that were made since this page was last in sight. */
async function collectRewards() {
  if (!keysFrom("claim:").length) return;
  const { deliverRewards } = await import("../engine/scores/rewards.js");
  await deliverRewards((receipt) => actions.claimReward(receipt));
}

/** Drop what the page holds of this game, such as unfinished answers, before another opens. */
export function forgetGame() {
  forgetEntries();
  discardParts();
  const note = room.querySelector(".note-form input");
  if (note instanceof HTMLInputElement) note.value = "";
  room.dispatchEvent(new Event("forget-game"));
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter ?? form.querySelector("button[name=action]");
  if (event.defaultPrevented || !(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (button.getAttribute("aria-disabled") === "true") return;
  shutTray();
  if (button.matches(".hint-offer")) openPuzzleOf(form);
  if (button.matches(".move")) return actions.move(button.value);
  const fields = new URLSearchParams([...new FormData(form)].map(([k, v]) => [k, String(v)]));
  fields.set(button.name, button.value);
  if (form.matches(".note-form")) return writeNote(form, fields);
  // These mean the same wherever a move that is still on its way may lead.
  if (form.closest(".controls, .notebook") || button.value === "restart") actions.send(fields);
  else actions.submit(fields, form.matches(".lock") ? form : undefined);
}

/**
 * The note stays in its field until it has been kept.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
function writeNote(form, fields) {
  const field = /** @type {HTMLInputElement} */ (findElement("input", form));
  actions.send(fields, () => {
    const isKept = room.querySelector("#reply:not([data-wrong])");
    if (isKept && field.value === fields.get("note")) field.value = "";
  });
}

/** @param {MouseEvent} event */
async function click(event) {
  const shuts = targetOf(event, "[data-shuts]");
  const enlarges = targetOf(event, "[data-enlarges]")?.dataset.enlarges;
  const opens = targetOf(event, "[data-opens]")?.dataset.opens;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  const address = wantsNewTab ? null : targetOf(event, "[data-travels]")?.getAttribute("href");
  const map = wantsNewTab ? null : targetOf(event, "[data-opens-map]")?.getAttribute("href");
  if (shuts || enlarges || address || map) event.preventDefault();
  if (map) actions.whenIdle(async () => (await import("./atlas.js")).openAtlas(map));
  const leaves = address || targetOf(event, ".tray nav a");
  if (shuts || leaves || !openTray()?.contains(/** @type {Node} */ (event.target))) shutTray();
  if (address) actions.travel(address);
  else if (opens) findElement(opens).click();
  if (enlarges) (await import("./enlarge.js")).enlarge(findElement(enlarges));
}

/** @param {Event} event */
function showCaption(event) {
  const hotspot = event.type === "focusout" ? null : targetOf(event, ".hotspot");
  const marked = hotspot?.querySelector("[data-caption]")?.cloneNode(true).childNodes;
  findElement(".caption").replaceChildren(...(marked ?? [hotspot?.dataset.label ?? ""]));
}

room.addEventListener("submit", submit);
room.addEventListener("click", click);
for (const type of ["pointerover", "focusin", "focusout"]) room.addEventListener(type, showCaption);
// The cookie may have moved on while this page slept in another tab or in the history.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  actions.refresh();
  collectRewards();
});
addEventListener("popstate", () => {
  // These would go on showing the place that the player has left.
  for (const dialog of room.querySelectorAll("dialog")) {
    if (dialog.matches(".enlarged, .atlas")) dialog.close();
  }
  actions.refresh();
});
addEventListener("pageshow", ({ persisted }) => persisted && collectRewards());
offerFullScreen();
watchWaitingPuzzles();
watchGestures(actions);
// A page that was loaded with its map open gets one that can be closed without loading another.
if (room.querySelector(".atlas")) document.getElementById("map")?.click();
watchKeys(actions);
enhancePage();
collectRewards();
