// Which files can take labels, and a way forward for those that cannot.
import { constants, createWriteStream } from "node:fs";
import { access, realpath, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { codeOf, InputError } from "../core/errors.ts";
import { scanCases } from "../datasets/cases.ts";
import { CASE_SHAPE } from "../datasets/dataset.ts";
import { formatOf, readRows } from "../datasets/rows.ts";
import { DATA_FILE } from "../datasets/sources.ts";
import type { Source } from "../files/text.ts";
import { openBytes } from "../files/text.ts";

export const COPY_ADVICE =
  "Add --copy-to NEW.jsonl to label a copy. The original stays as it is, and `crossjudge run` reads the copy.";

export async function checkWritable(source: Source): Promise<void> {
  const refuse = (why: string) => new InputError(`${source.name}: ${why}. ${COPY_ADVICE}`);
  const format = await formatOf(source, CASE_SHAPE);
  if (format !== "JSON Lines") throw refuse(`is ${format}, and labels are saved only in JSON Lines`);
  for await (const start of await openBytes(source)) {
    if (getBOMEncoding(start)?.startsWith("utf-16")) throw refuse("is UTF-16, and labels are saved only in UTF-8");
    break;
  }
  await Promise.all([source.path, dirname(source.path)].map((path) => access(path, constants.W_OK))).catch(() => {
    throw refuse("it or its folder is read-only");
  });
}

async function* asJsonLines(files: readonly Source[]): AsyncGenerator<string> {
  const shape = { ...CASE_SHAPE, match: (name: string) => CASE_SHAPE.match(name) ?? (name.trim() || undefined) };
  for (const file of files) {
    for await (const rows of readRows(file, shape))
      for (const row of rows) if ("value" in row) yield `${JSON.stringify(row.value)}\n`;
  }
}

/** Writes the cases, with their unknown fields, to a new file that only its owner can read. */
export async function copyCases(files: readonly Source[], name: string): Promise<Source> {
  if (!/^\.(jsonl|ndjson)$/i.test(DATA_FILE.exec(name)?.[0] ?? ""))
    throw new InputError(`--copy-to ${name}: the name must end in .jsonl`);
  await scanCases({ files, inline: [] }, () => {});
  await writeFile(name, "", { flag: "wx", mode: 0o600 }).catch((error) => {
    throw codeOf(error) === "EEXIST"
      ? new InputError(`${name} exists. To go on labelling it, give it as FILE.`)
      : error;
  });
  await pipeline(asJsonLines(files), createWriteStream(name, { flush: true })).catch(async (error) => {
    await rm(name);
    throw error;
  });
  return { name, path: await realpath(name) };
}
