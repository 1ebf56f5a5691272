// Turns the DATA arguments of a command into files that can be read more than once.
import { createReadStream, createWriteStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../core/errors.ts";
import type { Source } from "../files/text.ts";

export const DATA_FILE = /\.(jsonl|ndjson|json|ya?ml|csv|tsv)(\.gz)?$/i;
const NOT_DATA = [
  "**/node_modules/**",
  "**/crossjudge.y?(a)ml",
  "**/package?(-lock).json",
  "**/tsconfig*.json",
  "**/{scorecard,gate}.json",
];

async function expand(pattern: string, skip: readonly string[]): Promise<string[]> {
  const entry = await stat(pattern).catch(() => undefined);
  if (entry && !entry.isDirectory()) return [pattern];

  const { glob, isDynamicPattern } = await import("tinyglobby");
  if (entry) {
    const files = (await glob("**", { cwd: pattern, ignore: [...NOT_DATA, ...skip] })).filter((file) =>
      DATA_FILE.test(file),
    );
    if (files.length > 0) return files.sort().map((file) => join(pattern, file));
    throw new InputError(`${pattern}: this folder holds no .jsonl, .json, .yaml, .csv or .tsv file`);
  }
  if (!isDynamicPattern(pattern)) throw new InputError(`${pattern}: no such file or folder`);
  const files = await glob(pattern, { expandDirectories: false });
  if (files.length === 0) throw new InputError(`${pattern}: no file matches`);
  return files.sort();
}

/** Calls `use` with the files behind `patterns`. Standard input (`-`) and pipes are copied to disk for that time. */
export async function withSources<T>(
  patterns: readonly string[],
  use: (sources: Source[]) => Promise<T>,
  { signal, skip = [] }: { signal?: AbortSignal; skip?: readonly string[] } = {},
): Promise<T> {
  const sources = new Map<string, Source>();
  const pipes = new Map<Source, string>();
  for (const pattern of new Set(patterns)) {
    for (const name of pattern === "-" ? [pattern] : await expand(pattern, skip)) {
      const isFile = name !== "-" && (await stat(name)).isFile();
      const source = { name: name === "-" ? "stdin" : name, path: isFile ? await realpath(name) : name };
      if (sources.has(source.path)) continue;
      sources.set(source.path, source);
      if (!isFile) pipes.set(source, name);
    }
  }
  if (pipes.size === 0) return use([...sources.values()]);

  // The copies are unmasked, so they must not outlive the process.
  const { withTempFolder } = await import("../files/temp-folder.ts");
  return withTempFolder("crossjudge-", async (folder) => {
    for (const [i, [source, name]] of [...pipes].entries()) {
      source.path = join(folder, String(i));
      await pipeline(name === "-" ? process.stdin : createReadStream(name), createWriteStream(source.path), { signal });
    }
    return use([...sources.values()]);
  });
}
