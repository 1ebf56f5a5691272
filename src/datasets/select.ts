import { CASE_FACTS, caseFactsSchema, FACT_ALIASES } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import { fieldMatcher } from "../core/fields.ts";
import { digest } from "../core/hash.ts";
import type { GroupedCase } from "../core/results.ts";

export interface Selection {
  /** Filters written as `FIELD=VALUE`. Values of one field are alternatives; different fields must all match. */
  only?: readonly string[];
  /** Keeps this many whole groups, picked at random. */
  sample?: number;
  /** Picks the sample. Default 1. */
  seed?: number | string;
}

const FIELDS = ["id", ...CASE_FACTS] as const;
type Field = (typeof FIELDS)[number];
const matchField = fieldMatcher([...FIELDS], { ...FACT_ALIASES, case: "id" });

function valuesOf(info: GroupedCase, field: Field): string[] {
  const value =
    field === "visible" ? (info.visible ?? true) : field === "synthetic" ? (info.synthetic ?? false) : info[field];
  return [value ?? ""].flat().map(String);
}

function parseFilters(only: readonly string[], flag: string): Map<Field, Set<string>> {
  const filters = new Map<Field, Set<string>>();
  for (const filter of only) {
    const [, name = "", text = ""] = /^([^=]+)=(.*)$/s.exec(filter) ?? [];
    const field = FIELDS.find((known) => known === matchField(name));
    if (!field) throw new InputError(`${flag} ${filter}: expected FIELD=VALUE, with one of ${FIELDS.join(", ")}`);
    const parsed = caseFactsSchema.shape[field === "id" ? "group" : field].safeParse(text.trim() || undefined);
    if (!parsed.success) throw new InputError(`${flag} ${filter}: ${parsed.error.issues[0]?.message}`);
    filters.set(field, new Set([...(filters.get(field) ?? []), ...[parsed.data ?? ""].flat().map(String)]));
  }
  return filters;
}

/** Checks the options at once, and returns a function that gives the positions of the chosen cases. */
export function selector(
  { only = [], sample, seed = 1 }: Selection,
  flag = "--only",
): (cases: readonly GroupedCase[]) => number[] {
  const filters = [...parseFilters(only, flag)];
  return (cases) => {
    for (const [field, wanted] of filters) {
      const present = new Set(cases.flatMap((info) => valuesOf(info, field)));
      const absent = [...wanted].find((value) => !present.has(value));
      if (absent === undefined) continue;
      const examples = [...present].filter(Boolean).sort().slice(0, 12).join(", ") || "none";
      throw new InputError(`${flag}: no case has ${field} "${absent}". Values include: ${examples}`);
    }
    const matching = [...cases.entries()].filter(([, info]) =>
      filters.every(([field, wanted]) => valuesOf(info, field).some((value) => wanted.has(value))),
    );
    if (matching.length === 0) throw new InputError(`No case matches all of ${only.join(" ")}`);
    if (sample === undefined) return matching.map(([position]) => position);

    // Ordering by hash makes a larger sample contain the smaller one, whose answers are already stored.
    const draws = new Map(matching.map(([, { linkedGroup }]) => [linkedGroup, digest(String(seed), linkedGroup)]));
    const drawn = new Set([...draws.values()].sort().slice(0, sample));
    return matching.filter(([, info]) => drawn.has(draws.get(info.linkedGroup) ?? "")).map(([position]) => position);
  };
}
