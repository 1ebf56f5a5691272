import { describe, expect, it } from "vitest";
import { apply, decompose, IDENTITY, invert, multiply, rotate, scale, translate } from "../src/affine.js";

function expectClose(actual, expected, digits) {
  expect(actual).toHaveLength(expected.length);
  for (const [i, value] of expected.entries()) expect(actual[i]).toBeCloseTo(value, digits);
}

describe("apply", () => {
  it("identity", () => {
    const actual = apply(IDENTITY, [3, 4]);
    expectClose(actual, [3, 4], 12);
  });

  it("shift", () => {
    const actual = apply(translate(5, -2), [1, 1]);
    expectClose(actual, [6, -1], 12);
  });

  it("uniform scale", () => {
    const actual = apply(scale(3), [1, 2]);
    expectClose(actual, [3, 6], 12);
  });

  it("quarter turn", () => {
    const actual = apply(rotate(90), [1, 0]);
    expectClose(actual, [0, 1], 12);
  });

  it("half turn", () => {
    const actual = apply(rotate(180), [2, 3]);
    expectClose(actual, [-2, -3], 12);
  });

  it("eighth turn", () => {
    const actual = apply(rotate(45), [1, 0]);
    expectClose(actual, [0.70710678, 0.70710678], 7);
  });

  it("shear", () => {
    const actual = apply([1, 0, 0.5, 1, 0, 0], [2, 4]);
    expectClose(actual, [4, 4], 12);
  });

  it("grid origin", () => {
    const actual = apply([2.5, 0, 0, -2.5, 400000, 300000], [10, 10]);
    expectClose(actual, [400025, 299975], 6);
  });
});

describe("multiply", () => {
  it("two shifts", () => {
    const actual = multiply(translate(1, 2), translate(3, 4));
    expectClose(actual, [1, 0, 0, 1, 4, 6], 12);
  });

  it("scale after shift", () => {
    const actual = multiply(scale(2), translate(3, 4));
    expectClose(actual, [2, 0, 0, 2, 6, 8], 12);
  });

  it("shift after scale", () => {
    const actual = multiply(translate(3, 4), scale(2));
    expectClose(actual, [2, 0, 0, 2, 3, 4], 12);
  });

  it("opposite turns", () => {
    const actual = multiply(rotate(30), rotate(-30));
    expectClose(actual, IDENTITY, 12);
  });

  it("turns add up", () => {
    const actual = multiply(rotate(20), rotate(70));
    expectClose(actual, [0, 1, -1, 0, 0, 0], 9);
  });

  it("two mirrors", () => {
    const actual = multiply(scale(1, -1), scale(1, -1));
    expectClose(actual, IDENTITY, 12);
  });
});

describe("invert", () => {
  it("identity", () => {
    const actual = invert(IDENTITY);
    expectClose(actual, IDENTITY, 12);
  });

  it("shift", () => {
    const actual = invert(translate(3, -4));
    expectClose(actual, [1, 0, 0, 1, -3, 4], 12);
  });

  it("scale by 4", () => {
    const actual = invert(scale(4));
    expectClose(actual, scale(0.25), 12);
  });

  it("scale by 1e3", () => {
    const actual = invert(scale(1e3));
    expectClose(actual, scale(1e-3), 12);
  });

  it("scale by 1e-3", () => {
    const actual = invert(scale(1e-3));
    expectClose(actual, scale(1e3), 9);
  });

  it("scale by 1e6", () => {
    const actual = invert(scale(1e6));
    expectClose(actual, scale(1e-6), 12);
  });

  it("scale by 1e-6", () => {
    const actual = invert(scale(1e-6));
    expectClose(actual, scale(1e6), 6);
  });

  it("uneven scale", () => {
    const actual = invert(scale(2, 8));
    expectClose(actual, scale(0.5, 0.125), 12);
  });

  it("turn", () => {
    const actual = invert(rotate(25));
    expectClose(actual, rotate(-25), 12);
  });

  it("mirror", () => {
    const actual = invert(scale(1, -1));
    expectClose(actual, scale(1, -1), 12);
  });

  it("shear", () => {
    const actual = invert([1, 0, 0.5, 1, 0, 0]);
    expectClose(actual, [1, 0, -0.5, 1, 0, 0], 12);
  });

  it("scaled shift", () => {
    const actual = invert([2, 0, 0, 4, 10, 20]);
    expectClose(actual, [0.5, 0, 0, 0.25, -5, -5], 12);
  });

  it("turned shift", () => {
    const actual = invert([0, 1, -1, 0, 2, 3]);
    expectClose(actual, [0, -1, 1, 0, -3, 2], 12);
  });
});

describe("decompose", () => {
  it("identity", () => {
    const actual = Object.values(decompose(IDENTITY));
    expectClose(actual, [0, 1, 1], 12);
  });

  it("uneven scale", () => {
    const actual = Object.values(decompose(scale(2, 3)));
    expectClose(actual, [0, 2, 3], 12);
  });

  it("quarter turn", () => {
    const actual = Object.values(decompose(rotate(90)));
    expectClose(actual, [90, 1, 1], 9);
  });

  it("backward turn", () => {
    const actual = Object.values(decompose(rotate(-135)));
    expectClose(actual, [-135, 1, 1], 9);
  });

  it("seventh of a turn", () => {
    const actual = Object.values(decompose(rotate(360 / 7)));
    expectClose(actual, [360 / 7, 1, 1], 9);
  });

  it("slight turn", () => {
    const actual = Object.values(decompose(rotate(0.25)));
    expectClose(actual, [0.25, 1, 1], 12);
  });

  it("turn and scale", () => {
    const actual = Object.values(decompose(multiply(rotate(30), scale(2, 5))));
    expectClose(actual, [30, 2, 5], 9);
  });

  it("rounded turn", () => {
    const actual = Object.values(decompose([0.866025, 0.5, -0.5, 0.866025, 0, 0]));
    expectClose(actual, [30, 1, 1], 4);
  });

  it("flipped scan", () => {
    const actual = Object.values(decompose(scale(2, -3)));
    expectClose(actual, [0, 2, -3], 12);
  });

  it("shift is ignored", () => {
    const actual = Object.values(decompose(translate(7, 9)));
    expectClose(actual, [0, 1, 1], 12);
  });
});

describe("singular", () => {
  it("zero scale", () => {
    expect(() => invert(scale(0))).toThrow(RangeError);
  });

  it("parallel columns", () => {
    expect(() => invert([1, 2, 2, 4, 0, 0])).toThrow(RangeError);
  });

  it("parallel after rounding", () => {
    expect(() => invert([0.1, 0.3, 0.7, 2.1, 0, 0])).toThrow(RangeError);
  });
});
