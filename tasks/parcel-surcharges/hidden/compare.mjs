// Compares every service with its original on both sides of every threshold.
import assert from "node:assert/strict";

const before = await import(`${process.env.ORIGINAL}/src/surcharges.js`);
const after = await import(`${process.cwd()}/src/surcharges.js`);
const around = (...limits) => limits.flatMap((limit) => [limit, limit + 1]);
const fields = {
  grams: around(1000, 2000, 5000, 10000, 20000),
  longestCm: around(45, 60, 100, 120),
  zone: [1, 2, 3, 4, 5],
  valueCents: around(10000, 50000),
  residential: [false, true],
  fragile: [false, true],
  signature: [false, true],
  saturday: [false, true],
};
let parcels = [{}];
for (const [field, values] of Object.entries(fields)) {
  parcels = parcels.flatMap((parcel) => values.map((value) => ({ ...parcel, [field]: value })));
}
assert.deepEqual(Object.keys(after), Object.keys(before));
for (const name of Object.keys(before)) {
  const changed = parcels.find((parcel) => after[name](parcel) !== before[name](parcel));
  assert.equal(changed, undefined, name);
}
