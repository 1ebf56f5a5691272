// Writes the JSON Schemas in schemas/. With --check it fails if they are out of date instead.
import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { caseSchema } from "../src/core/case.ts";
import { configSchema } from "../src/core/config.ts";

const SCHEMAS = { case: caseSchema, config: configSchema };

for (const [name, schema] of Object.entries(SCHEMAS)) {
  const path = new URL(`../schemas/${name}.schema.json`, import.meta.url);
  const text = `${JSON.stringify({ title: `crossjudge ${name}`, ...z.toJSONSchema(schema, { io: "input" }) }, null, 2)}\n`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text)
    throw new Error(`schemas/${name}.schema.json is stale. Run: npm run schemas`);
}
