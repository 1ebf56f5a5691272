import assert from "node:assert/strict";
import test from "node:test";
import { price } from "../src/cart.js";

test("every quantity", () => {
  for (let quantity = 1; quantity < 20; quantity++) {
    const goods = (quantity - Math.floor(quantity / 3)) * 700;
    assert.equal(price([{ price: 700, quantity, offer: "3for2" }]).total, goods + (goods >= 5000 ? 0 : 495));
  }
});
