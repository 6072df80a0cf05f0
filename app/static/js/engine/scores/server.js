// Everything that the games ask of the server. No other module of theirs makes a request, so a
// module with these exports can take this one's place where there is no server. One whose
// `hasBoards` is false needs only `requestTicket`, `submit` and `giveReceiptToRoom` to work.

import { byId, root } from "../dom.js";
import { request } from "./request.js";

/**
 * @typedef {object} PostedRun
 * @property {string} game
 * @property {string} ticket
 * @property {number} score
 * @property {number[][]} inputs
 * @property {string | null} name With none, the run is checked but not saved.
 * @property {number} [ticks] How far an unfinished run had got.
 *
 * @typedef {object} Entry The answer to a run. One with no name gets only a score and a receipt.
 * @property {number} score
 * @property {string} receipt
 * @property {number} id
 * @property {string} name That of the first post, if the run was posted twice.
 * @property {string} replay
 * @property {string} [challenge] The address at which others can race this run.
 * @property {string} [day] Of its race.
 * @property {{id: number, score: number, rank: number, board: string}} best That name's.
 *
 * @typedef {{id: number, rank: number, name: string, score: number, replay: string}} Row
 * @typedef {{name: string, score: number, progress: number[]}} Leader
 * @typedef {{day: string, ends_in: number, leader: Leader | null}} Race
 */

/** Whether scores can be saved under a name, ranked and raced. A class has no public boards. */
export const hasBoards = !document.documentElement.hasAttribute("data-in-class");

/**
 * @param {string} game
 * @param {boolean} daily
 * @returns {Promise<{ticket: string, seed: number, rules: number, day?: string, ends_in?: number}>}
 */
export function requestTicket(game, daily) {
  return request("runs", daily ? { game, daily } : { game });
}

/**
 * @param {PostedRun} run
 * @returns {Promise<Entry>}
 */
export async function submit({ ticket, name, score, inputs, ticks }) {
  const answer = await request("scores", { ticket, name, score, inputs, ticks });
  if (!answer.receipt) throw new Error("The answer is not the server's.");
  return answer;
}

/**
 * A room page that is asked for meanwhile lacks the reward, so the claim must wait for that page too.
 * @param {string} receipt
 */
export async function giveReceiptToRoom(receipt) {
  const { href } = /** @type {HTMLAnchorElement} */ (byId("room-link"));
  const body = new URLSearchParams({ action: "reward", receipt });
  const { type } = await fetch(href, { method: "POST", body, redirect: "manual", keepalive: true });
  if (type !== "opaqueredirect") throw new Error("The room did not take the receipt.");
  return false;
}

/**
 * @param {string} game
 * @param {number} version Each version of the rules has its own boards.
 * @param {string} [day] For that day's race.
 * @returns {Promise<Row[]>}
 */
export async function topScores(game, version, day) {
  const race = day ? `&period=race&day=${day}` : "";
  /** @type {{scores: Row[]}} */
  const { scores } = await request(`scores?game=${game}&rules=${version}${race}`);
  return scores.map((row) => ({ ...row, replay: `${root()}/replay/${row.id}` }));
}

/**
 * @param {string} game
 * @returns {Promise<Race>}
 */
export function todaysRace(game) {
  return request(`race?game=${game}`);
}

/**
 * @param {string} id
 * @returns {Promise<{game: string, rules: number, seed: number, inputs: number[][], name: string, score: number, ticks?: number}>}
 */
export function savedRun(id) {
  return request(`replays/${id}`);
}
