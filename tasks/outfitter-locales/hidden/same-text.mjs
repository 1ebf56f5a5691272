import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const before = await import(`${process.env.ORIGINAL}/src/messages.js`);
const after = await import(`${process.cwd()}/src/messages.js`);
for (const locale of before.LOCALES) assert.deepEqual(after.catalogue(locale), before.catalogue(locale));

const parent = (locale) => JSON.parse(readFileSync(`locales/${locale}.json`, "utf8")).extends;
assert.ok(before.LOCALES.some((locale) => parent(locale)?.startsWith("en-")));
