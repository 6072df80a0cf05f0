// All of the room's talk with the server. Each call gives the page that the player should now see.

import { room } from "./page.js";

const TIMEOUT_MS = 10_000;

/** The address of the page on show. The first one may ask for a hint, which then stays. */
let showing = location.href;

/** Ask for the page again, in case another tab has moved on. */
export function fetchPage() {
  return request(showing, {});
}

/**
 * Post the fields of a form: an action, or a request for a hint.
 * @param {URLSearchParams} fields
 */
export function postFields(fields) {
  showing = room.dataset.address ?? "";
  return request(showing, { method: "POST", body: fields });
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
