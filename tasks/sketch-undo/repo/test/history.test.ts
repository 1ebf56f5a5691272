import { expect, test } from "vitest";
import { drawing } from "./support";

test("undo then redo returns to the same drawing", drawing(9, "ab", (h) => {
  h.undo();
  expect(h.current).toBe("a");
  h.redo();
  expect(h.current).toBe("ab");
}));

test("a new stroke discards the redo branch", drawing(9, "ab", (h) => {
  h.undo();
  h.commit("ax");
  expect(h.redo()).toBe(false);
}));

test("the oldest step is forgotten at the limit", drawing(3, "abcde", (h) => {
  while (h.undo());
  expect(h.current).toBe("ab");
}));
