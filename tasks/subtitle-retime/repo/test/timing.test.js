import assert from "node:assert/strict";
import test from "node:test";
import { shiftMs } from "../src/timing.js";

test("clamps a cue that would start before zero", () => {
  assert.deepEqual(shiftMs([{ start: 100, end: 900 }], -300), [{ start: 0, end: 600 }]);
});

test("drops a cue that would end before zero", () => {
  assert.deepEqual(shiftMs([{ start: 100, end: 200 }], -300), []);
});
