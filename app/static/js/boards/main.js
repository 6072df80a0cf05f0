// The boards are where a player looks for a score, so runs that are still waiting go from here too.

import { byId, setText } from "../engine/dom.js";
import { keptRuns, save } from "../engine/scores/outbox.js";

const waiting = keptRuns().filter((run) => run.name !== null);
if (waiting.length > 0) {
  byId("waiting").hidden = false;
  setText("waiting", "Sending the scores that are waiting in this browser…");
  const outcomes = await Promise.allSettled(waiting.map((run) => save(run, () => {})));
  const refused = outcomes.find((outcome) => outcome.status === "rejected");
  if (refused) setText("waiting", `A waiting score was not saved. ${refused.reason.message}`);
  else location.reload();
}
