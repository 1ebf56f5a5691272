// Turns the DATA arguments of a command into files that can be read more than once.
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { mkdtemp, realpath, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../core/errors.ts";

export interface Source {
  /** As the user would name it. */
  name: string;
  path: string;
}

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
  let spool: string | undefined;
  const removeSpool = () => spool && rmSync(spool, { recursive: true, force: true });
  try {
    for (const pattern of new Set(patterns)) {
      for (const name of pattern === "-" ? [pattern] : await expand(pattern, skip)) {
        if (name !== "-" && (await stat(name)).isFile()) {
          const path = await realpath(name);
          if (!sources.has(path)) sources.set(path, { name, path });
          continue;
        }
        // The copy is unmasked, so it must not outlive the process.
        if (!spool) process.once("exit", removeSpool);
        spool ??= await mkdtemp(join(tmpdir(), "crossjudge-"));
        const path = join(spool, String(sources.size));
        await pipeline(name === "-" ? process.stdin : createReadStream(name), createWriteStream(path), { signal });
        sources.set(path, { name: name === "-" ? "stdin" : name, path });
      }
    }
    return await use([...sources.values()]);
  } finally {
    process.off("exit", removeSpool);
    removeSpool();
  }
}
