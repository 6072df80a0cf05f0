import assert from "node:assert/strict";
import { test } from "node:test";
import { UndoHistory } from "../../../app/static/js/playground/history.js";

const fresh = () => new UndoHistory({ past: [], present: "", future: [] });

test("typing in one box is one step, and a change of nothing is none", () => {
  const history = fresh();
  history.record("a", "box");
  history.record("ab", "box");
  history.record("ab");
  history.record("abc", "other box");
  assert.deepEqual(history.past, ["", "ab"]);
});

test("undo and redo stop at the ends, and an edit after an undo starts a new step", () => {
  const history = fresh();
  history.record("a", "box");
  assert.deepEqual([history.undo(), history.undo(), history.present], [true, false, ""]);
  assert.deepEqual([history.redo(), history.redo(), history.present], [true, false, "a"]);
  history.undo();
  history.record("b", "box");
  assert.deepEqual({ ...history }, { past: [""], present: "b", future: [] });
});

test("only the last 30 steps are kept", () => {
  const history = fresh();
  for (let step = 1; step <= 100; step++) history.record(String(step));
  assert.deepEqual([history.past.length, history.past[0]], [30, "70"]);
});
