// Bring a list of questions, look over what each became, and make a game of them.

import { closeDialog, openDialog } from "./dialogs.js";
import { all, around, data, on, one, uniqueName } from "./dom.js";
import { chooseFiles } from "./dropped-files.js";
import { notify } from "./notices.js";
import { change, root, UNREACHABLE } from "./server.js";
import { inLocation, send } from "./uploads.js";
import { whileShowing } from "./waiting.js";

const ENDINGS = [".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt", ".gift", ".xml"];
const LIST_NAME = uniqueName();

/** The file, or the pasted text, that is being looked over. @type {Blob} */
let source = new Blob();
/** What was last pasted or typed. It is kept in case the dialog is closed by mistake. */
let pasted = "";
/** What the author has said that columns hold, by their names. @type {Map<string, string>} */
const roles = new Map();
let isMaking = false;
/** Each reading replaces the form, so the next one waits for it, as does making the game. */
let rereading = Promise.resolve();

/**
 * @param {ParentNode} step
 * @param {string} text or "" to take the last problem away
 */
function showProblem(step, text) {
  Object.assign(one("[role=alert]", step), { textContent: text, hidden: !text });
}

/** @param {ParentNode} parent */
function textBoxIn(parent) {
  return /** @type {HTMLTextAreaElement} */ (one(".question-box textarea", parent));
}

/** Show the dialog's first step, opening the dialog if need be. */
async function showFirstStep() {
  const dialog = all("dialog.questions")[0] ?? (await openDialog("edit/dialog/questions"));
  if (!dialog) return;
  dialog.querySelector("[data-step=review]")?.remove();
  dialog.classList.remove("reviewing");
  one("[data-step=bring]", dialog).hidden = false;
  showProblem(dialog, "");
  Object.assign(textBoxIn(dialog), { value: pasted }).focus();
  return dialog;
}

/**
 * @param {string} language or "" to let the server choose
 * @returns {Promise<{review?: string, error?: string}>}
 */
async function read(language) {
  const most = data(one(".question-box"), "mostBytes");
  if (source.size > most) return { error: `The file is over the limit of ${most / 1e6} MB.` };
  const query = new URLSearchParams({ name: source instanceof File ? source.name : "", language });
  for (const [column, role] of roles) {
    query.append("column", column);
    query.append("role", role);
  }
  const sending = fetch(`edit/questions/${LIST_NAME}?${query}`, { method: "PUT", body: source });
  const response = await whileShowing("Reading your questions…", sending).catch(() => undefined);
  return (await response?.json().catch(() => undefined)) ?? { error: UNREACHABLE };
}

/** @param {File | string} brought */
async function bring(brought) {
  if (typeof brought === "string") pasted = brought;
  roles.clear();
  // The copy stays readable if the spreadsheet is saved again meanwhile.
  source =
    typeof brought === "string"
      ? new Blob([brought])
      : await brought.arrayBuffer().then(
          (content) => new File([content], brought.name),
          () => brought,
        );
  const dialog = await showFirstStep();
  if (!dialog) return;
  const { review, error = "" } = await read("");
  if (!review) return showProblem(dialog, error);
  one(".dialog-foot .primary", showReview(dialog, review)).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} dialog
 * @param {string} html
 */
function showReview(dialog, html) {
  dialog.querySelector("[data-step=review]")?.remove();
  one("[data-step=bring]", dialog).hidden = true;
  dialog.classList.add("reviewing");
  dialog.insertAdjacentHTML("beforeend", html);
  const form = /** @type {HTMLFormElement} */ (one("[data-step=review]", dialog));
  showChoices(form);
  return form;
}

/** @param {HTMLElement} form */
function questionsIn(form) {
  return all(".question", form).map((row) => ({
    row,
    tick: /** @type {HTMLInputElement} */ (one("input", row)),
    kind: /** @type {HTMLSelectElement} */ (one("select", row)),
  }));
}

/** @param {HTMLElement} form */
function needsPhotos(form) {
  return Boolean(form.querySelector('[name=setting][value=""]:checked'));
}

/** @param {HTMLElement} form */
function showChoices(form) {
  const questions = questionsIn(form);
  for (const { row, kind } of questions) {
    for (const each of all("[data-kind]", row)) each.hidden = each.dataset.kind !== kind.value;
  }
  const count = questions.filter(({ tick }) => tick.checked).length;
  const some = count === questions.length ? count : `${count} of ${questions.length}`;
  one("[role=status]", form).textContent = `${some} question${some === 1 ? "" : "s"}`;
  const setting = all("[name=setting]:checked", form)[0]?.dataset;
  if (!setting) return;
  one(".photos-place", form).hidden = !needsPhotos(form);
  one(".setting-summary", form).textContent = setting.summary ?? "";
  one("[name=title]", form).setAttribute("placeholder", setting.title ?? "");
}

/** @returns {HTMLFormElement | null} nothing once the author has left that step */
function reviewForm() {
  return document.querySelector("dialog.questions [data-step=review]");
}

/**
 * Read the questions again, and keep what the author has chosen.
 * @param {HTMLSelectElement} changed the language, or a column's role
 */
async function readAgain(changed) {
  const old = reviewForm();
  if (!old) return;
  const { column } = changed.dataset;
  if (column) roles.set(column, changed.value);
  const language = column ? String(new FormData(old).get("language") ?? "") : changed.value;
  const { review, error = "" } = await read(language);
  const dialog = around(old, "dialog");
  if (!review || !dialog) return showProblem(old, error);
  const [chosen, form] = [new FormData(old), showReview(dialog, review)];
  const before = new Map(questionsIn(old).map((each) => [each.row.dataset.where, each]));
  for (const { row, tick, kind } of questionsIn(form)) {
    const earlier = before.get(row.dataset.where);
    tick.checked = earlier?.tick.checked ?? tick.checked;
    if (column) continue; // A question that has gained options becomes a choice.
    for (const option of kind.options) option.selected ||= option.value === earlier?.kind.value;
  }
  for (const name of ["setting", "place", "title"]) {
    Object.assign(form.elements.namedItem(name) ?? {}, { value: chosen.get(name) });
  }
  showChoices(form);
  if (column) one(".column-roles", form).setAttribute("open", "");
  one(column ? `[data-column="${CSS.escape(column)}"]` : "[name=language]", form).focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {File[]} photos
 * @returns {Promise<{batch: string, skipped: string[]}>}
 */
async function sendPhotos(form, photos) {
  const batch = uniqueName();
  const skipped = [];
  for (const [index, file] of photos.entries()) {
    one("[role=status]", form).textContent = `Adding photo ${index + 1} of ${photos.length}…`;
    const path = inLocation(file.name, String(new FormData(form).get("place")));
    const { error } = await send(batch, { file, path }, { asPicture: false });
    if (error) skipped.push(`${file.name}: ${error}`);
  }
  return { batch, skipped };
}

/**
 * @param {HTMLFormElement} form
 * @param {File[]} photos
 * @returns {Promise<string | undefined>} why the game was not made
 */
async function make(form, photos) {
  const { setting, title, language = "" } = Object.fromEntries(new FormData(form));
  const kinds = questionsIn(form).map(({ tick, kind }) => (tick.checked ? kind.value : ""));
  const { batch, skipped } = await sendPhotos(form, photos);
  one("[role=status]", form).textContent = "Making the game…";
  // The editor may have been restarted since it read them.
  const { error } = await read(String(language));
  if (error) return error;
  const value = { list: LIST_NAME, kinds, setting, title, batch: photos.length ? batch : "" };
  const answer = await change({ command: "questions", value });
  skipped.push(...Object.entries(answer.skipped ?? {}).map((each) => each.join(": ")));
  if (answer.error) return [answer.error, ...skipped].join(" ");
  if (skipped.length) notify(`${answer.notice} Skipped: ${skipped.join("; ")}`);
}

/** @param {HTMLFormElement} submitted */
async function submit(submitted) {
  if (isMaking) return;
  const accept = data(root, "limits").photoEndings.join();
  const photos = needsPhotos(submitted) ? await chooseFiles({ multiple: true, accept }) : [];
  await rereading;
  const form = reviewForm();
  if (!form || isMaking) return;
  isMaking = true;
  showProblem(form, "");
  const files = photos.map(({ file }) => file);
  const problem = await make(form, files).finally(() => {
    isMaking = false;
    showChoices(form);
  });
  if (problem) return showProblem(form, problem);
  pasted = "";
  closeDialog(all("dialog.questions")[0]);
  all("#actions .button[data-dialog]")[0]?.focus();
}

/** @param {DragEvent} event */
function takeDrop(event) {
  const [file, ...others] = event.dataTransfer?.files ?? [];
  const isQuestions = ENDINGS.some((ending) => file?.name.toLowerCase().endsWith(ending));
  const isAimed = file && around(event.target, "dialog.questions");
  if (!(isAimed || (isQuestions && !others.length && !all("dialog").length))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  one("#drop-cover").hidden = true;
  bring(file);
}

/** Cells that are pasted outside any field are questions. @param {ClipboardEvent} event */
function takePaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isInField = around(event.target, "input, textarea, [contenteditable], dialog");
  if (!isInField && text.trim().includes("\n")) bring(text);
}

export function watchQuestions() {
  document.addEventListener("drop", takeDrop);
  document.addEventListener("paste", takePaste);
  on("click", "[data-brings-questions]", showFirstStep);
  on("click", "[data-chooses-questions]", async () => {
    const [chosen] = await chooseFiles({ accept: ENDINGS.join() });
    if (chosen) bring(chosen.file);
  });
  on("input", ".question-box", (box, event) => {
    const wasEmpty = !pasted.trim();
    pasted = textBoxIn(box).value;
    // The welcome screen's box lies behind the dialog's, and must not go back to an older text.
    for (const each of all(".question-box")) if (each !== box) textBoxIn(each).value = pasted;
    if (wasEmpty && /** @type {InputEvent} */ (event).inputType === "insertFromPaste")
      bring(pasted);
  });
  on("submit", ".question-box", (box, event) => {
    event.preventDefault();
    bring(textBoxIn(box).value);
  });
  on("change", "[data-step=review]", (form, { target }) => {
    if (target instanceof HTMLSelectElement && target.matches("[name=language], [data-column]"))
      rereading = rereading.then(() => readAgain(target));
    else showChoices(form);
  });
  on("submit", "[data-step=review]", (form, event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (form));
  });
}
