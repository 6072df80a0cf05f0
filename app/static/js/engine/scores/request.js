// One request to the JSON API, and what its failure means.

import { root } from "../dom.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 30_000;

/**
 * GET, or POST if there is a body. Any failure but a Refusal is worth another try, after its
 * `retryAfter` seconds if it has them.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const response = await fetch(`${root()}/api/${path}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  });
  const { ok, status, headers } = response;
  if (ok) return response.json();
  const answer = await response.json().catch(() => null);
  const retryAfter = Number(headers.get("Retry-After"));
  const isFinal = status < 500 && status !== 408 && status !== 429 && !retryAfter;
  // A 4xx with no `field` comes from something in between, such as a proxy or a hotel's Wi-Fi.
  if (isFinal && answer?.field !== undefined) throw new Refusal(status, answer.field);
  throw Object.assign(new Error(`The server answered ${status}.`), { retryAfter });
}
