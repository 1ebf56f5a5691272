import { expect, test } from "vitest";
import { History } from "../src/history";

test.each([0, 1, 2, 5])("a limit of %i allows that many undos", (limit) => {
  const history = new History(0, limit);
  for (let n = 1; n <= 8; n++) history.commit(n);
  while (history.undo());
  expect(history.current).toBe(8 - limit);
});
