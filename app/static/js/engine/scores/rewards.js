// A claim is a game, finished or not, whose score the room should hear of. It stays in the browser
// until the server has checked it and the room's page has the receipt. Either page can deliver it.

import { forget, keysFrom, recall, remember } from "../storage.js";
import { migrateKeys, worldKey } from "../world-storage.js";
import { post } from "./outbox.js";

/** @import { PostedRun } from "./server.js" */
/**
 * @typedef {(receipt: string) => Promise<boolean>} GiveReceipt Says whether the room's page has the
 *   receipt. Rejects if it did not arrive anywhere.
 */

const keyOf = (game = "") => worldKey("claim", game);

/**
 * Keep a claim, unless a better one is waiting, and deliver it.
 * @param {PostedRun} run
 * @param {GiveReceipt} giveReceipt
 */
export function claimReward(run, giveReceipt) {
  const key = keyOf(run.game);
  if (!(recall(key)?.score > run.score)) remember(key, run);
  return deliver(key, giveReceipt);
}

/**
 * Deliver the claims that are waiting. One that the server has had already changes nothing.
 * @param {GiveReceipt} giveReceipt
 */
export function deliverRewards(giveReceipt) {
  migrateKeys("claim");
  return Promise.all(keysFrom(keyOf()).map((key) => deliver(key, giveReceipt)));
}

/**
 * @param {string} key
 * @param {GiveReceipt} giveReceipt
 */
async function deliver(key, giveReceipt) {
  const claim = recall(key);
  const isWaiting = () => JSON.stringify(recall(key)) === JSON.stringify(claim);
  const answer = await post(claim).catch(() => undefined);
  try {
    // A better claim may have replaced this one during an outage, and must have the last word.
    const isSettled = !answer || (isWaiting() && (await giveReceipt(answer.receipt)));
    if (isSettled && isWaiting()) forget(key);
  } catch {
    // The claim stays, for the next time that the room is opened.
  }
}
