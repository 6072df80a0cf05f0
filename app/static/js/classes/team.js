// Keeps the room in step with the rest of the team, and covers it during a pause.

import { _ } from "../language.js";
import { isTour } from "../room/address.js";
import { findElement, room, showTrouble } from "../room/page.js";
import { withNamesMarked, withoutTags } from "../untranslated.js";
import { followNews, markFresh } from "./news.js";

/** @import { ActionQueue } from "../room/actions.js" */
/** @import { News } from "./news.js" */

let isFollowing = false;
/** @type {Element | null} What had the focus as the cover came. */
let covered = null;

/** @param {ActionQueue} actions */
export function enhanceTeam(actions) {
  coverIfPaused();
  markFresh();
  if (isFollowing) return;
  isFollowing = true;
  room.classList.add("follows-team");
  followNews((news) => catchUp(actions, news));
}

/**
 * @param {ActionQueue} actions
 * @param {News} news
 */
function catchUp(actions, { phase, version, places = {} }) {
  if (phase !== "playing" && phase !== "paused") return location.replace(location.pathname);
  for (const each of room.querySelectorAll("[data-place-of]")) {
    const place = places[each.getAttribute("data-place-of") ?? ""];
    if (place === undefined || withoutTags(place) === each.textContent) continue;
    each.replaceChildren(...withNamesMarked(place));
  }
  // An action that is on its way brings a newer page anyway.
  if (room.hasAttribute("data-busy")) return;
  if (version === findElement(".mates").dataset.version) return tellIfReconnected();
  // A tour's address would walk the pupil back from wherever the team has brought them.
  if (isTour()) history.replaceState(history.state, "", location.pathname);
  actions.refresh();
}

/** The warning is replaced, and not removed, since what failed has still to be sent again. */
function tellIfReconnected() {
  const warning = _("That did not reach the server. Check your connection, and try again.");
  if (findElement("#trouble").textContent !== warning) return;
  showTrouble(_("The connection is back. Try again."));
}

/** As a modal, the cover also keeps the keyboard out. What was being typed stays beneath it. */
function coverIfPaused() {
  const cover = room.querySelector("dialog.team-pause");
  if (!(cover instanceof HTMLDialogElement)) {
    // A browser gives the focus back when a dialog closes, but not when it is removed.
    if (covered instanceof HTMLElement) covered.focus({ preventScroll: true });
    covered = null;
    return;
  }
  if (cover.matches(":modal")) return;
  covered = document.activeElement;
  const show = () => cover.isConnected && cover.showModal();
  cover.removeAttribute("open");
  cover.onclose = show;
  show();
}
