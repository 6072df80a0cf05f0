// The room's side of over-room.js: opens the export's other pages in a frame.

import { createElement } from "../engine/dom.js";
import { FRAME_NAME, OPEN_OVER_ROOM, pageAt, pageLinkOf } from "./over-room.js";

/** @import { ActionQueue } from "../room/actions.js" */
/** @import { Message } from "./over-room.js" */

/** It is read before the room's script puts the room's own address in its place. */
const asked = pageAt(location.hash.split(OPEN_OVER_ROOM)[1] ?? "");

/**
 * @param {{needsPage: boolean}} store
 * @param {ActionQueue} actions
 */
export function keepPageOpen(store, actions) {
  if (asked && !asked.isToRoom) {
    location.replace("#");
    openOverRoom(asked.address, document.title, actions);
  }
  addEventListener("click", (event) => {
    const link = store.needsPage ? pageLinkOf(event) : undefined;
    if (!link) return;
    event.preventDefault();
    if (link.isToRoom) return;
    const title = /** @type {Element} */ (event.target).closest("a")?.textContent?.trim();
    openOverRoom(link.address, title || document.title, actions);
  });
}

/**
 * @param {string} address
 * @param {string} title
 * @param {ActionQueue} actions
 */
function openOverRoom(address, title, actions) {
  const frame = createElement("iframe", { name: FRAME_NAME, src: address, title });
  const dialog = createElement("dialog", { className: "over-room" }, frame);

  /** @param {MessageEvent<Message>} event */
  const listen = ({ source, data: { receipt, backTo } }) => {
    if (source !== frame.contentWindow) return;
    if (receipt) actions.claimReward(receipt);
    if (!backTo) return;
    dialog.close();
    if (new URL(backTo, location.href).searchParams.has("at")) actions.travel(backTo);
  };
  addEventListener("message", listen);
  frame.addEventListener("load", () => frame.contentWindow?.focus());
  dialog.addEventListener("close", () => {
    removeEventListener("message", listen);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
