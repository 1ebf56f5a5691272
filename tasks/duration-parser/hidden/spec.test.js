import assert from "node:assert/strict";
import test from "node:test";
import { parseDuration } from "../src/duration.js";

test("other amounts and units", () => {
  assert.equal(parseDuration("2d3h4m5s6ms"), 183_845_006);
  assert.equal(parseDuration("0.25s"), 250);
  assert.equal(parseDuration("2m0.5s"), 120_500);
});
