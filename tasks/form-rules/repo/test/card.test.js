import { expect, test } from "vitest";
import { isCard } from "../src/card.js";
import cards from "./cards.json";

test.each(cards)("%s: %s", (input, valid) => {
  expect(isCard(input)).toBe(valid);
});
