// Shows the player's own scene in an exported room, and then starts the room's usual script.

import { byId } from "../engine/dom.js";
import { carryGameAcross, dropLanguageArgument } from "./language.js";
import { localRoom } from "./local-room.js";
import { offerOffline } from "./offline.js";
import { keepPageOpen } from "./page-frame.js";
import { fetchPage } from "./room-server.js";
import { offerSaveFile } from "./save-file.js";
import { settings } from "./settings.js";

const page = document.documentElement;

async function start() {
  const { room, store } = await localRoom();
  carryGameAcross(store);
  dropLanguageArgument();
  if (page.classList.contains("resuming")) await show(await fetchPage(location.href));
  else room.lookAhead().catch(() => {});

  const { actions, forgetGame } = await import("../room/main.js");
  keepPageOpen(store, actions);
  if (!settings.isLesson) {
    offerSaveFile(room, actions, forgetGame);
    offerOffline();
  }
  document.addEventListener("click", dismissIntroduction);
  page.classList.remove("resuming");
  dispatchEvent(new Event("room-ready"));
}

/** @param {MouseEvent} event */
function dismissIntroduction({ target }) {
  if (!(target instanceof Element && target.closest("[data-begins]"))) return;
  byId("reply").remove();
  /** @type {HTMLElement} */ (document.querySelector(".story")).focus();
}

/** @param {Document} saved */
async function show(saved) {
  const room = /** @type {HTMLElement} */ (saved.getElementById("room"));
  // These say what became of the store, which has been opened already.
  for (const notice of byId("notices").querySelectorAll(".notice")) {
    saved.getElementById(notice.id)?.toggleAttribute("hidden", notice.hasAttribute("hidden"));
  }
  for (const each of saved.querySelectorAll("noscript")) each.remove();
  document.querySelector("title")?.replaceWith(...saved.head.getElementsByTagName("title"));
  if (saved.documentElement.lang === page.lang) byId("room").replaceWith(room);
  else takeLanguage(saved);
  const loads = [...room.querySelectorAll("link[rel=stylesheet]")].map(
    (link) =>
      new Promise((resolve) => {
        for (const type of ["load", "error"]) link.addEventListener(type, resolve);
      }),
  );
  await Promise.all(loads);
}

/**
 * index.html is written in the world's own language, so another replaces all that it says.
 * @param {Document} translated
 */
function takeLanguage(translated) {
  const { lang, dir } = translated.documentElement;
  Object.assign(page, { lang, dir });
  document.getElementById("phrases")?.remove();
  document.head.append(...translated.querySelectorAll("#phrases"));
  document.body.replaceChildren(...translated.body.children);
}

start().catch((error) => {
  page.classList.add("failed");
  console.error(error);
});
