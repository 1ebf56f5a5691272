import assert from "node:assert/strict";
import test from "node:test";
import { deliver } from "../src/deliver.js";
import { sign } from "../src/sign.js";

test("signs the timestamp and the body", () => {
  assert.match(sign("k", 5, "{}"), /^t=5,v1=[\da-f]{64}$/);
  assert.notEqual(sign("k", 5, "{}"), sign("k", 5, "[]"));
});

test("delivers at once", async () => {
  const io = { send: async () => 204, now: () => 5 };
  assert.equal(await deliver({ url: "https://example.com/in", key: "k" }, {}, io), "delivered:1");
});
