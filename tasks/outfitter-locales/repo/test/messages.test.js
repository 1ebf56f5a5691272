import assert from "node:assert/strict";
import test from "node:test";
import { catalogue, LOCALES, t } from "../src/messages.js";

const base = catalogue("en");
const slots = (text) => text.match(/\{\w+\}/g) ?? [];

for (const locale of LOCALES) {
  test(`${locale} has all 77 messages, with their placeholders`, () => {
    const messages = catalogue(locale);
    assert.equal(Object.keys(messages).length, 77);
    for (const key in base) assert.deepEqual(slots(messages[key]), slots(base[key]), key);
  });
}

test("regional wording", () => {
  assert.equal(t("en", "cart.add"), "Add to cart");
  assert.equal(t("en-GB", "cart.add"), "Add to basket");
  assert.equal(t("en-AU", "gear.ice"), "Wheeled esky");
  assert.equal(t("en-NZ", "gear.boots"), "Waterproof tramping boots");
  assert.equal(t("en-CA", "checkout.region"), "Select a province");
  assert.equal(t("en-CA", "bikes.width"), "Maximum tire width");
});
