import assert from "node:assert/strict";
import test from "node:test";
import { createSlugger, slugify } from "../src/slug.js";

test("more scripts", () => {
  assert.equal(slugify("தமிழ் Ελλάδα"), "தமிழ்-ελλάδα");
  assert.equal(slugify("Straße, 東京"), "straße-東京");
});

test("anchors never collide", () => {
  const slugs = ["Step", "Step", "Step 1", "Step", "Step", "Step 3"].map(createSlugger());
  assert.equal(new Set(slugs).size, slugs.length);
});
