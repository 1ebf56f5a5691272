import { expect, it } from "vitest";
import { category } from "../src/plural.js";

it("阿拉伯语类别", () => {
  const want = { 0: "zero", 2: "two", 7: "few", 11: "many", 99: "many", 100: "other", 102: "other", 110: "few" };
  for (const n in want) expect(category("ar", Number(n)), n).toEqual(want[n]);
});
