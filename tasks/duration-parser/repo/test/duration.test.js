import assert from "node:assert/strict";
import test from "node:test";
import { parseDuration } from "../src/duration.js";

test("one unit", () => {
  assert.equal(parseDuration("45s"), 45_000);
  assert.equal(parseDuration("250ms"), 250);
});

test("several units", () => {
  assert.equal(parseDuration("1h30m"), 5_400_000);
});

test("decimals", () => {
  assert.equal(parseDuration("1.5h"), 5_400_000);
});

test("rejects text", () => {
  assert.throws(() => parseDuration("soon"), RangeError);
});
