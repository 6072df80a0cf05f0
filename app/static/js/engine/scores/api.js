import { root } from "../dom.js";

const TIMEOUT_MS = 30_000;

/** The server's last word on a request, as things stand. */
export class Refusal extends Error {
  /**
   * @param {{error: string, field?: string}} answer
   * @param {number} status
   */
  constructor({ error, field }, status) {
    super(error);
    this.field = field;
    // The player can mend a name, and the host a wrong secret key.
    this.mendable = field === "name" || (field === "ticket" && status === 400);
  }
}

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
  // A 4xx in any other shape comes from something in between, such as a proxy or a hotel's Wi-Fi.
  const answer = await response.json().catch(() => null);
  const isFinal = status < 500 && status !== 408 && status !== 429;
  if (isFinal && answer?.field !== undefined) throw new Refusal(answer, status);
  const retryAfter = Number(headers.get("Retry-After"));
  throw Object.assign(new Error(`The server answered ${status}.`), { retryAfter });
}
