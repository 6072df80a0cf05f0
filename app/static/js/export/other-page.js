// Runs on each exported page but the room's.

import { chooseLanguage, dropLanguageArgument } from "./language.js";
import { isOnDisk, isOverRoom, OPEN_OVER_ROOM, pageLinkOf, tellRoom } from "./over-room.js";

/** @type {HTMLAnchorElement[]} Each language has a copy of this page. */
const copies = [...document.querySelectorAll(".languages a")].filter(
  (it) => it instanceof HTMLAnchorElement,
);
if (isOverRoom) {
  // The room under this frame would stay in its language.
  for (const links of document.querySelectorAll(".languages")) links.remove();
} else if (new URLSearchParams(location.search).has("at")) {
  // A tour's labels may have been printed with the address of this page.
  location.replace(`index.html${location.search}`);
} else if (copies.length) {
  const chosen = chooseLanguage(copies.map((link) => link.hreflang));
  const copy = copies.find((link) => link.hreflang === chosen && !link.matches("[aria-current]"));
  if (copy) location.replace(copy.href);
  else dropLanguageArgument();
}

// A game that was opened from disk by itself needs the room under it, to take its reward.
if (isOnDisk && !isOverRoom && document.querySelector("#cabinet[data-target]")) {
  const page = location.pathname.split("/").pop();
  location.replace(`index.html${OPEN_OVER_ROOM}${page}${location.search}`);
}

addEventListener("click", (event) => {
  const link = isOverRoom ? pageLinkOf(event) : undefined;
  if (!link) return;
  event.preventDefault();
  if (link.isToRoom) tellRoom({ backTo: link.address });
  // The frame adds nothing to the history, which it would leave behind when it closes.
  else location.replace(link.address);
});
