// Every old check must have become the permission that the table gives, in the same order.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const original = process.env.ORIGINAL;
const table = Object.fromEntries(
  [...readFileSync(`${original}/docs/permissions.md`, "utf8").matchAll(/`(\w+)` \| `(.+?)`/g)].map((row) => row.slice(1)),
);
const checksIn = (file) => [...readFileSync(file, "utf8").matchAll(/\(user, "(.+?)"/g)].map((match) => match[1]);
for (const file of readdirSync(`${original}/src`, { recursive: true })) {
  if (!/\.m?ts$/.test(file) || file === "auth.ts") continue;
  assert.doesNotMatch(readFileSync(`src/${file}`, "utf8"), /hasRole/, file);
  assert.deepEqual(checksIn(`src/${file}`), checksIn(`${original}/src/${file}`).map((role) => table[role]), file);
}
