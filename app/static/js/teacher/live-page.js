// Keeps #live the same as the server's. It polls, since school firewalls may block anything else.

import { byId } from "../engine/dom.js";
import { morph } from "../morph.js";

const POLL_MS = 1000;
const TIMEOUT_MS = 8000;
/** Rows keep their order for this long after a pointer was on them, so that a click cannot miss. */
const HOLD_MS = 2500;
/** A pointer that rests on them holds them longer, but not for good: the teacher may have left. */
const RESTING_HOLD_MS = 20_000;

export class LivePage {
  #newestRequest = 0;
  #pointedAt = -Infinity;
  #isOutOfOrder = false;

  constructor() {
    for (const type of ["pointermove", "pointerdown"]) {
      addEventListener(type, ({ target, timeStamp }) => {
        if (target instanceof Element && target.closest("[data-ranked]")) {
          this.#pointedAt = timeStamp;
        }
      });
    }
    if (byId("live").dataset.version) this.#poll();
  }

  /** @param {string} [seen] The version that the page has. The server then sends only a newer one. */
  async refresh(seen = "") {
    const number = ++this.#newestRequest;
    try {
      const response = await fetch(location.href, {
        headers: { "X-Seen": seen },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.status >= 500) throw new Error(`The server answered ${response.status}.`);
      const html = await response.text();
      byId("offline").hidden = true;
      // The class is gone, or this address now leads to another page.
      if (!response.ok || response.redirected) location.assign(response.url);
      else if (html && number === this.#newestRequest) this.#show(html);
    } catch {
      byId("offline").hidden = false;
    }
  }

  async #poll() {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      await this.refresh(this.#isOutOfOrder ? "" : byId("live").dataset.version);
    }
  }

  /** @param {string} html */
  #show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = page.getElementById("live");
    if (!fresh) return;
    this.#isOutOfOrder = this.#holdOrder(fresh);
    morph(byId("live"), fresh);
    document.title = page.title;
  }

  /**
   * Put the new rows in the order of the old while the teacher is using them. Says if it did.
   * @param {Element} fresh
   */
  #holdOrder(fresh) {
    const [old, list] = [document, fresh].map((each) => each.querySelector("[data-ranked]"));
    const holdMs = old?.matches(":hover") ? RESTING_HOLD_MS : HOLD_MS;
    const isInUse =
      performance.now() - this.#pointedAt < holdMs ||
      old?.querySelector("details[open], :focus-visible");
    if (!(old && list && isInUse)) return false;
    list.prepend(...[...old.children].flatMap(({ id }) => list.querySelector(`#${id}`) ?? []));
    return true;
  }
}
