import { expect, it } from "vitest";
import { apply, invert, translate } from "../src/affine.js";

it("undoes a shift", () => {
  expect(apply(invert(translate(3, 4)), [3, 4])).toEqual([0, 0]);
});

it("undoes a scaled shift", () => {
  expect(apply(invert([2, 0, 0, 4, 10, 20]), [12, 24])).toEqual([1, 1]);
});

it("refuses a flat matrix", () => {
  expect(() => invert([1, 2, 2, 4, 0, 0])).toThrow(RangeError);
});
