import { invalid, missing, type Results, type Verdict } from "../core/results.ts";
import type { Stop } from "./brake.ts";
import { isAsked, numbered, type Plan } from "./plan.ts";

const TOO_LONG = { ...invalid("too_long", "Even the shortest form of this case is too long for the model."), cost: 0 };

/** The verdicts as they stand. */
export function collectResults({ cases, positions, columns, repeats }: Plan, stopped?: Stop | null): Results {
  const unasked = missing(stopped?.cause ?? "not_asked", "The run stopped before this was answered.");
  const all = numbered(repeats);
  const judges = columns.map((column) => {
    const verdicts = positions.map((position, i): Verdict[] => {
      if (!("book" in column)) return column.verdicts[position] ?? [unasked];
      const { judge, book } = column;
      if (!isAsked(judge, cases[i])) return [];
      const slot = column.slots[position];
      return all.map((repeat) => {
        const verdict: Verdict = slot ? (book.verdict(judge, slot.key, repeat) ?? unasked) : TOO_LONG;
        const { outcome, reason, cause, cost, seconds, effort = judge.effort } = verdict;
        const model = verdict.model ?? (outcome === "missing" || outcome === "invalid" ? undefined : judge.model);
        return { outcome, reason, cause, model, effort, cost, seconds, shortened: slot?.shortened || undefined };
      });
    });
    return { ...column.judge.info, verdicts };
  });
  return { cases, judges };
}
