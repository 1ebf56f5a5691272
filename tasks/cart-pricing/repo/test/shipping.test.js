import assert from "node:assert/strict";
import test from "node:test";
import { price } from "../src/cart.js";

test("small carts pay shipping", () => assert.equal(price([{ sku: "HAT", price: 900, quantity: 1 }]).total, 1395));
test("shipping is free from 5000", () => assert.equal(price([{ sku: "BAG", price: 2500, quantity: 2 }]).shipping, 0));
test("offers count against free shipping", () => {
  assert.equal(price([{ sku: "TEE", price: 1800, quantity: 3, offer: "3for2" }]).shipping, 495);
});
