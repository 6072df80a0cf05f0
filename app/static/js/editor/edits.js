// Keep what the author has entered in its control until it is saved or they discard it: through a
// refusal, a conflict, an outage, a change of screen, and a move of its table in the file.

import { Anchor, isSame, relocated } from "./anchors.js";
import { addressOf, all, around, data, isTyped, make, one } from "./dom.js";
import { beforePage, CONFLICT, change, onPage, onRecovery, root, visit } from "./server.js";
import { hasUnfinishedRow } from "./values.js";

/** @import { Differences } from "./anchors.js" */
/** @import { KeyPath } from "./dom.js" */
/** @import { Answer, Command } from "./server.js" */

const FIELD = ".field, #source";
const LIST_OF_TEXTS = "[data-shape=list], [data-shape=pairs]";
const FOCUSABLE = "input, textarea, select, button";
const DELETED = "What it belonged to has been deleted.";

/** @type {Map<HTMLElement, Edit>} */
const edits = new Map();
/** The control that had the focus as the page began to change. @type {Focus | undefined} */
let focus;

/** @typedef {{anchor: Anchor, index: number, selection: (number | null)[]}} Focus */

/** One control's content, which the server's pages must not replace. */
class Edit {
  isSaved = false;
  /** Counts the author's changes, so that a save knows whether it sent the latest. */
  revision = 0;
  /** @type {Answer} */
  refusal = {};
  /**
   * The server goes through these first, since a list's last state does not tell a line that was
   * reworded from one that was removed as another was added.
   * @type {Record<string, unknown>}
   */
  missed = {};

  /**
   * @param {HTMLElement} control
   * @param {(edit: Edit, overwrites: boolean) => Command} toCommand
   */
  constructor(control, toCommand) {
    const field = around(control, FIELD) ?? control;
    this.control = control;
    this.toCommand = toCommand;
    this.label = field.querySelector(".label")?.textContent ?? "The file’s text";
    this.anchor = new Anchor(data(field, "keyPath"));
    control.dataset.editing = "";
    edits.set(control, this);
  }

  get isReleased() {
    return edits.get(this.control) !== this;
  }

  /** @param {boolean} overwrites whether to save over a change that was made elsewhere */
  async save(overwrites = false) {
    if (this.isReleased) return;
    if (overwrites) this.anchor.isOutdated = false;
    const [revision, command] = [this.revision, this.toCommand(this, overwrites)];
    // A command that waits in the queue holds the same object, and so is sent with the latest.
    const { missed } = this;
    command.missed = missed;
    const onSaved = () => {
      for (const burst in missed) delete missed[burst];
      if (this.isReleased) return;
      this.isSaved = revision === this.revision;
      this.releaseIfDone();
      this.showRefusal({});
    };
    const isOutdated = command.keyPath && this.anchor.isOutdated;
    const answer = isOutdated ? CONFLICT : await change(command, undefined, onSaved);
    if (!answer.error || this.isReleased) return;
    if (this.control.matches(LIST_OF_TEXTS)) missed[String(command.burst)] = command.value;
    this.showRefusal(answer);
  }

  /** @param {Answer} refusal an empty one takes the last away */
  showRefusal(refusal) {
    const { error, isConflict, dialog } = refusal;
    this.refusal = refusal;
    this.control.toggleAttribute("data-unsaved", Boolean(error));
    const retry = () => {
      if (!dialog) all(FOCUSABLE, this.control)[0]?.focus();
      this.save(isConflict);
    };
    showRefusal(this.control, error)?.append(
      button(isConflict ? "Keep mine" : dialog ? "Upgrade…" : "Try again", retry),
      button("Discard mine", () => this.discard()),
    );
    showUnsaved();
  }

  /**
   * Saved text stays while the focus is in its control, since the file's copy may lack an emptied
   * row or a final comma. So does an unfinished row, which the file lacks altogether.
   * @param {Element | null} focused
   */
  releaseIfDone(focused = document.activeElement) {
    const isTyping = around(focused, ".field .control") === this.control && isTyped(focused);
    const isAhead = isTyping || hasUnfinishedRow(this.control);
    if (this.isSaved && (!isAhead || this.anchor.isOutdated)) this.release();
  }

  release() {
    edits.delete(this.control);
    this.anchor.release();
    delete this.control.dataset.editing;
    this.showRefusal({});
  }

  discard() {
    this.release();
    root.dataset.stamp = ""; // so that polling fetches the page, if the editor is stopped now
    visit(location.href, "replace");
  }
}

/**
 * Note that the author has changed a control, and return its edit.
 * @param {HTMLElement} control
 * @param {(edit: Edit, overwrites: boolean) => Command} toCommand used if the edit is new
 */
export function noteEdit(control, toCommand) {
  const edit = edits.get(control) ?? new Edit(control, toCommand);
  edit.isSaved = false;
  edit.revision += 1;
  showUnsaved();
  return edit;
}

/** @param {HTMLElement} control */
export function editOf(control) {
  return edits.get(control);
}

/**
 * Drop the edits that a button or a dialog has just overridden.
 * @param {(keyPath: KeyPath) => boolean} isOverridden
 */
export function dropEdits(isOverridden) {
  for (const edit of edits.values()) if (isOverridden(edit.anchor.keyPath)) edit.release();
}

export function hasUnsavedEdits() {
  return unsavedEdits().length > 0;
}

/**
 * Show an error under a control, or for none, take it away.
 * @param {HTMLElement} control
 * @param {string} [error]
 */
export function showRefusal(control, error) {
  control.querySelector(".refusal")?.remove();
  if (!error) return undefined;
  const [refusal, note] = [make("div", "refusal"), make("p", "note-problem", error)];
  note.setAttribute("role", "alert");
  refusal.append(note);
  control.append(refusal);
  return refusal;
}

function unsavedEdits() {
  return [...edits.values()].filter((edit) => !edit.isSaved);
}

/**
 * @param {string} label
 * @param {() => unknown} press
 */
function button(label, press) {
  return Object.assign(make("button", "button small", label), { type: "button", onclick: press });
}

/** Set the bar's "Not saved", and list the unsaved edits whose fields are not on this screen. */
function showUnsaved() {
  document.body.toggleAttribute("data-refused", hasUnsavedEdits());
  const away = unsavedEdits().filter((edit) => !edit.control.isConnected);
  const [list, rows] = [one("#unsaved"), away.map(rowFor)];
  // Rows that are as they were are left alone, so that their text stays selected for copying.
  const isAsShown = rows.every((row, index) => row.isEqualNode(list.children[index]));
  if (!isAsShown || rows.length !== list.children.length) list.replaceChildren(...rows);
}

/** @param {Edit} edit */
function rowFor(edit) {
  const { anchor, control, label } = edit;
  const row = make("div", "unsaved-edit");
  const inputs = /** @type {HTMLInputElement[]} */ (all("[data-input]", control).filter(isTyped));
  row.append(
    make("b", "", `Not saved: ${label}`),
    make("span", "unsaved-text", inputs.map((input) => input.value).join("\n")),
    anchor.isDeleted
      ? make("span", "hint", DELETED)
      : button("Go back to it", () => visit(addressOf(anchor.keyPath))),
    button("Discard", () => edit.discard()),
  );
  return row;
}

/** @param {Anchor} anchor */
function fieldAt({ keyPath, isDeleted }) {
  const isThere = (/** @type {HTMLElement} */ field) => isSame(keyPath, data(field, "keyPath"));
  return isDeleted ? undefined : all(FIELD, root).find(isThere);
}

/** @param {Differences} differences */
function prepareForPage(differences) {
  for (const edit of edits.values()) edit.releaseIfDone();
  focus = focusAfter(differences);
  // Morphing would reuse these for whichever tables now stand at their key paths.
  for (const field of all(FIELD, root)) {
    const keyPath = data(field, "keyPath");
    if (!isSame(keyPath, relocated(keyPath, differences))) field.remove();
  }
}

/** @param {Differences} differences */
function focusAfter(differences) {
  const input = /** @type {HTMLInputElement} */ (document.activeElement);
  const field = around(input, "#editor .control") && around(input, FIELD);
  const keyPath = field && relocated(data(field, "keyPath"), differences);
  if (!field || !keyPath) return undefined;
  const selection = [input.selectionStart, input.selectionEnd];
  return { anchor: new Anchor(keyPath), index: all(FOCUSABLE, field).indexOf(input), selection };
}

/** @param {boolean} hasMoved */
function restoreControls(hasMoved) {
  for (const edit of edits.values()) {
    const blank = !edit.control.isConnected && fieldAt(edit.anchor)?.querySelector(".control");
    if (blank) putBack(edit.control, blank);
    else if (edit.isSaved && !edit.control.isConnected) edit.release();
    unmarkIfMended(edit.control);
  }
  if (focus && !hasMoved && document.activeElement === document.body) restoreFocus(focus);
  focus?.anchor.release();
  focus = undefined;
  showUnsaved();
}

/**
 * A control that is being typed in is not morphed, although the notes under it are.
 * @param {HTMLElement} control
 */
function unmarkIfMended(control) {
  if (around(control, FIELD)?.querySelector(".note-problem")) return;
  for (const input of all("[aria-invalid]", control)) input.removeAttribute("aria-invalid");
}

/**
 * @param {HTMLElement} control
 * @param {Element} rendered the server's control for the same field
 */
function putBack(control, rendered) {
  // The ids that tie an input to its label and notes depend on its key path.
  const [input, model] = [control, rendered].map((it) => it.querySelector("[aria-describedby]"));
  for (const name of ["id", "aria-describedby"]) {
    input?.setAttribute(name, model?.getAttribute(name) ?? "");
  }
  rendered.replaceWith(control);
  if (control.matches("[data-unsaved]")) around(control, "details")?.setAttribute("open", "");
}

/** @param {Focus} focus */
function restoreFocus({ anchor, index, selection: [start, end] }) {
  const field = fieldAt(anchor);
  const input = /** @type {HTMLInputElement | undefined} */ (field && all(FOCUSABLE, field)[index]);
  if (!input) return;
  around(input, "details")?.setAttribute("open", "");
  input.focus();
  if (typeof input.selectionStart === "number") input.setSelectionRange(start, end);
}

export function watchEdits() {
  beforePage(prepareForPage);
  onPage(restoreControls);
  onRecovery(() => {
    for (const edit of edits.values())
      if (edit.refusal.error && !edit.refusal.isConflict) edit.save();
  });
  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    const next = relatedTarget instanceof Element ? relatedTarget : undefined;
    // A control also loses the focus as it is moved to the next page.
    if (!focus) edits.get(around(target, ".control") ?? root)?.releaseIfDone(next);
  });
}
