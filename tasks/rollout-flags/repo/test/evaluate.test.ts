import { expect, test } from "vitest";
import { type Flag, isOn } from "../src/evaluate";

const rows: [string, Partial<Flag>, boolean][] = [
  ["0 percent", { percent: 0 }, false],
  ["100 percent", { percent: 100 }, true],
  ["killed and allowed", { killed: true, allow: ["ana"] }, false],
  ["allowed", { allow: ["ana"] }, true],
  ["denied", { percent: 100, deny: ["ana"] }, false],
  ["on both lists", { allow: ["ana"], deny: ["ana"] }, false],
  ["expired yesterday", { expires: "2026-01-04" }, true],
  ["expires today", { expires: "2026-01-05" }, false],
];

test.each(rows)("%s", (_, fields, expected) => {
  expect(isOn({ key: "search", percent: 0, ...fields }, "ana", "2026-01-05")).toBe(expected);
});
