import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { isCard } = await import(`${process.cwd()}/src/card.js`);
const legacy = readFileSync(`${process.env.ORIGINAL}/docs/card.md`, "utf8").match(/\d{7}[\dX]/g);
for (const card of [...legacy, "2000001X", "00000000", "２０００００１Ｘ"]) assert.equal(isCard(card), true, card);
for (const card of ["20000010", "00000001", "10000459"]) assert.equal(isCard(card), false, card);
for (const [card, valid] of JSON.parse(readFileSync(`${process.env.ORIGINAL}/test/cards.json`))) {
  assert.equal(isCard(card), valid, card);
}
