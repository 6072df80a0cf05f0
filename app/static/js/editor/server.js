// Requests to the server, sent one at a time so that each edit names the file's latest version.

import { morph } from "../morph.js";
import { Anchor, updateAnchors } from "./anchors.js";
import { data, one, parse, withArgument } from "./dom.js";
import { announceGame, clearNews, clearNotice, notify } from "./notices.js";
import { whileShowing } from "./waiting.js";

/** @import { Differences } from "./anchors.js" */
/** @import { KeyPath } from "./dom.js" */
/**
 * @typedef {object} Command
 * @property {string} command
 * @property {KeyPath} [keyPath]
 * @property {unknown} [value]
 * @property {string} [burst] each command of one burst replaces the last
 * @property {Record<string, unknown>} [missed] a list as it was after each burst that was not saved
 * @property {string} [version] the version that it is meant for, if not the page's
 * @property {string} [base] the file's text as it was before the author typed into it
 */
/**
 * @typedef {object} Answer
 * @property {string} [error]
 * @property {boolean} [isConflict] whether the error is that the file was changed elsewhere
 * @property {KeyPath} [keyPath] the field that the error is about
 * @property {string} [dialog] a question to ask first
 * @property {string} [notice]
 * @property {string} [toDraw] what the selected box is for, if it has yet to be positioned
 * @property {Record<string, string>} [skipped]
 */

const POLL_MS = 1000;
const MAX_ATTEMPTS = 5;
/** The server carries these out even if the file was changed elsewhere. */
const TAKE_ANY_VERSION = ["undo", "redo", "import", "text", "go-back"];
const DELETING = ["delete", "delete-file"];
/** @type {Record<string, string | undefined>} */
const SLOW_COMMANDS = {
  example: "Copying the example…",
  import: "Adding the files…",
  questions: "Making the game…",
  translations: "Reading the translations…",
};
const UNREADABLE = "The file has a mistake that must be mended first.";
const GONE = "What you had open was deleted or moved elsewhere just now.";
/** @type {Answer} */
export const CONFLICT = {
  error: "This was changed elsewhere just now, so your change was not saved.",
  isConflict: true,
};

export const root = one("#editor");
export const UNREACHABLE =
  "hub" in root.dataset
    ? "Nothing is being saved: the hub is out of reach, you were signed out, or you can no longer edit this world. Keep this tab open, and check in another."
    : "The editor has stopped, so nothing is being saved. Run “room587 edit” again.";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let queueLength = 0;
let wasUnreachable = false;
/** Saves that wait for a pause in typing, by what they save. @type {Map<object, () => void>} */
const debounced = new Map();
/** @type {((differences: Differences) => void)[]} */
const beforeListeners = [];
/** @type {((hasMoved: boolean) => void)[]} */
const afterListeners = [];
/** @type {(() => void)[]} */
const recoveryListeners = [];
/** @type {(dialog: string) => void} */
let askQuestion;

/** @param {(differences: Differences) => void} listener is called before each change of page */
export function beforePage(listener) {
  beforeListeners.push(listener);
}

/** @param {(hasMoved: boolean) => void} listener is called now, and after each change of page */
export function onPage(listener) {
  afterListeners.push(listener);
  listener(true);
}

/** @param {() => void} listener is called when a save that failed may now succeed */
export function onRecovery(listener) {
  recoveryListeners.push(listener);
}

/** @param {(dialog: string) => void} ask shows the question with which a command was answered */
export function onQuestion(ask) {
  askQuestion = ask;
}

/**
 * Save after a pause, or sooner if anything else is to be sent.
 * @param {object} subject
 * @param {() => unknown} save
 * @param {{pauseMs?: number, isHeld?: () => boolean}} [options] the pause goes on while `isHeld`
 */
export function saveSoon(subject, save, { pauseMs = 350, isHeld = () => false } = {}) {
  const run = () => {
    if (debounced.get(subject) !== run) return;
    debounced.delete(subject);
    save();
    showBusy();
  };
  const pause = () => setTimeout(() => (isHeld() ? pause() : run()), pauseMs);
  debounced.set(subject, run);
  pause();
  showBusy();
}

export function saveNow() {
  for (const run of [...debounced.values()]) run();
}

/** Save what is waiting, and resolve once the server has answered all that was sent. */
export async function whenSaved() {
  saveNow();
  await queue;
}

export function isBusy() {
  return queueLength > 0 || debounced.size > 0;
}

/**
 * Send a command, and show the page that results.
 * @param {Command} command
 * @param {string} [then] the address to show, if not the present one
 * @param {() => void} [onSaved] is called before that page is shown
 * @returns {Promise<Answer>}
 */
export function change(command, then, onSaved) {
  saveNow();
  const anchor = command.keyPath?.length ? new Anchor(command.keyPath) : undefined;
  return enqueue(async () => {
    const sending = send(command, anchor, then).finally(() => anchor?.release());
    const words = SLOW_COMMANDS[command.command];
    const answer = await (words ? whileShowing(words, sending) : sending);
    if (answer.dialog) askQuestion(answer.dialog);
    if (!answer.page) return answer;
    onSaved?.();
    show(answer.page, answer.address ?? then, command);
    const undo = DELETING.includes(command.command)
      ? () => changeOrNotify({ command: "undo" })
      : undefined;
    if (answer.notice && command.command === "questions") announceGame(answer.notice);
    else if (answer.notice) notify(answer.notice, { undo });
    else clearNews();
    if (command.command === "upgrade") announceRecovery();
    return answer;
  });
}

/** Send a command, and show any refusal as a notice. @type {typeof change} */
export async function changeOrNotify(command, then, onSaved) {
  const answer = await change(command, then, onSaved);
  if (answer.error && !answer.dialog) notify(answer.error, { isProblem: true });
  return answer;
}

/**
 * Show another part of the editor.
 * @param {string} address
 * @param {"push" | "replace"} history
 */
export async function visit(address, history = "push") {
  saveNow();
  const answer = await enqueue(async () => {
    if (history === "replace") window.history.replaceState(null, "", address);
    show(await fetchPage(address), history === "push" ? address : undefined);
    return {};
  });
  if (answer.error) notify(answer.error, { isProblem: true });
}

/** Poll for changes that are made elsewhere, and for the end of a proof. */
export async function followFile() {
  const response = await fetch("edit/status").catch(() => undefined);
  const status = await response?.json().catch(() => undefined);
  try {
    if (status?.stamp) await catchUp(status.stamp);
    else notify(UNREACHABLE, { isProblem: true });
  } finally {
    wasUnreachable ||= !status?.stamp;
    setTimeout(followFile, status?.stamp && "checking" in root.dataset ? 0 : POLL_MS);
  }
}

/** @param {string} stamp the server's, which differs from the page's if the page is out of date */
async function catchUp(stamp) {
  const [version, isBack] = [root.dataset.version, wasUnreachable];
  wasUnreachable = false;
  if (one("#notices").textContent === UNREACHABLE) clearNotice();
  const isInUse = () => document.querySelector(".dragging, dialog:not(.playing)");
  const isDue = stamp !== root.dataset.stamp && !isBusy() && !isInUse();
  if (isDue) {
    await enqueue(async () => {
      const page = await fetchPage(location.href);
      if (!isInUse()) show(page);
      return {};
    });
  }
  if (isBack || (isDue && version !== root.dataset.version)) announceRecovery();
}

function announceRecovery() {
  for (const listener of recoveryListeners) listener();
}

/**
 * Post a command. If the file was changed elsewhere, catch up with it and post the command again,
 * to wherever its table now stands, unless the change was to the same value.
 * @param {Command} command
 * @param {Anchor | undefined} anchor
 * @param {string | undefined} then
 * @returns {Promise<Answer & {page?: string, address?: string}>}
 */
async function send(command, anchor, then) {
  for (let attempt = 0; attempt < MAX_ATTEMPTS && !anchor?.isOutdated; attempt += 1) {
    const { version, basis } = root.dataset;
    if (anchor && version !== basis) return { error: UNREADABLE };
    const { search } = new URL(sinceThisPage(then ?? location.href));
    const response = await request(`edit/change${search}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ version, ...command, keyPath: anchor?.keyPath }),
    });
    if (response.status !== 409) return JSON.parse(response.text);
    show(await fetchPage(location.href));
    // The server has already tried to merge a text with the change.
    if (command.command === "text") break;
  }
  return CONFLICT;
}

/** The server could not be reached, or gave no page. */
class RequestError extends Error {}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function request(address, options) {
  const response = await fetch(address, options).catch(() => undefined);
  const text = await response?.text().catch(() => undefined);
  // A 403 comes from a hub that no longer lets this author in, or from the editor of another game
  // that has taken over this port. From 502 up, a proxy or the hub reports an outage.
  if (response && text !== undefined && response.status !== 403 && response.status < 502) {
    return { status: response.status, text };
  }
  wasUnreachable = true;
  throw new RequestError(UNREACHABLE);
}

/** @param {string} address */
async function fetchPage(address) {
  const { status, text } = await request(sinceThisPage(address));
  if (status !== 200) throw new RequestError(JSON.parse(text).error);
  return text;
}

/**
 * Tell the server which version of the file this page's key paths belong to.
 * @param {string} address
 */
function sinceThisPage(address) {
  return withArgument(address, "since", String(root.dataset.basis));
}

/**
 * @param {() => Promise<Answer>} job
 * @returns {Promise<Answer>}
 */
function enqueue(job) {
  queueLength += 1;
  showBusy();
  const done = queue
    .then(job)
    .catch((error) => {
      if (!(error instanceof RequestError)) throw error;
      return { error: error.message };
    })
    .finally(() => {
      queueLength -= 1;
      showBusy();
    });
  queue = done.catch(() => {});
  return done;
}

function showBusy() {
  document.body.toggleAttribute("data-busy", isBusy());
}

/**
 * @param {string} html
 * @param {string} [movedTo]
 * @param {Command} [cause] the command of which this page is the result
 */
function show(html, movedTo, cause) {
  const page = parse(html);
  const fresh = one("#editor", page);
  /** @type {Differences} */
  const differences = data(fresh, "differences");
  // The author's own changes are no conflict with their next ones.
  if (cause && !TAKE_ANY_VERSION.includes(cause.command)) differences.changed = [];
  // A save that is still waiting names a key path of the old page, so it needs its anchor now.
  if (differences.moved.length || differences.changed.length) saveNow();
  updateAnchors(differences);

  if (movedTo && new URL(movedTo, location.href).href !== location.href) {
    history.pushState(null, "", movedTo);
  }
  const { relocated, version, basis } = fresh.dataset;
  if (relocated) history.replaceState(null, "", withArgument(location.href, "at", relocated));
  // This page lacks the edits that are still queued, and would undo them on screen.
  if (cause && queueLength > 1 && !movedTo && !differences.moved.length) {
    Object.assign(root.dataset, { version, basis });
    return;
  }
  document.title = page.title;
  for (const listener of beforeListeners) listener(differences);
  morph(root, fresh);
  for (const listener of afterListeners) listener(Boolean(movedTo));
  if ("gone" in fresh.dataset) notify(GONE);
}
