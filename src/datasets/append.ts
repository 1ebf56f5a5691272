// Adds cases to the end of a JSON Lines file, plain or gzipped. What the file already holds is never changed.
import { appendFileSync, closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { CaseInput } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { isRecord } from "../core/fields.ts";
import { excerpt } from "../core/text.ts";
import { cannotWrite, withLock } from "../files/lock.ts";
import type { Source } from "../files/text.ts";
import { isGzip, MAX_RECORD, MB, openBytes, readHead } from "../files/text.ts";
import { CASE_SHAPE } from "./dataset.ts";
import { readJsonLines } from "./jsonl.ts";
import { formatOf } from "./rows.ts";
import { DATA_FILE } from "./sources.ts";

/** The lock is taken for this much at a time, so that labelling goes on during a long import. */
const BATCH = 4 * MB;

export interface Appended {
  added: number;
  /** Cases whose id was in the file already, or earlier in the list. */
  existing: number;
}

export interface AppendOptions<T> {
  /** A faster way to a case's line of JSON, with its newline. */
  encode?: (item: T) => Buffer;
  /** Called for each case that was written, once it is in the file. */
  onAdded?: (item: T) => void;
  /** Takes the error for a case too long to be read back, which is left out. Without it, the error is thrown. */
  onTooLong?: (item: T, error: InputError) => void;
}

const refusal = ({ name }: Source, what: string) =>
  new InputError(`${name}: cases can be added only to a JSON Lines case file (.jsonl or .jsonl.gz), and ${what}.`);

function stampOf({ path }: Source): string {
  const entry = statSync(path, { bigint: true, throwIfNoEntry: false });
  return entry ? `${entry.ino} ${entry.size} ${entry.mtimeNs}` : "";
}

/** Checks the name and the start of the file, and finds the real path, which the lock goes by. */
async function targetOf(name: string): Promise<Source> {
  const target = { name, path: name };
  const entry = statSync(name, { throwIfNoEntry: false });
  if (entry && !entry.isFile()) throw refusal(target, "this is not a file");
  if (entry && (await readHead(target, 1000)).trim()) {
    const format = await formatOf(target, CASE_SHAPE);
    if (format !== "JSON Lines") throw refusal(target, `this is ${format}`);
  } else if (/^(json|ya?ml|[ct]sv)$/i.test(DATA_FILE.exec(name)?.[1] ?? "")) {
    throw refusal(target, "this name stands for another format");
  }
  if (entry) return { name, path: await realpath(name) };
  mkdirSync(dirname(name), { recursive: true });
  return { name, path: join(await realpath(dirname(name)), basename(name)) };
}

async function idsIn(target: Source): Promise<Set<string>> {
  const ids = new Set<string>();
  if (!stampOf(target)) return ids;
  for await (const rows of readJsonLines(target)) {
    for (const row of rows) {
      if ("problem" in row) throw new InputError(`${target.name}:${row.line}: ${row.problem}. Nothing was added.`);
      const record = isRecord(row.value) ? row.value : {};
      const fields = new Map(Object.entries(record).map(([name, value]) => [CASE_SHAPE.match(name), value]));
      if (!fields.has("id") || !fields.has("transcript")) throw refusal(target, `line ${row.line} is not a case`);
      ids.add(idOf(fields.get("id")));
    }
  }
  return ids;
}

const idOf = (id: unknown) => String(id).trim().normalize();

/** Whether the text of a gzipped file ends a line. Only unpacking all of it tells. */
async function endsLine(target: Source): Promise<boolean> {
  let last: number | undefined;
  for await (const piece of await openBytes(target, MB)) last = piece.at(-1) ?? last;
  return last === undefined || last === 10;
}

/** Synchronous, so that an exit on Ctrl-C cannot leave half a line. */
function write(target: Source, lines: Buffer[], packedEndsLine: boolean): void {
  const fd = openSync(target.path, "a+", 0o600);
  try {
    const { size } = fstatSync(fd);
    const [first, last] = [Buffer.alloc(3), Buffer.from("\n")];
    readSync(fd, first, 0, first.length, 0);
    if (size > 0) readSync(fd, last, 0, 1, size - 1);
    if (getBOMEncoding(first)?.startsWith("utf-16")) throw refusal(target, "this is UTF-16. Save it as UTF-8");
    const isPacked = size > 0 ? isGzip(first) : /\.gz$/i.test(target.name);
    const isOpen = size > 0 && (isPacked ? !packedEndsLine : last[0] !== 10);
    const text = Buffer.concat(isOpen ? [Buffer.from("\n"), ...lines] : lines);
    try {
      // Gzip members in a row read as one text.
      appendFileSync(fd, isPacked ? gzipSync(text, { level: 3 }) : text);
    } catch (error) {
      ftruncateSync(fd, size);
      throw cannotWrite(target.name, error);
    }
  } finally {
    closeSync(fd);
  }
}

function lineOf<T extends CaseInput>(item: T, encode?: (item: T) => Buffer): Buffer {
  const line = encode ? encode(item) : Buffer.from(`${JSON.stringify(item)}\n`);
  if (line.length <= MAX_RECORD) return line;
  throw new InputError(`case "${excerpt(String(item.id), 60)}" is longer than the limit of ${MAX_RECORD / MB} MB`);
}

/**
 * Adds the cases whose ids the file lacks, as they arrive. The file is created, for its owner alone, with the first
 * case. A file that cannot take cases is refused before `cases` is read. If `cases` throws, those before are kept.
 */
export async function appendCases<T extends CaseInput>(
  file: string,
  cases: Iterable<T> | AsyncIterable<T>,
  { encode, onAdded, onTooLong }: AppendOptions<T> = {},
): Promise<Appended> {
  const target = await targetOf(file);
  const result = { added: 0, existing: 0 };
  let known = { stamp: "", ids: new Set<string>(), endsLine: true };
  const batch = new Map<string, { item: T; line: Buffer }>();
  let size = 0;

  const flush = () =>
    withLock(target.path, async () => {
      const waiting = [...batch];
      batch.clear();
      size = 0;
      const stamp = stampOf(target);
      if (stamp !== known.stamp)
        known = { stamp, ids: await idsIn(target), endsLine: !stamp || (await endsLine(target)) };
      const fresh = waiting.filter(([id]) => !known.ids.has(id));
      result.existing += waiting.length - fresh.length;
      if (fresh.length === 0) return;
      write(
        target,
        fresh.map(([, { line }]) => line),
        known.endsLine,
      );
      known = { ...known, stamp: stampOf(target), endsLine: true };
      result.added += fresh.length;
      for (const [id, { item }] of fresh) {
        known.ids.add(id);
        onAdded?.(item);
      }
    });

  await flush();
  try {
    for await (const item of cases) {
      const id = idOf(item.id);
      if (known.ids.has(id) || batch.has(id)) {
        result.existing++;
        continue;
      }
      try {
        const line = lineOf(item, encode);
        batch.set(id, { item, line });
        size += line.length;
      } catch (error) {
        if (!onTooLong || !(error instanceof InputError)) throw error;
        onTooLong(item, error);
      }
      if (size >= BATCH) await flush();
    }
  } finally {
    if (batch.size > 0) await flush();
  }
  return result;
}

/** Adds one case and reads only the start of the file, so the caller must know that its id is new. */
export async function appendCase(file: string, item: CaseInput): Promise<void> {
  const [target, line] = [await targetOf(file), lineOf(item)];
  // A gzipped file may gain an empty line, which readers pass over.
  await withLock(target.path, async () => write(target, [line], false));
}
