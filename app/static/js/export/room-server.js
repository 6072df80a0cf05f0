// Stands in for room/server.js. Each call gives the page that the player should now see.

import { byId } from "../engine/dom.js";
import { localRoom } from "./local-room.js";

/** @import { Room } from "./reader/room.js" */

/** @param {string} address The room's own or, in a tour, that of a scene to go to. */
export function fetchPage(address) {
  const showsMap = new URL(address, location.href).searchParams.get("open") === "map";
  return answer((room) => room.show(sceneIn(address), showsMap));
}

/** @param {URLSearchParams} fields */
export function postFields(fields) {
  return answer((room) => room.act(shownScene(), fields));
}

/** @param {URLSearchParams} fields */
export async function postAnswer(fields) {
  const { room } = await localRoom();
  return (await room.judges(shownScene(), fields)) ? postFields(fields) : null;
}

function shownScene() {
  return sceneIn(byId("room").dataset.address ?? "");
}

/** @param {string} address */
function sceneIn(address) {
  return new URL(address, location.href).searchParams.get("at") ?? "";
}

/** @param {(room: Room) => Promise<string>} ask */
async function answer(ask) {
  const { room } = await localRoom();
  const html = await ask(room);
  // A file that fails now is asked for again when it is needed.
  room.lookAhead().catch(() => {});
  return new DOMParser().parseFromString(html, "text/html");
}
