import { expect, it } from "vitest";
import ru from "../locales/ru.json";
import { format } from "../src/format.js";
import { category } from "../src/plural.js";

it("俄语类别", () => {
  const want = { 0: "many", 1: "one", 3: "few", 11: "many", 13: "many", 21: "one", 112: "many", 122: "few" };
  for (const n in want) expect(category("ru", Number(n)), n).toEqual(want[n]);
});

it("套用词形", () => expect(format("ru", ru.files, 22)).toEqual("22 файла"));

it.skip("序数词（尚未排期）", () => expect(category("ru", 3, "ordinal")).toEqual("other"));
