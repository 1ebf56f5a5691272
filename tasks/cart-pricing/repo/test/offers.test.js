import assert from "node:assert/strict";
import test from "node:test";
import { price } from "../src/cart.js";

const socks = (quantity) => [{ sku: "SOCK", price: 600, quantity, offer: "3for2" }];

test("two units save nothing", () => assert.equal(price(socks(2)).savings, 0));
test("the third unit is free", () => assert.equal(price(socks(3)).savings, 600));
test("seven units save two", () => assert.equal(price(socks(7)).savings, 1200));
test("no offer, no saving", () => assert.equal(price([{ sku: "HAT", price: 900, quantity: 3 }]).savings, 0));
