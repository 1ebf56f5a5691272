// The records of a command's case files, unchecked.
import { type CaseInput, caseRecordSchema, FACT_ALIASES } from "../core/case.ts";
import { fieldMatcher } from "../core/fields.ts";
import type { Source } from "../files/text.ts";
import type { Row, RowShape } from "./row.ts";
import { type Format, formatOf, readRows } from "./rows.ts";

export interface Dataset {
  files: readonly Source[];
  /** Cases that a program passes in. They come first. */
  inline: readonly CaseInput[];
}

export const CASE_SHAPE: RowShape = {
  match: fieldMatcher(caseRecordSchema.keyof().options, { ...FACT_ALIASES, caseId: "id" }),
  required: ["id", "condition", "transcript"],
  listKey: "cases",
};

/** JSON and YAML are parsed in one go, which holds up the calls in flight and would count as their latency. */
const isDocument = (format: Format) => format === "JSON" || format === "YAML";

/** Whether it is read a little at a time. */
export async function isStreamed({ files, inline }: Dataset): Promise<boolean> {
  for (const file of files) if (isDocument(await formatOf(file, CASE_SHAPE))) return false;
  return inline.length === 0;
}

/** Only the latest is kept, so that memory stays within one file's limit. */
const lastDocuments = new WeakMap<Dataset, { file: Source; rows: Promise<Row[]> }>();

function readDocument(dataset: Dataset, file: Source, format: Format): Promise<Row[]> {
  async function read(): Promise<Row[]> {
    const all: Row[][] = [];
    for await (const rows of readRows(file, CASE_SHAPE, { format })) all.push(rows);
    return all.flat();
  }
  const last = lastDocuments.get(dataset);
  const rows = last?.file === file ? last.rows : read();
  lastDocuments.set(dataset, { file, rows });
  return rows;
}

export async function* batches(
  dataset: Dataset,
  isWanted?: (position: number) => boolean,
): AsyncGenerator<[source: string, rows: Row[]]> {
  const { files, inline } = dataset;
  yield ["cases", inline.map((value, i) => ({ line: i + 1, value }))];
  let seen = inline.length;
  for (const file of files) {
    const first = seen;
    const format = await formatOf(file, CASE_SHAPE);
    const pieces = isDocument(format)
      ? [await readDocument(dataset, file, format)]
      : readRows(file, CASE_SHAPE, { format, isWanted: isWanted && ((position) => isWanted(first + position)) });
    for await (const rows of pieces) {
      seen += rows.length;
      yield [file.name, rows];
    }
  }
}
