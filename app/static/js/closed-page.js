// A page that says that its class is closed for now. The server sends it with Retry-After, and it
// loads again once its address is answered without that.

import { byId } from "./engine/dom.js";

const POLL_MS = 2000;
const TIMEOUT_MS = 5000;

// A page that answers a form has an address to go to, since a reload would send the form again.
const { address } = byId("closed").dataset;

async function isStillClosed() {
  try {
    const { status, headers } = await fetch(address ?? location.href, {
      method: "HEAD",
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return status >= 500 || headers.has("Retry-After");
  } catch {
    return true; // The network or the server is away.
  }
}

do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
while (document.hidden || (await isStillClosed()));

if (address) location.replace(address);
else location.reload();
