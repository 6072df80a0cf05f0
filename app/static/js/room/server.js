// All of the room's talk with the server. Each call gives the page that the player should now see.

import { room } from "./page.js";

const TIMEOUT_MS = 10_000;

/** @param {string} address The room's own or, in a tour, that of a scene to go to. */
export function fetchPage(address) {
  return request(address, {});
}

/**
 * Post the fields of a form: an action, or a request for a hint.
 * @param {URLSearchParams} fields
 */
export function postFields(fields) {
  return request(room.dataset.address ?? "", { method: "POST", body: fields });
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
