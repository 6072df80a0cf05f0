// All of the room's talk with the server. Each call gives the page that the player should now see.

import { room } from "./page.js";

const TIMEOUT_MS = 10_000;
const NO_CONTENT = 204;

/** @param {string} address The room's own or, in a tour, that of a scene to go to. */
export async function fetchPage(address) {
  return pageIn(await send(address, {}));
}

/**
 * Post the fields of a form: an action, or a request for a hint.
 * @param {URLSearchParams} fields
 */
export async function postFields(fields) {
  return pageIn(await post(fields));
}

/**
 * Post an answer to a puzzle. There is no new page if it was no turn, as in a class's pause.
 * @param {URLSearchParams} fields
 */
export async function postAnswer(fields) {
  const response = await post(fields);
  return response.status === NO_CONTENT ? null : pageIn(response);
}

/** @param {URLSearchParams} body */
function post(body) {
  const headers = { Prefer: "return=representation" }; // the next page, and not a redirect to it
  return send(room.dataset.address ?? "", { method: "POST", body, headers });
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
function send(address, options) {
  return fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** @param {Response} response */
async function pageIn(response) {
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
