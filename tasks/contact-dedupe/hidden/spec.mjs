import assert from "node:assert/strict";
import { dedupe } from "./src/dedupe.js";

const phones = ["10000000077", "１００００００００７７", "+86 100-0000-0077", "10000000078"];
assert.deepEqual(dedupe(phones.map((phone, i) => ({ id: 10 + i, phone }))).map(({ id }) => id), [10, 13]);
