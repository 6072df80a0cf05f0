import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSpec } from "../../../app/static/js/engine/spec.js";
import { frameAt, Sprite, sequence } from "../../../app/static/js/engine/sprite.js";
import { Strip } from "../../../app/static/js/engine/strip.js";

const sequences = { walk: sequence("0-1-2-3-4-3-2-1"), look: sequence("2-5-6-5-2", 2) };
const strip = new Strip({ width: 70, height: 20 }, { frames: 7, sequences });

function watch(sprite, ticks, see = () => sprite.frame) {
  return Array.from({ length: ticks }, () => {
    const seen = see(sprite);
    sprite.tick();
    return seen;
  }).join(" ");
}

test("a step shows its frame for its ticks, and moves the sprite once, as it ends", () => {
  const { steps } = parseSpec("a, 7, 4,3,10,0, 1,1,0,-1");
  const seen = watch(new Sprite(strip, { steps }), 9, ({ frame, x, y }) => `${frame}@${x},${y}`);
  assert.equal(seen, "4@0,0 4@0,0 4@0,0 1@10,0 4@10,-1 4@10,-1 4@10,-1 1@20,-1 4@20,-2");
});

test("with no steps the frames cycle in order, in place", () => {
  const sprite = new Sprite(strip, { x: 5, y: 6 });
  assert.equal(watch(sprite, 9), "0 1 2 3 4 5 6 0 1");
  assert.deepEqual([sprite.x, sprite.y], [5, 6]);
});

test("a named sequence loops, and another can take over in mid-step", () => {
  const sprite = new Sprite(strip).play("look");
  assert.equal(watch(sprite, 3), "2 2 5");
  assert.equal(watch(sprite.play("walk"), 10), "0 1 2 3 4 3 2 1 0 1");
  assert.equal(watch(sprite.play("look"), 3), "2 2 5");
});

test("a sequence played once ends when its last step does", () => {
  const sprite = new Sprite(strip).play("look", { once: true });
  watch(sprite, 9);
  assert.equal(sprite.done, false);
  sprite.tick();
  assert.equal(sprite.done, true);
});

test("an unknown sequence is named", () => {
  assert.throws(() => new Sprite(strip).play("toString"), /no sequence named "toString"/);
});

test("frameAt agrees with a sprite that is played", () => {
  const frames = Array.from({ length: 25 }, (_, tick) => frameAt(sequences.look, tick));
  assert.equal(frames.join(" "), watch(new Sprite(strip).play("look"), 25));
});

test("a sprite wraps only once it is wholly past an edge", () => {
  const sprite = new Sprite(strip, { x: 104, y: -11 });
  sprite.wrap({ width: 100, height: 50 });
  assert.deepEqual([sprite.x, sprite.y], [104, 59]);
});
