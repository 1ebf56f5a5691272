import assert from "node:assert/strict";
import test from "node:test";
import { hit } from "../src/limits.js";
import { login, touch } from "../src/sessions.js";
import { Store } from "../src/store.js";

test("a session lasts half an hour", () => {
  let now = 0;
  const store = new Store(() => now);
  login(store, "t1", "ada");
  now = 1_799_000;
  assert.equal(touch(store, "t1"), "ada");
  now += 1_800_000;
  assert.equal(touch(store, "t1"), undefined);
});

test("the fourth hit is refused", () => {
  const store = new Store(() => 0);
  assert.deepEqual([1, 2, 3, 4].map(() => hit(store, "c")), [true, true, true, false]);
});
