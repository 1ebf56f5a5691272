import assert from "node:assert/strict";
import test from "node:test";
import { toc } from "../src/toc.js";

test("nests by level", () => {
  assert.deepEqual(toc("# A\n## B"), ["- [A](#a)", "  - [B](#b)"]);
});

test("ignores fenced code", () => {
  assert.deepEqual(toc("```\n# comment\n```"), []);
});

test("numbers repeated headings", () => {
  assert.deepEqual(toc("# Fix\n# Fix\n# Fix"), ["- [Fix](#fix)", "- [Fix](#fix-1)", "- [Fix](#fix-2)"]);
});
