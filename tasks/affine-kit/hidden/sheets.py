"""Writes the map sheets and the test that registers each one."""
import json
import math
import random

rng = random.Random(5)
rows = []
for series in ("coast", "moor", "delta", "ridge", "fen", "plain", "firth", "heath"):
    for number in range(1, 26):
        size, turn = rng.choice((0.5, 1.25, 2.5, 5)), rng.uniform(-0.05, 0.05)
        c, s = round(size * math.cos(turn), 5), round(size * math.sin(turn), 5)
        world = [c, s, s, -c, rng.randrange(100, 700) * 1000, rng.randrange(100, 900) * 1000]
        rows.append(json.dumps({"sheet": f"{series}-{number:02}", "world": world}))
open("test/sheets.json", "w").write("[\n" + ",\n".join(rows) + "\n]\n")
open("test/sheets.test.js", "w").write('''import { describe, expect, it } from "vitest";
import { apply, invert } from "../src/affine.js";
import sheets from "./sheets.json";

describe("world files", () => {
  it.each(sheets)("$sheet maps its far corner back to pixels", ({ world }) => {
    const [x, y] = apply(invert(world), apply(world, [4000, 3000]));
    expect(x).toBeCloseTo(4000, 5);
    expect(y).toBeCloseTo(3000, 5);
  });
});
''')
