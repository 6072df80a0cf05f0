// Stands in for engine/scores/server.js. No score is checked, named or ranked.

import { byId } from "../engine/dom.js";
import { isOverRoom, tellRoom } from "./over-room.js";

export const hasBoards = false;

export async function requestTicket() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { ticket: `local ${seed}`, seed, rules: Number(byId("game").dataset.rules) };
}

/** @param {{game: string, score: number}} run */
export async function submit({ game, score }) {
  return { score, receipt: JSON.stringify({ game, score }) };
}

/**
 * Unless the room lies under this page, the claim waits in the browser until the room opens.
 * @param {string} receipt
 */
export async function giveReceiptToRoom(receipt) {
  if (!isOverRoom) throw new Error("The room is not open.");
  tellRoom({ receipt });
  return true;
}

// Nothing calls these where there are no boards.
export const topScores = undefined;
export const todaysRace = undefined;
export const savedRun = undefined;
