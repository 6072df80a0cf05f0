// Makes the page on show match a newer one, changing as little of it as it can.

import { buttonOf, findElement, prefersLessMotion, room, standing } from "./page.js";
import { moveVerdictToPuzzle } from "./waiting.js";

const TURN_MS = 350;
const GAIN_MS = 700;
const GAIN = { scale: [0.3, 1.1, 1], filter: ["brightness(2.5)", "brightness(1.8)", "none"] };

const firstShape = shapeOf(document);
/** Each part as the server last sent it, since scripts and the player change the live one. */
const sent = new Map(partsOf(document).map((part) => [part.dataset.part, part.innerHTML]));

/** @param {Document} page */
function partsOf(page) {
  return /** @type {HTMLElement[]} */ ([...page.querySelectorAll("#room [data-part]")]);
}

/**
 * What must be the same in two pages for one to take the other's parts. The address of a script
 * changes with each release.
 * @param {Document} page
 */
function shapeOf(page) {
  const scripts = [...page.querySelectorAll("head script[src]")];
  return JSON.stringify([
    page.documentElement.lang,
    page.querySelector(".brand")?.textContent,
    page.getElementById("room-styles")?.getAttribute("href"),
    Boolean(page.getElementById("site-links")),
    Boolean(page.querySelector(".holding")),
    scripts.map((script) => script.getAttribute("src")),
    partsOf(page).map((part) => part.dataset.part),
  ]);
}

/** @param {Document} newer */
export function hasSameShape(newer) {
  return shapeOf(newer) === firstShape;
}

/**
 * Move a newer page's stylesheets into this page's head, and wait for those that are new.
 * @param {Document} newer
 */
export function loadStylesheets(newer) {
  const loads = [...newer.querySelectorAll("#room link[rel=stylesheet]")].map((link) => {
    link.remove();
    const address = CSS.escape(link.getAttribute("href") ?? "");
    if (document.head.querySelector(`link[href="${address}"]`)) return undefined;
    // Before the last one, so that a world's own stylesheet keeps the last word.
    findElement("#room-styles").after(link);
    return new Promise((resolve) => {
      link.addEventListener("load", resolve);
      link.addEventListener("error", () => resolve(link.remove()));
    });
  });
  return Promise.all(loads);
}

/** Have the next page replace every part, so that nothing of the old game stays in one. */
export function discardParts() {
  sent.clear();
  for (const kept of room.querySelectorAll("[data-keep]")) kept.removeAttribute("data-keep");
}

/**
 * Take everything but the scenery from a newer page.
 * @param {Document} newer
 * @param {boolean} isAnswer Whether the player acted, so that even a repeated reply is news.
 */
export function updatePage(newer, isAnswer) {
  const newRoom = findElement("#room", newer);
  const focused = document.activeElement;
  const focusedPart = focused?.closest("[data-part]");
  const focusedHelp = focused?.closest(".help");
  const { degrees } = standing();
  const carried = new Set([...room.querySelectorAll(".item")].map(titleOf));
  const hasMoved = newRoom.dataset.scene !== room.dataset.scene;

  findElement("title", document.head).replaceWith(findElement("title", newer.head).cloneNode(true));
  Object.assign(room.dataset, newRoom.dataset);
  for (const newPart of partsOf(newer)) {
    const name = newPart.dataset.part;
    // Screen readers announce only what is replaced.
    if (sent.get(name) === newPart.innerHTML && !(name === "reply" && isAnswer)) continue;
    sent.set(name, newPart.innerHTML);
    if (name === "reply") room.querySelector(".waiting #reply")?.remove();
    const part = findElement(`[data-part="${name}"]`);
    if (name === "inventory") putNewItemsLast(part, newPart);
    replaceChildren(part, newPart);
  }

  if (hasMoved) {
    for (const each of room.querySelectorAll(".story, .words")) each.scrollTop = 0;
    scrollTo({ top: 0 });
  }
  if (hasMoved || !room.querySelector(".hotspot:hover, .hotspot:focus")) {
    findElement(".caption").textContent = "";
  }
  swingRose(standing().degrees - degrees);
  for (const item of room.querySelectorAll(".item")) {
    if (!carried.has(titleOf(item))) showGained(item);
  }
  if (focused && !focused.isConnected) refocus(focused, focusedPart, focusedHelp);
  moveVerdictToPuzzle();
  // An ending with a card is read from its top.
  if (isAnswer && !(hasMoved && room.querySelector(".results, .end-card"))) showReply();
}

/** @param {Element} child */
function keyOf(child) {
  return child.getAttribute("data-keep");
}

/**
 * The server lists items in the world's order, in which a new one would push others along.
 * @param {Element} inventory
 * @param {Element} newInventory
 */
function putNewItemsLast(inventory, newInventory) {
  const items = [...newInventory.children].filter(keyOf);
  const carried = [...inventory.children].flatMap((old) =>
    items.filter((item) => keyOf(item) === keyOf(old)),
  );
  newInventory.append(...new Set([...carried, ...items]));
}

/**
 * A child with a `data-keep` that the new part has too is left in place, so that a half-solved
 * puzzle keeps its entry and its focus, and a recording plays on.
 * @param {Element} part
 * @param {Element} newPart
 */
function replaceChildren(part, newPart) {
  const children = [...newPart.children];
  // White space that came with the first page would keep the part from being :empty.
  if (!children.length) return part.replaceChildren();
  const wanted = new Set(children.map(keyOf).filter(Boolean));
  for (const child of [...part.children]) {
    if (!wanted.has(keyOf(child))) child.remove();
  }
  let kept = part.firstElementChild;
  for (const child of children) {
    if (kept && keyOf(kept) === keyOf(child)) {
      // What is data-fresh changes even inside something that is kept.
      const fresh = kept.querySelector("[data-fresh]");
      if (fresh) replaceChildren(fresh, findElement("[data-fresh]", child));
      kept = kept.nextElementSibling;
    } else {
      part.insertBefore(child, kept);
    }
  }
}

/** What a puzzle teaches stands beside the reply or on its form, and matters more. */
function showReply() {
  for (const each of room.querySelectorAll("#reply, .remark .explanation, .hint-offer")) {
    each.scrollIntoView({ block: "nearest" });
  }
  const help = document.activeElement?.closest(".waiting, .puzzle-slot")?.querySelector(".help");
  if (help?.querySelector(".taught, .wait")) help.scrollIntoView({ block: "nearest" });
}

/** @param {Element} item */
function titleOf(item) {
  return item.getAttribute("title");
}

/** @param {Element} item */
function showGained(item) {
  item.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!prefersLessMotion()) item.animate(GAIN, { duration: GAIN_MS, easing: "ease-out" });
}

/** @param {number} degrees How far the player has turned, clockwise. */
function swingRose(degrees) {
  if (!degrees || prefersLessMotion()) return;
  const shortest = ((degrees + 540) % 360) - 180;
  const swing = { rotate: [`${shortest}deg`, "0deg"] };
  room.querySelector(".rose")?.animate(swing, { duration: TURN_MS, easing: "ease-out" });
}

/**
 * Move the focus to the successor of a control that has been replaced.
 * @param {Element} gone
 * @param {Element | null | undefined} part Where it was.
 * @param {Element | null | undefined} help The help of a puzzle, if it was there.
 */
function refocus(gone, part, help) {
  const action = gone.matches("[name=action]") ? "value" : "data-target";
  const same = gone.matches("[name=action], [data-opens-puzzle]")
    ? buttonOf(gone.getAttribute(action) ?? "")
    : null;
  // Focusing a field would cover half of a phone's picture with its keyboard.
  const canType = matchMedia("(hover: hover)").matches;
  const field = canType ? room.querySelector(".words input[name=code]:not([type=hidden])") : null;
  const neighbour = gone.closest(".buttons") ? part?.querySelector(".buttons button") : null;
  // Not the next button, or a key that is held down would ask for every hint and the answer.
  const given = help?.isConnected ? [...help.querySelectorAll(".taught")].at(-1) : null;
  const successor = given ?? same ?? document.getElementById(gone.id) ?? field ?? neighbour;
  const target = successor instanceof HTMLElement ? successor : findElement(".story");
  target.focus({ preventScroll: true });
}
