// Picks the reader for a file, and gathers the problems of its records.
import { FieldError, InputError } from "../core/errors.ts";
import type { Source } from "../files/text.ts";
import { readHead } from "../files/text.ts";
import { readJson, readYaml } from "./documents.ts";
import { readJsonLines } from "./jsonl.ts";
import type { Row, RowShape } from "./row.ts";
import { DATA_FILE } from "./sources.ts";

const MAX_PROBLEMS = 20;

/** JSON and JSON Lines are often saved under each other's extension, so the text decides where it can. */
function isJsonDocument(head: string, extension: string | undefined, { listKey }: RowShape): boolean {
  if (!head.startsWith("{")) return head.startsWith("[") || extension === "json";
  const firstObjectSpansLines = /^\{([^\n]*[^}\s])?[ \t\r]*\n(?!\{)/.test(head);
  return firstObjectSpansLines || new RegExp(`^\\{\\s*"${listKey}"\\s*:\\s*\\[`).test(head);
}

export type Format = "YAML" | "CSV" | "JSON" | "JSON Lines";

export async function formatOf(source: Source, shape: RowShape): Promise<Format> {
  const head = (await readHead(source, 1000)).trimStart();
  if (head === "") throw new InputError(`${source.name}: is empty`);
  const extension = DATA_FILE.exec(source.name)?.[1]?.toLowerCase();
  if (extension ? extension.startsWith("y") : /^(#[^\n]*\n\s*)*(-\s|---|\w+:(\s|$))/.test(head)) return "YAML";
  if (extension ? extension.endsWith("sv") : !/^[[{]/.test(head)) return "CSV";
  return isJsonDocument(head, extension, shape) ? "JSON" : "JSON Lines";
}

/** `isWanted` lets a reader save the work of parsing the other records. */
export async function* readRows(
  source: Source,
  shape: RowShape,
  { format, isWanted }: { format?: Format; isWanted?: (position: number) => boolean } = {},
): AsyncGenerator<Row[]> {
  format ??= await formatOf(source, shape);
  if (format === "YAML") yield* readYaml(source, shape);
  else if (format === "CSV") yield* (await import("./csv.ts")).readCsv(source, shape);
  else yield* format === "JSON" ? readJson(source, shape) : readJsonLines(source, isWanted);
}

/** Collects bad records, so that one run reports many of them. */
export class Problems {
  readonly #found: string[] = [];

  /** Calls `read` on the row's value, and notes what is wrong instead of throwing. */
  attempt<T>(source: string, row: Row, read: (value: unknown) => T): T | undefined {
    try {
      if ("problem" in row) throw new FieldError(row.problem);
      return read(row.value);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      if (this.#found.push(`${source}:${row.line}: ${error.message}`) < MAX_PROBLEMS) return undefined;
      throw new InputError(`${this.#found.join("\n")}\nStopped after ${MAX_PROBLEMS} problems.`);
    }
  }

  get any(): boolean {
    return this.#found.length > 0;
  }

  throwIfAny(): void {
    if (this.any) throw new InputError(this.#found.join("\n"));
  }
}
