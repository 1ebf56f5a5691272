// A JSON Lines file that others may change at any time. Only the places and facts of its cases stay in memory.
import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { stat } from "node:fs/promises";
import type { Case, CaseInfo } from "../core/case.ts";
import { codeOf, FieldError, InputError, messageOf } from "../core/errors.ts";
import { claimId, parseCase } from "../datasets/cases.ts";
import { parseLine } from "../datasets/jsonl.ts";
import { Problems } from "../datasets/rows.ts";
import { withLock } from "../files/lock.ts";
import type { Source } from "../files/text.ts";
import { type Line, readLines, readSpan } from "./lines.ts";
import { FileChanged, Rewriter, stampOf } from "./rewrite.ts";

const TRIES = 5;

export interface Entry {
  info: CaseInfo;
  /** The hash of its line. */
  version: string;
  start: number;
  length: number;
  isDisputed: boolean;
}

const versionOf = (bytes: Buffer) => hash("sha256", bytes, "base64url");

export class CaseFile {
  /** By id. Each new reading of the file makes a new map. */
  entries = new Map<string, Entry>();
  /** What is wrong with the file as it stands. Bad lines are passed over, and stay as they are. */
  problem: InputError | undefined;
  readonly source: Source;
  readonly rewriter: Rewriter;
  readonly #isDisputed: (item: Case) => boolean;
  #stamp = "";

  constructor(source: Source, isDisputed: (item: Case) => boolean) {
    this.source = source;
    this.rewriter = new Rewriter(source.path);
    this.#isDisputed = isDisputed;
  }

  #entryOf(item: Case, version: string, { start, bytes }: Omit<Line, "line">): Entry {
    return { info: item.info, version, start, length: bytes.length, isDisputed: this.#isDisputed(item) };
  }

  /** Reads the file again if it has changed. Only lines that are new are parsed. */
  async refresh(): Promise<void> {
    this.rewriter.collectAppends();
    const stamp = stampOf(await stat(this.source.path, { bigint: true }));
    if (stamp === this.#stamp) return;
    const known = new Map([...this.entries.values()].map((entry) => [entry.version, entry]));
    const [entries, seen, problems] = [new Map<string, Entry>(), new Map<string, string>(), new Problems()];
    const { name } = this.source;
    this.problem = undefined;
    try {
      for await (const { line, start, bytes } of readLines(this.source)) {
        const version = versionOf(bytes);
        const old = known.get(version);
        const text = old ? "" : bytes.toString();
        if (!old && !text.trim()) continue;
        problems.attempt(name, old ? { line, value: null } : parseLine(text, line), (value) => {
          if (!old && !isUtf8(bytes)) throw new FieldError("is not UTF-8 text. Save the file as UTF-8.");
          const entry = old ? { ...old, start } : this.#entryOf(parseCase(value), version, { start, bytes });
          claimId(seen, entry.info.id, `${name}:${line}`);
          entries.set(entry.info.id, entry);
        });
      }
      problems.throwIfAny();
    } catch (error) {
      if (error instanceof InputError) this.problem = error;
      else if (String(codeOf(error)).startsWith("Z_"))
        this.problem = new InputError(`${name}: cannot be read: ${messageOf(error)}`);
      else throw error;
    }
    [this.entries, this.#stamp] = [entries, stamp];
  }

  /** Runs `use` on the file as it stands, and again if the file changes under it. */
  async steadily<T>(use: () => Promise<T>): Promise<T> {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        await this.refresh();
        return await use();
      } catch (error) {
        if (!(error instanceof FileChanged)) throw error;
        this.#stamp = "";
      }
    }
    throw new InputError(`Another program keeps changing ${this.source.name}. Try again when it is done.`);
  }

  async read({ start, length, version }: Entry): Promise<string> {
    const bytes = await readSpan(this.source, start, length);
    if (versionOf(bytes) !== version) throw new FileChanged();
    return bytes.toString();
  }

  /** Replaces the line of the entry that `find` picks from the current file. Resolves once that is on disk. */
  change(find: () => Entry, edit: (text: string, entry: Entry) => string): Promise<{ item: Case; version: string }> {
    const attempt = async (scratch: string) => {
      const entry = find();
      const { start } = entry;
      const before = await this.read(entry);
      const text = edit(before, entry);
      const [item, after] = [parseCase(JSON.parse(text)), Buffer.from(text)];
      const stamps = await this.rewriter.replace({ start, before: Buffer.from(before), after }, scratch);

      const version = versionOf(after);
      for (const other of this.entries.values()) if (other.start > start) other.start += after.length - entry.length;
      Object.assign(entry, this.#entryOf(item, version, { start, bytes: after }));
      if (stamps.before === this.#stamp) this.#stamp = stamps.after;
      return { item, version };
    };
    return this.steadily(() => withLock(this.source.path, attempt));
  }
}
