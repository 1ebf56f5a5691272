import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { satisfies } from "../src/range.js";

const lines = (path) => readFileSync(path, "utf8").trim().split("\n");
const pins = lines("plugins.lock");
const lock = new Map(pins.map((line) => line.split(" ")));
const index = new Map(lines("mirror/index.txt").map((line) => line.split(": ")));

test("each plugin is locked once", () => assert.equal(lock.size, pins.length));

test("every locked release is on the mirror", () => {
  assert.equal(pins.filter((pin) => !index.has(pin)).join(), "");
});

test("the requested ranges are satisfied", () => {
  const { plugins } = JSON.parse(readFileSync("kiosk.json", "utf8"));
  for (const [name, range] of Object.entries(plugins)) assert.ok(satisfies(lock.get(name), range), name);
});

test("every dependency is locked", () => {
  const needs = pins.flatMap((pin) => index.get(pin)?.split(", ") ?? []).map((need) => need.split(" ")[0]);
  assert.equal([...new Set(needs)].filter((name) => !lock.has(name)).join(), "");
});
