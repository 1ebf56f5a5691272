// Schemas for single values as people and spreadsheets write them, and the matching of field names.
import * as z from "zod";
import { FieldError } from "./errors.ts";
import { readLabel, readOutcome } from "./status.ts";
import { excerpt } from "./text.ts";

const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: ({ input }) => (input === undefined ? "is required" : "must be text"),
});

function typed<T>(read: (text: string) => T | undefined, expected: string) {
  return scalar.transform((value, context) => {
    const text = String(value).trim();
    const result = read(text);
    if (result !== undefined) return result;
    context.addIssue({ code: "custom", message: `${JSON.stringify(excerpt(text, 40))} is not ${expected}` });
    return z.NEVER;
  });
}

const FLAGS = new Map([
  ...["true", "yes", "y", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0"].map((word) => [word, false] as const),
]);

export const nameField = typed((text) => text.toWellFormed().normalize() || undefined, "a name");
export const textField = scalar.transform(String);
export const labelField = typed(readLabel, "a label: use met, not_met or impossible (or pass/fail, true/false)");
export const outcomeField = typed(readOutcome, "a verdict: use met, not_met, impossible, invalid or missing");
export const flagField = typed((text) => FLAGS.get(text.toLowerCase()), "true or false");

export const wholeField = typed((text) => {
  // At most two decimals, since "1,000" may be a thousand.
  const value = /^\d{1,9}([.,]\d\d?)?(e\+?0?\d)?$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isInteger(value) ? value : undefined;
}, "a whole number");

/** A cost or a duration. Both stay far below 1,000, so a comma is a decimal mark. */
export const amountField = typed((text) => {
  const digits = text.replace(/^\$\s*/, "").replace(",", ".");
  return /^(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(digits) ? Number(digits) : undefined;
}, "a number");

/** A field that a CSV cell holds as JSON. */
export function jsonCell<S extends z.ZodType>(schema: S) {
  const cell = z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue({ code: "custom", message: "is not valid JSON" });
      return z.NEVER;
    }
  });
  return z.union([schema, cell.pipe(schema)]);
}

const separated = z
  .string()
  .regex(/^(?!\s*\[)/)
  .transform((text): (string | number | boolean)[] => text.split(/[,;|\n]/).filter((tag) => tag.trim()))
  .pipe(z.array(nameField));

export const tagsField = z
  .union([separated, jsonCell(z.array(nameField))], { error: "must be a list of names" })
  .transform((tags) => [...new Set(tags)]);

const fold = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Maps a name as it was typed ("Labelled by", "labelled_by") to the field that it means. */
export type FieldMatcher = (name: string) => string | undefined;

export function fieldMatcher(fields: string[], aliases: Record<string, string> = {}): FieldMatcher {
  const known = new Map(fields.flatMap((field) => [[field, field] as const, [fold(field), field] as const]));
  for (const [alias, field] of Object.entries(aliases)) known.set(fold(alias), field);
  return (name) => known.get(name) ?? known.get(fold(name));
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The known fields of a record under their own names. A null or blank value counts as absent. */
export function knownFields(record: unknown, match: FieldMatcher): Record<string, unknown> {
  if (!isRecord(record)) throw new FieldError("expected an object with named fields");
  const fields: Record<string, unknown> = {};
  for (const name in record) {
    const value = record[name];
    if (value == null || (typeof value === "string" && value.trim() === "")) continue;
    const field = match(name);
    if (field === undefined) continue;
    if (field in fields) throw new FieldError(`field "${field}": is given twice, once as "${name}"`);
    fields[field] = value;
  }
  return fields;
}
