import { expect, test } from "vitest";
import { Client } from "../src/client";

test("the client reaches the stated share of users", async () => {
  const client = new Client(async () => [{ key: "checkout", percent: 30 }]);
  await client.refresh();
  const users = Array.from({ length: 5000 }, (_, i) => `customer-${i}`);
  expect(Math.abs(users.filter((user) => client.enabled("checkout", user)).length - 1500)).toBeLessThan(120);
});
