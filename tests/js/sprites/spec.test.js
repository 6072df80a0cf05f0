import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSpec } from "../../../app/static/js/engine/spec.js";

const MISSILE = {
  file: "missile.gif",
  frames: 3,
  steps: [
    { frame: 0, ticks: 1, dx: 0, dy: 0 },
    { frame: 1, ticks: 1, dx: 0, dy: 0 },
    { frame: 2, ticks: 1, dx: 0, dy: -1 },
  ],
};

for (const text of [
  "missile.gif, 3, 0,1,0,0, 1,1,0,0, 2,1,0,-1",
  "\ufeff missile.gif ,3,0 , 1,0,0,1,1,0,0,2,1,0,-1, ",
  "missile.gif, 3,\r\n\t0,1,0,0\r\n\t1,1,0,0\r\n\t2,1,0,-1\r\n",
  "missile.gif,\u00a03, 0,+1,0,0 1,1,0,0 2,1,0,–1",
]) {
  test(`reads ${JSON.stringify(text)}`, () => assert.deepEqual(parseSpec(text), MISSILE));
}

test("steps are optional, and a file name may hold spaces", () => {
  assert.deepEqual(parseSpec("my cat.png, 7"), { file: "my cat.png", frames: 7, steps: [] });
});

for (const [text, message] of [
  ["", /starts with a file name/],
  ["a.gif", /number of frames after “a.gif” is missing/],
  ["a.gif, three", /whole number, not “three”/],
  ["a.gif, 0", /from 1 to 1000, not “0”/],
  ["a.gif, 1001", /from 1 to 1000, not “1001”/],
  ["a.gif, 3, 0,1,0,0, 3,1,0,0", /Step 2 .*frame must be from 0 to 2, not “3”/],
  ["a.gif, 3, -1,1,0,0", /frame must be from 0 to 2, not “-1”/],
  ["a.gif, 3, 0,0,0,0", /ticks must be from 1 .*not “0”/],
  ["a.gif, 3, 0,1,1.5,0", /dx must be a whole number, not “1.5”/],
  ["a.gif, 3, 0,1,0x10,0", /dx must be a whole number, not “0x10”/],
  ["a.gif, 3, 0,1,,0", /dx is missing/],
  ["a.gif, 3, 0,1,0,0, 1,1,0", /Step 2 \(1,1,0\): dy is missing/],
]) {
  test(`names what is wrong in "${text}"`, () => {
    assert.throws(() => parseSpec(text), { name: "SyntaxError", message });
  });
}
