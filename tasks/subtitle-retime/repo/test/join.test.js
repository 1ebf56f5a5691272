import assert from "node:assert/strict";
import test from "node:test";
import { joinParts } from "../src/join.js";

test("the second part follows the first", () => {
  const joined = joinParts([{ start: 0, end: 900 }], [{ start: 100, end: 700 }], 60_000);
  assert.deepEqual(joined[1], { start: 60_100, end: 60_700 });
});
