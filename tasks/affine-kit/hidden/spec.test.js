import { expect, it } from "vitest";
import { apply, decompose, invert, multiply, rotate, scale } from "../src/affine.js";

it("inverts any matrix", () => {
  const m = [1.5, 0.25, -2, 3, 7, -9];
  const [x, y] = apply(invert(m), apply(m, [5, 6]));
  expect(x).toBeCloseTo(5, 9);
  expect(y).toBeCloseTo(6, 9);
});

it("finds any mirror", () => {
  expect(decompose(multiply(rotate(70), scale(4, -5))).scaleY).toBeCloseTo(-5, 9);
});
