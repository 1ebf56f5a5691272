import type * as z from "zod";

/** A problem that the user can fix: a bad option, file or setting. The CLI exits with 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** A bad value inside one record. Whoever read the record adds its file and line. */
export class FieldError extends Error {
  override name = "FieldError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

function fieldName(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return parts.join("").replace(/^\./, "");
}

export function fieldError(path: readonly PropertyKey[], problem: string): FieldError {
  return new FieldError(path.length > 0 ? `field "${fieldName(path)}": ${problem}` : problem);
}

export function describeIssue(issue: z.core.$ZodIssue, at: readonly PropertyKey[] = []): string {
  const problem = issue.message.endsWith("received undefined") ? "is required" : issue.message;
  return fieldError([...at, ...issue.path], problem).message;
}

/** Parses `value`, or throws a FieldError that names each bad field, counted from `at`. */
export function check<S extends z.ZodType>(schema: S, value: unknown, at: readonly PropertyKey[] = []): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, 5);
  throw new FieldError(issues.map((issue) => describeIssue(issue, at)).join("; "));
}
