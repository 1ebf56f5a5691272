// A canary marks a case that must stay out of training data. A twin holds nearly the same text, so it carries the mark too.
import { isRecord, knownFields, nameField } from "../../core/fields.ts";
import { CASE_SHAPE, type Dataset } from "../cases.ts";
import { readRows } from "../rows.ts";

/** By case id. The cases must have been checked. They are read again, since a parsed case keeps no field of its author's own. */
export async function canariesOf({ files, inline }: Dataset): Promise<Map<string, string>> {
  const canaries = new Map<string, string>();
  function note(record: unknown): void {
    if (!isRecord(record) || typeof record.canary !== "string" || !record.canary) return;
    canaries.set(nameField.parse(knownFields(record, CASE_SHAPE.match).id), record.canary);
  }
  for (const record of inline) note(record);
  for (const file of files) {
    for await (const rows of readRows(file, CASE_SHAPE)) for (const row of rows) if ("value" in row) note(row.value);
  }
  return canaries;
}
