import assert from "node:assert/strict";
import test from "node:test";
import { syncToSpeech } from "../src/sync.js";

test("moves a late track earlier", () => {
  assert.deepEqual(syncToSpeech([{ start: 5000, end: 6000 }], 3200), [{ start: 3200, end: 4200 }]);
});

test("moves an early track later", () => {
  assert.deepEqual(syncToSpeech([{ start: 0, end: 500 }], 40), [{ start: 40, end: 540 }]);
});
