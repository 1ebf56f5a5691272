import assert from "node:assert/strict";
import { parse } from "../src/parse.js";

const SPEC = {
  out: { type: "string", short: "o" },
  define: { type: "string", short: "D", many: true },
  jobs: { type: "number", short: "j" },
  color: { type: "boolean" },
};

export function parses(line, flags, rest = []) {
  assert.deepEqual(parse(line.split(" "), SPEC), { flags, rest });
}

export function rejects(line, message) {
  assert.throws(() => parse(line.split(" "), SPEC), message);
}
