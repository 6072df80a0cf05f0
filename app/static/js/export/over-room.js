// Where leaving the room's page would lose the game, or end a course's session, the export's other
// pages open in a frame over it. This is what both sides of that frame share.

/** @typedef {{receipt?: string, backTo?: string}} Message */

export const FRAME_NAME = "room587-over-room";
export const isOverRoom = window.name === FRAME_NAME;

/** @param {Message} message */
export function tellRoom(message) {
  // A page from disk, or in a sandbox, has no origin to name.
  parent.postMessage(message, "*");
}

/**
 * The link that was clicked, if it leads to one of the export's pages in this window.
 * @param {MouseEvent} event
 */
export function pageLinkOf({ target, defaultPrevented }) {
  const link = target instanceof Element && !defaultPrevented ? target.closest("a") : null;
  const [address, page] = link?.getAttribute("href")?.match(/^([\w-]+\.html).*/) ?? [];
  return address ? { address, isToRoom: page === "index.html" } : undefined;
}
