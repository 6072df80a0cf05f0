// Opens and shuts the puzzles that wait for a click on their area. One is open at a time.

import { findElement, room, targetOf } from "./page.js";

/** This is read before a tour rewrites the address. The editor's preview puts "open-" before it. */
const firstAnchor = location.hash.replace(/^#(open-)?/, "");

/** @returns {HTMLElement | null} */
export function openPuzzle() {
  return room.querySelector('.waiting[data-open="true"]');
}

export function shutPuzzle() {
  const puzzle = openPuzzle();
  if (!puzzle) return;
  if (puzzle.contains(document.activeElement)) {
    const area = room.querySelector(`.hotspot[href="#${puzzle.id}"]`);
    if (area instanceof HTMLElement) area.focus({ preventScroll: true });
  }
  puzzle.dataset.open = "false";
}

/** @param {HTMLElement} puzzle */
function show(puzzle) {
  // The reply to an earlier answer would seem to be about this puzzle. A clue or a hint stays.
  room.querySelector("#reply[data-judges]")?.remove();
  room.querySelector(".remark .explanation")?.remove();
  puzzle.dataset.open = "true";
  findElement("[id$='-first']", puzzle).focus({ preventScroll: true });
  puzzle.scrollIntoView({ block: puzzle.offsetHeight > innerHeight ? "start" : "nearest" });
}

/**
 * A puzzle that a class's teacher has waived asks nothing, and its thing simply opens.
 * @param {HTMLElement} puzzle
 */
function showUnlessWaived(puzzle) {
  const action = findElement(".lock [name=action]", puzzle).getAttribute("value") ?? "";
  const pass = room.querySelector(`.team-pass [name=action][value="${CSS.escape(action)}"]`);
  if (pass instanceof HTMLElement) pass.click();
  else show(puzzle);
}

/** @param {HTMLFormElement} form One of a puzzle's forms. */
export function openPuzzleOf(form) {
  const puzzle = form.closest(".waiting");
  if (!(puzzle instanceof HTMLElement) || puzzle === openPuzzle()) return;
  shutPuzzle();
  show(puzzle);
}

/**
 * Open the puzzle that a thing asks now, if it has one.
 * @param {string} action The id of the thing's hotspot.
 */
export function openPuzzleAt(action) {
  const area = room.querySelector(`[data-opens-puzzle][data-target="${CSS.escape(action)}"]`);
  const puzzle = document.getElementById(area?.getAttribute("href")?.slice(1) ?? "");
  if (!puzzle) return;
  shutPuzzle();
  showUnlessWaived(puzzle);
}

/** Put the reply to a wrong try under its puzzle, so that it is in sight only with that. */
export function moveVerdictToPuzzle() {
  const reply = room.querySelector(".remark #reply[data-judges][data-wrong]");
  if (!reply) return;
  const action = CSS.escape(reply.getAttribute("data-judges") ?? "");
  const puzzle = room
    .querySelector(`.waiting [name=action][value="${action}"]`)
    ?.closest(".waiting");
  puzzle?.querySelector(".wrong-reply")?.append(reply);
}

/** That reply is about an entry that the player is changing. */
function hideWrongReply() {
  openPuzzle()?.querySelector("#reply")?.classList.add("outdated");
}

export function watchWaitingPuzzles() {
  const first = document.getElementById(firstAnchor);
  if (first?.matches(".waiting")) first.dataset.open = "true";
  moveVerdictToPuzzle();
  room.addEventListener("input", hideWrongReply);
  room.addEventListener("pointerdown", (event) => targetOf(event, ".tile") && hideWrongReply());
  room.addEventListener("click", (event) => {
    const anchor = targetOf(event, "[data-opens-puzzle]")?.getAttribute("href");
    const shuts = targetOf(event, "[data-shuts-puzzle]");
    if (shuts || targetOf(event, ".frame")) shutPuzzle();
    const puzzle = anchor && !event.defaultPrevented && document.getElementById(anchor.slice(1));
    if (puzzle) showUnlessWaived(puzzle);
    if (puzzle || shuts) event.preventDefault();
  });
}
