// Runs on each exported page but the room's.

import { isOverRoom, pageLinkOf, tellRoom } from "./over-room.js";

addEventListener("click", (event) => {
  const link = isOverRoom ? pageLinkOf(event) : undefined;
  if (!link) return;
  event.preventDefault();
  if (link.isToRoom) tellRoom({ backTo: link.address });
  // The frame adds nothing to the history, which it would leave behind when it closes.
  else location.replace(link.address);
});
