import { byId, setText } from "../engine/dom.js";
import { keptRuns, save } from "../engine/scores/outbox.js";
import { _ } from "../language.js";
import { countDown } from "./countdown.js";

/** A player looks for a score on the boards, so runs that are still waiting are sent from here. */
async function sendWaitingRuns() {
  const waiting = keptRuns().filter((run) => run.name !== null);
  if (waiting.length === 0) return;
  byId("waiting").hidden = false;
  setText("waiting", _("Sending the scores that are waiting in this browser…"));
  const outcomes = await Promise.allSettled(waiting.map((run) => save(run, () => {})));
  if (outcomes.some((outcome) => outcome.status === "rejected")) {
    setText("waiting", _("The server refused a score that was waiting in this browser."));
  } else {
    location.reload();
  }
}

// Back can bring the page out of the browser's memory, without the score that was just saved.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
for (const element of document.querySelectorAll("[data-seconds-left]")) {
  countDown(/** @type {HTMLElement} */ (element));
}
sendWaitingRuns();
