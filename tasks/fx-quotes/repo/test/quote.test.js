import { expect, test } from "vitest";
import { quote } from "../src/quote.js";

test("quotes at the latest rate", async () => {
  const feed = { latest: async () => 7.25 };
  expect(await quote(200, "USD", "CNY", feed)).toEqual({ currency: "CNY", amount: 1450 });
});
