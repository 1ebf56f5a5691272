import assert from "node:assert/strict";
import test from "node:test";
import { createFinder } from "../src/nearest.js";

const stations = [
  { id: "cape", lat: -34, lon: 18.5 },
  { id: "atoll", lat: -16.5, lon: 179.5 },
  { id: "reef", lat: -16.5, lon: -175 },
  { id: "fjord", lat: 60.4, lon: 5.3 },
];

test("a point on a station is 0 km from it", () => {
  assert.deepEqual(createFinder(stations)({ lat: 60.4, lon: 5.3 }), { id: "fjord", km: 0 });
});

test("looks across the antimeridian", () => {
  assert.equal(createFinder(stations)({ lat: -16.5, lon: -179.5 }).id, "atoll");
});

test("one degree of latitude is 111 km", () => {
  assert.equal(Math.round(createFinder(stations)({ lat: -35, lon: 18.5 }).km), 111);
});

test("no stations gives no id", () => {
  assert.equal(createFinder([])({ lat: 0, lon: 0 }).id, null);
});
