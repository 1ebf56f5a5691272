import type { FieldMatcher } from "../core/fields.ts";

/** One record of a file and the line that it starts on, or the reason why that line could not be read. */
export type Row = { line: number; value: unknown; fromCsv?: boolean } | { line: number; problem: string };

/** What a file should hold. Readers use it to find a table's header and a document's list. */
export interface RowShape {
  match: FieldMatcher;
  required: string[];
  /** The key under which a JSON or YAML document may hold its list. */
  listKey: string;
}
