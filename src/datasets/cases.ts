import * as z from "zod";
import { type Case, caseRecordSchema } from "../core/case.ts";
import { check, FieldError, fieldError, InputError } from "../core/errors.ts";
import { hashInput, type JudgeInput } from "../core/events.ts";
import { knownFields } from "../core/fields.ts";
import { excerpt } from "../core/text.ts";
import { readTranscript } from "../transcripts/read.ts";
import { batches, CASE_SHAPE, type Dataset } from "./dataset.ts";
import { Problems } from "./rows.ts";

const compiledRecord = z.compile(caseRecordSchema);

function readCase(record: unknown) {
  const fields = knownFields(record, CASE_SHAPE.match);
  try {
    const { condition, transcript, recorded, canary, ...facts } = check(compiledRecord, fields);
    const input = { condition: condition.trim(), transcript: readTranscript(transcript) };
    return { facts, input, recorded, canary };
  } catch (error) {
    if (!(error instanceof FieldError) || typeof fields.id !== "string") throw error;
    throw new FieldError(`${error.message} (case "${excerpt(fields.id, 60)}")`);
  }
}

export function parseCase(record: unknown): Case {
  const { facts, input, recorded, canary } = readCase(record);
  return { info: Object.assign(facts, { caseHash: hashInput(input) }), input, recorded, canary };
}

/** Notes where an id is first used, and throws if it is used again. */
export function claimId(seen: Map<string, string>, id: string, where: string): void {
  const first = seen.get(id);
  if (first) throw fieldError(["id"], `"${excerpt(id, 60)}" is already used at ${first}`);
  seen.set(id, where);
}

/** Checks every case and hands it to `visit`. Throws at the end if any is bad or repeats an id. */
export async function scanCases(dataset: Dataset, visit: (item: Case) => void): Promise<void> {
  const problems = new Problems();
  const seen = new Map<string, string>();
  for await (const [source, rows] of batches(dataset)) {
    for (const row of rows) {
      const item = problems.attempt(source, row, (value) => {
        const parsed = parseCase(value);
        // A CSV cell is a slice that would keep a whole piece of the file in memory.
        if ("fromCsv" in row) parsed.info = structuredClone(parsed.info);
        claimId(seen, parsed.info.id, `${source}:${row.line}`);
        return parsed;
      });
      if (item && !problems.any) visit(item);
    }
  }
  problems.throwIfAny();
  if (seen.size === 0)
    throw new InputError(`No cases in ${dataset.files.map((file) => file.name).join(", ") || "the list"}`);
}

/** Where a scanned case is, and the hash that it had. */
interface Place {
  position: number;
  caseHash: string;
}

export interface Reread<T> {
  input: JudgeInput;
  /** Those of the places asked for that are this case's. */
  places: T[];
  /** Throws an InputError unless it is still the case that was scanned. Call it before trusting the input. */
  confirm(): void;
}

/** Reads some of the scanned cases again, in the dataset's order. */
export async function* rereadCases<T extends Place>(dataset: Dataset, wanted: readonly T[]): AsyncGenerator<Reread<T>> {
  const changed = (source: string) =>
    new InputError(`${source} changed during the run. The answers so far are stored; run the command again.`);
  const sorted = wanted.toSorted((a, b) => a.position - b.position);
  const marks = new Uint8Array((sorted.at(-1)?.position ?? 0) + 1);
  for (const { position } of sorted) marks[position] = 1;
  let [position, next] = [-1, 0];
  for await (const [source, rows] of batches(dataset, (each) => marks[each] === 1)) {
    for (const row of rows) {
      if (!marks[++position]) continue;
      const first = next;
      while (sorted[next]?.position === position) next++;
      const input = new Problems().attempt(source, row, readCase)?.input;
      if (!input) throw changed(source);
      const confirm = () => {
        if (hashInput(input) !== sorted[first]?.caseHash) throw changed(source);
      };
      yield { input, places: sorted.slice(first, next), confirm };
      if (next === sorted.length) return;
    }
  }
  if (next < sorted.length) throw changed("A case file");
}
