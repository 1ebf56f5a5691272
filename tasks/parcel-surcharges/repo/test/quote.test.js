import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { surcharge } from "../src/quote.js";

const invoices = JSON.parse(readFileSync(new URL("invoices.json", import.meta.url)));

for (const [service, parcels] of Object.entries(invoices)) {
  test(`${service} matches its invoices`, () => {
    for (const parcel of parcels) assert.equal(surcharge(service, parcel), parcel.billed);
  });
}

test("refuses a parcel outside the limits", () => {
  assert.throws(() => surcharge("alderGround", { grams: 40000, longestCm: 30, zone: 1, valueCents: 0 }), /grams/);
});

test("refuses an unknown service", () => {
  assert.throws(() => surcharge("pigeon", {}), /unknown service/);
});
