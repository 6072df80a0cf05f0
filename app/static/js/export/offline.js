// Lets a player keep the whole world in the browser. offline-worker.js does the keeping.

import { byId } from "../engine/dom.js";
import { cacheNames } from "./offline-worker.js";

const WORKER = "offline.js";

export async function offerOffline() {
  const scope = new URL("./", location.href).href;
  /** Another site's worker may cover this folder too. */
  const ours = async () => {
    const registration = await navigator.serviceWorker.getRegistration(scope);
    return registration?.scope === scope ? registration : undefined;
  };
  try {
    show((await ours())?.active ? "kept" : "offer");
  } catch {
    // There are no workers on plain HTTP, on disk, or in some frames. Nothing is offered there.
    return;
  }

  const progress = /** @type {HTMLProgressElement} */ (byId("offline-progress"));
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (typeof data.shareKept === "number") progress.value = data.shareKept;
  });
  navigator.serviceWorker.startMessages();

  byId("keep-offline").addEventListener("click", async () => {
    progress.value = 0;
    show("keeping");
    show((await install().catch(() => false)) ? "kept" : "failed");
  });
  byId("remove-offline").addEventListener("click", async () => {
    await (await ours())?.unregister();
    await Promise.all((await cacheNames(scope)).map((name) => caches.delete(name)));
    show("offer");
  });
}

/** @returns {Promise<boolean>} Whether every file has been kept. */
async function install() {
  // A new address makes a browser install the worker afresh, even if it still knows an old one.
  const registration = await navigator.serviceWorker.register(`${WORKER}?${Date.now()}`);
  const worker = registration.installing;
  // Without this, a browser that runs short of space may drop the files.
  navigator.storage.persist();
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}

/** @param {"offer" | "keeping" | "kept" | "failed"} stage */
function show(stage) {
  const section = byId("offline");
  const hadFocus = section.contains(document.activeElement);
  section.hidden = false;
  for (const part of section.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-when~=${stage}]`));
  }
  if (hadFocus) section.focus();
}
