// Measures the real work on fresh queries, then checks answers over the whole globe.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { nearestId, points } from "./world.mjs";

const { createFinder } = await import(`${process.cwd()}/src/nearest.js`);
const sin = Math.sin;
let sines = 0;
Math.sin = (x) => (sines++, sin(x));
points(200, 31337, 65).forEach(createFinder(JSON.parse(readFileSync("bench/stations.json"))));
Math.sin = sin;
assert.ok(sines / 2 <= Number(process.argv[2]), `${sines / 2} evaluations`);

const stations = points(150, 555, 90).map((p, i) => ({ id: `P${i}`, ...p }));
const find = createFinder(stations);
for (const p of points(2000, 808, 90)) assert.equal(find(p).id, nearestId(stations, p));
