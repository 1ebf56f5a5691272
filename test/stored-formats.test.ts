// Files as users hold them. Never regenerate a fixture: a change of format gets a new folder beside the old.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../src/index.ts";
import { ROOT } from "./support/helpers.ts";

// No key is set, so an answer that is not found ends the run before any request.
test.each(["haiku@prompt.md", "verdicts.csv", "baseline.csv"])("format 1 still answers through %s", async (judge) => {
  cpSync(join(ROOT, "test/fixtures/format-1"), ".", { recursive: true });
  const { scorecard } = await run({ data: ["cases.jsonl"], judges: [judge], store: "store" });
  expect(scorecard.judges).toMatchObject([{ model: "scripted", judged: 1, accuracy: { value: 1 } }]);
});
