// Send files to the server, with a progress bar and a reason for each one that is skipped.

import { isWorldFile, sendWorldFile, WORLD_FILE_ENDINGS } from "../world-file.js";
import { openDialog, search } from "./dialogs.js";
import { all, around, data, make, on, one, uniqueName, withArgument } from "./dom.js";
import { chooseFiles, filesIn } from "./dropped-files.js";
import { clearNotice, notify } from "./notices.js";
import { change, root, visit } from "./server.js";
import { whileShowing } from "./waiting.js";

/** @import { Dropped } from "./dropped-files.js" */

const AT_ONCE = 2;
const MEGABYTE = 1e6;

/** @param {string} path */
function isPhoto(path) {
  const endings = /** @type {string[]} */ (data(root, "limits").photoEndings);
  return endings.some((ending) => path.trim().toLowerCase().endsWith(ending));
}

/**
 * @param {string} batch
 * @param {Dropped} dropped
 * @param {{asPicture: boolean, onProgress?: (share: number) => void, signal?: AbortSignal}} options
 * @returns {Promise<{name?: string, notice?: string, error?: string}>}
 */
export async function send(batch, { file, path }, { asPicture, onProgress, signal }) {
  const limit = data(root, "limits")[isPhoto(path) ? "photo" : "file"];
  if (file.size > limit) return { error: `over the limit of ${limit / MEGABYTE} MB` };
  // Only XMLHttpRequest tells how much of a long video has been sent.
  const request = new XMLHttpRequest();
  request.open(
    "PUT",
    withArgument(`edit/uploads/${batch}${asPicture ? "?as-picture" : ""}`, "name", path),
  );
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
  signal?.addEventListener("abort", () => request.abort());
  request.send(file);
  await new Promise((resolve) => request.addEventListener("loadend", resolve));
  return request.response ?? { error: "not sent. Is the editor still running?" };
}

/**
 * Ask what photos that are in no folder are for.
 * @param {HTMLDialogElement} dialog
 */
function ask(dialog) {
  const form = /** @type {HTMLFormElement} */ (one("form", dialog));
  form.addEventListener("change", () => {
    one(".location-name", form).hidden = new FormData(form).get("as") !== "location";
  });
  return submitted(form, dialog);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} name
 */
function showStep(dialog, name) {
  for (const step of all("[data-step]", dialog)) step.hidden = step.dataset.step !== name;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<FormData | undefined>} nothing if the dialog is closed instead
 */
function submitted(form, dialog) {
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(undefined));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(new FormData(form));
    });
  });
}

/**
 * The server makes a location of each folder, so a loose photo is given the folder that it needs.
 * @param {string} name
 * @param {string} title of the location, or "" to have it numbered
 */
export function inLocation(name, title) {
  const folder = title.replace(/[\\/:]|^[.\s]+/g, " ").trim();
  return folder ? `${folder}/${name}` : name;
}

/**
 * @param {string} name
 * @param {FormData} answers
 */
function asAnswered(name, answers) {
  /** @type {Record<string, string | undefined>} */
  const titles = {
    location: String(answers.get("title")),
    locations: name.replace(/\.[^.]*$/, ""),
  };
  return inLocation(name, titles[String(answers.get("as"))] ?? "");
}

/** @param {File} file */
async function openWorld(file) {
  const error = await whileShowing("Opening the world…", sendWorldFile("edit", file, notify));
  if (error) return notify(error, { isProblem: true });
  clearNotice();
  await visit("edit");
}

/**
 * @param {Dropped[]} files
 * @param {string} [onto] the location that they were dropped on
 */
async function addFiles(files, onto) {
  if (files.length === 1 && isWorldFile(files[0].path)) return openWorld(files[0].file);
  const most = data(root, "limits").count;
  if (files.length > most)
    return notify(`That is over the limit of ${most} files at a time.`, { isProblem: true });
  if (!files.length) return notify("There are no files in that.", { isProblem: true });
  const dialog = await openDialog(
    withArgument("edit/dialog/upload", "location", root.dataset.locationTitle ?? ""),
  );
  if (!dialog) return;
  const isLoose = (/** @type {Dropped} */ { path }) => isPhoto(path) && !path.includes("/");
  const hasFolders = files.some(({ path }) => path.includes("/"));
  const answers = files.some(isLoose) && !hasFolders && !onto ? await ask(dialog) : new FormData();
  if (!answers) return;
  const into = answers.get("as") === "views" ? root.dataset.location : hasFolders ? "" : onto;
  const named = files.map((it) =>
    isLoose(it) ? { ...it, path: asAnswered(it.path, answers) } : it,
  );
  await sendAll(dialog, named, answers.get("as") === "pictures", into ?? "");
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Dropped[]} files
 * @param {boolean} asPicture
 * @param {string} into
 */
async function sendAll(dialog, files, asPicture, into) {
  showStep(dialog, "send");
  const [status, button] = [
    one("[role=status]", dialog),
    one("[data-step=send] [data-closes]", dialog),
  ];
  const bar = Object.assign(one("progress", dialog), { max: files.length, value: 0 });
  const [batch, stopping, waiting] = [uniqueName(), new AbortController(), [...files]];
  dialog.addEventListener("close", () => stopping.abort());
  button.focus();
  /** @type {(path: string, reason: string) => void} */
  const skip = (path, reason) =>
    one(".skipped", dialog).append(make("li", "", `${path}: ${reason}`));
  let [done, stored] = [0, 0];
  /** @type {string[]} */
  const notices = [];

  async function work() {
    for (let next = waiting.shift(); next && !stopping.signal.aborted; next = waiting.shift()) {
      status.textContent = `Adding ${Math.min(done + 1, files.length)} of ${files.length}…`;
      const onProgress = (/** @type {number} */ share) => {
        bar.value = Math.max(bar.value, done + share / 2);
      };
      const { name, notice, error } = await send(batch, next, {
        asPicture,
        onProgress,
        signal: stopping.signal,
      });
      if (error) skip(next.path, error);
      if (notice) notices.push(notice);
      stored += name ? 1 : 0;
      bar.value = ++done;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const value = { batch, into, cancel: stopping.signal.aborted };
  if (!value.cancel) await chooseTexts(dialog, batch);
  const { error, skipped = {} } = await change({ command: "import", value });
  for (const [path, reason] of Object.entries(skipped)) skip(path, reason);
  if (stored) {
    const added = `Added ${stored === 1 ? "1 file" : `${stored} files`}, to choose wherever a picture, a sound or a video is asked for.`;
    notify([added, ...notices].join(" "));
  }
  const count = all(".skipped li", dialog).length;
  if (!count && !error) return dialog.close();
  status.textContent =
    error ?? `${count} of ${files.length} ${count === 1 ? "was" : "were"} skipped:`;
  bar.hidden = true;
  button.textContent = "Close";
}

/**
 * Ask which of the captions and names inside the photos to publish. Closing the dialog picks none.
 * @param {HTMLDialogElement} dialog
 * @param {string} batch
 */
async function chooseTexts(dialog, batch) {
  const address = `edit/uploads/${batch}/texts`;
  const response = await fetch(address).catch(() => undefined);
  const html = response?.ok ? await response.text() : "";
  if (!html || !dialog.open) return;
  dialog.insertAdjacentHTML("beforeend", html);
  showStep(dialog, "texts");
  const form = /** @type {HTMLFormElement} */ (one("[data-step=texts]", dialog));
  form.querySelector("[data-ticks-all]")?.addEventListener("click", () => {
    for (const box of form.querySelectorAll("input")) box.checked = true;
  });
  one(".primary", form).focus();
  const body = await submitted(form, dialog);
  showStep(dialog, "send");
  // If the editor has stopped, the import that follows says so.
  if (body) await fetch(address, { method: "PUT", body }).catch(() => undefined);
}

/**
 * Add one file from inside a picker, and choose it, unless there is something to read first.
 * @param {HTMLElement} dialog
 * @param {Dropped} dropped
 */
async function addAndPick(dialog, dropped) {
  const [batch, note] = [uniqueName(), make("p", "hint", "Adding…")];
  note.setAttribute("role", "status");
  one(".choices", dialog).prepend(note);
  const { name, notice, error } = await send(batch, dropped, { asPicture: true });
  await change({ command: "import", value: { batch } });
  if (!name)
    return Object.assign(note, {
      className: "note-problem",
      textContent: `${dropped.path}: ${error}`,
    });
  await search(dialog, name);
  const added = all("[data-choice]", dialog).find((tile) => data(tile, "choice") === name);
  if (!notice) return added?.click();
  one(".choices", dialog).prepend(Object.assign(note, { className: "note", textContent: notice }));
  added?.focus();
}

/** @param {DragEvent} event */
function carriesFiles(event) {
  return Boolean(event.dataTransfer?.types.includes("Files"));
}

function watchDrops() {
  const cover = one("#drop-cover");
  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const location = around(event.target, "main [data-location]")?.dataset.locationTitle;
    one("p", cover).textContent = location
      ? `Drop to add views to ${location}`
      : "Drop questions, photos, folders, sounds or videos";
    cover.hidden = false;
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => {
    cover.hidden ||= !relatedTarget;
  });
  document.addEventListener("drop", async (event) => {
    if (!carriesFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    cover.hidden = true;
    const [files, dialog] = [await filesIn(event.dataTransfer), all("dialog").at(-1)];
    if (!dialog) addFiles(files, around(event.target, "main [data-location]")?.dataset.location);
    else if (files.length && dialog.querySelector("[data-uploads-one]"))
      addAndPick(dialog, files[0]);
  });
}

export function watchUploads() {
  watchDrops();
  on("click", "[data-chooses-files]", async (button) => {
    addFiles(
      await chooseFiles({
        multiple: true,
        webkitdirectory: button.dataset.choosesFiles === "folder",
      }),
    );
  });
  on("click", "[data-chooses-world]", async () => {
    const [chosen] = await chooseFiles({ accept: WORLD_FILE_ENDINGS.join() });
    if (chosen) openWorld(chosen.file);
  });
  on("click", "[data-uploads-one]", async (button) => {
    const [file] = await chooseFiles({ accept: button.dataset.uploadsOne });
    if (file) addAndPick(around(button, "dialog") ?? button, file);
  });
}
