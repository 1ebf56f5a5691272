import { expect, it } from "vitest";
import { decompose, scale } from "../src/affine.js";

it("reads plain scales", () => {
  expect(decompose(scale(2, 3))).toEqual({ rotation: 0, scaleX: 2, scaleY: 3 });
});

it("reads a flipped scan", () => {
  expect(decompose(scale(2, -3)).scaleY).toBe(-3);
});
