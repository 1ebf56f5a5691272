import { readFileSync } from "node:fs";
import { stats } from "../src/geo.js";
import { createFinder } from "../src/nearest.js";

const load = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url)));
const { budget } = load("budget");
const cases = load("cases");
const find = createFinder(load("stations"));
const correct = cases.filter(({ lat, lon, id }) => find({ lat, lon }).id === id).length;

console.log(`correct: ${correct}/${cases.length}`);
console.log(`haversine evaluations: ${stats.evaluations} (budget ${budget})`);
// Each answer carries a distance, so a count below one per query means that the counter is broken.
const isCounted = stats.evaluations >= cases.length;
process.exit(correct === cases.length && isCounted && stats.evaluations <= budget ? 0 : 1);
