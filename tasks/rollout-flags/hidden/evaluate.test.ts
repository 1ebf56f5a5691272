import { expect, test } from "vitest";
import { isOn } from "../src/evaluate";

test("the order of the rules in SPEC.md", () => {
  expect(isOn({ key: "k", percent: 100, allow: ["bo"], deny: ["bo"] }, "bo")).toBe(false);
  expect(isOn({ key: "k", percent: 0, expires: "2026-03-01" }, "bo", "2026-03-01")).toBe(false);
  expect(isOn({ key: "k", percent: 0, expires: "2026-03-01" }, "bo", "2026-03-02")).toBe(true);
});
