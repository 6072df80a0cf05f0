// Pack the game, show how far that has got, and download it.

import { closeDialog } from "./dialogs.js";
import { all, around, make, on, one } from "./dom.js";
import { notify } from "./notices.js";

const POLL_MS = 400;
const MEGABYTE = 1e6;

/**
 * @param {string} address
 * @param {string} method
 */
function answerTo(address, method) {
  return fetch(address, { method })
    .then((response) => response.json())
    .catch(() => ({ error: "That did not work: the editor could not be reached." }));
}

/** @param {HTMLElement} button */
async function share(button) {
  const dialog = around(button, "dialog") ?? button;
  const status = one("[role=status]", dialog);
  const bar = /** @type {HTMLProgressElement} */ (one("progress", dialog));
  /** @param {boolean} isPacking */
  const showPacking = (isPacking) => {
    for (const each of all("[data-shares]", dialog)) each.toggleAttribute("disabled", isPacking);
    bar.hidden = !isPacking;
  };
  /** The dialog may have been closed meanwhile. @param {string} text */
  const tell = (text, isProblem = false) => {
    Object.assign(status, { className: isProblem ? "note-problem" : "", textContent: text });
    if (!dialog.hasAttribute("open")) notify(text, { isProblem });
  };
  const tellOfPacking = () => tell("Packing… The download starts when that is done.");
  dialog.addEventListener("close", tellOfPacking);
  showPacking(true);
  bar.removeAttribute("value");
  tellOfPacking();
  status.scrollIntoView({ block: "nearest" });
  const polling = setInterval(async () => {
    const progress = await answerTo("edit/share", "GET");
    if (progress.total) bar.value = progress.done / progress.total;
  }, POLL_MS);

  const answer = await answerTo(String(button.dataset.shares), "POST");
  clearInterval(polling);
  dialog.removeEventListener("close", tellOfPacking);
  showPacking(false);
  button.focus();
  if (answer.error) return tell(answer.error, true);
  Object.assign(make("a", ""), { href: answer.address, download: "" }).click();
  const size = Math.max(0.1, answer.size / MEGABYTE).toFixed(1);
  tell([`Done. It is in your downloads (${size} MB).`, ...answer.warnings].join(" "));
}

/** A hub answers these forms with a page of its own. @param {HTMLElement} form */
function showWaiting(form) {
  const dialog = around(form, "dialog") ?? form;
  const bar = one("progress", dialog);
  bar.removeAttribute("value");
  bar.hidden = false;
  one("[role=status]", dialog).textContent = String(form.dataset.waits);
  one("[role=status]", dialog).scrollIntoView({ block: "nearest" });
  addEventListener("pagehide", () => closeDialog(form), { once: true });
}

/** @param {HTMLElement} button */
async function openClass(button) {
  const status = one("[role=status]", around(button, "dialog") ?? button);
  Object.assign(status, { className: "", textContent: "Getting the class ready…" });
  const { address, error } = await answerTo(String(button.dataset.opensClass), "POST");
  if (error) return Object.assign(status, { className: "note-problem", textContent: error });
  // After a long wait the browser refuses to open a tab, so the link stays.
  const link = Object.assign(make("a", ""), { href: address, target: "_blank" });
  link.textContent = "Open the teacher’s page";
  status.replaceChildren(link, ". Keep the editor running during the lesson.");
  link.click();
}

export function watchSharing() {
  on("click", "[data-opens-class]", openClass);
  on("submit", "[data-waits]", showWaiting);
  on("click", "[data-shares]", share);
}
