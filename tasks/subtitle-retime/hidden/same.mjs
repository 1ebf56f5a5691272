// Every preset must give what it gave before the migration.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";

const cues = [{ start: 20_000, end: 22_000, text: "Hello" }];
for (const file of existsSync("src/presets") ? readdirSync("src/presets") : []) {
  const [before, after] = await Promise.all(
    [process.env.ORIGINAL, process.cwd()].map((root) => import(`${root}/src/presets/${file}`)),
  );
  assert.deepEqual(after.prepare(cues), before.prepare(cues), file);
}
