import { expect, test } from "vitest";
import { isOn } from "../../src/evaluate";

const users = Array.from({ length: 4000 }, (_, i) => `user-${i}`);
const reached = (key: string, percent: number) => users.filter((user) => isOn({ key, percent }, user));

test("a 25% rollout reaches a quarter of the users", () => {
  expect(Math.abs(reached("search", 25).length - 1000)).toBeLessThan(80);
});

test("two flags reach different users", () => {
  const first = new Set(reached("beta-a", 50));
  const both = reached("beta-b", 50).filter((user) => first.has(user));
  expect(Math.abs(both.length - 1000)).toBeLessThan(80);
});
