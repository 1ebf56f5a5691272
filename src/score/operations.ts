// What a judge's verdicts took and how they failed, whatever the labels say.
import { type GroupedCase, isAnswer, type JudgeResults, type Verdict } from "../core/results.ts";
import type { JudgeScore } from "./types.ts";

const listed = (values: ReadonlySet<string | undefined>): string | null =>
  [...values].filter(Boolean).sort().join(", ") || null;

function failuresOf(verdicts: readonly Verdict[][], cases: readonly GroupedCase[]): JudgeScore["failures"] {
  const failures = new Map<string, JudgeScore["failures"][number]>();
  verdicts.forEach((repeats, i) => {
    for (const { outcome, cause = "not_stated", reason } of repeats) {
      if (outcome !== "invalid" && outcome !== "missing") continue;
      const failure = failures.get(outcome + cause) ?? { outcome, cause, count: 0, case: cases[i]?.id ?? "", reason };
      failure.count++;
      failures.set(outcome + cause, failure);
    }
  });
  return [...failures.values()].sort((a, b) => b.count - a.count);
}

/** Identical cases share one request, so only the last of them that has an answer counts. */
function billOf(
  verdicts: readonly Verdict[][],
  cases: readonly GroupedCase[],
): Pick<JudgeScore, "cost" | "panelCalls"> {
  const counted = new Set<string>();
  let [answers, priced, units, made, saved] = [0, 0, 0, 0, 0];
  for (let i = verdicts.length - 1; i >= 0; i--) {
    const hash = cases[i]?.caseHash;
    if (hash !== undefined && counted.has(hash)) continue;
    for (const verdict of verdicts[i] ?? []) {
      if (!isAnswer(verdict)) continue;
      if (hash !== undefined) counted.add(hash);
      answers++;
      if (verdict.cost !== undefined) priced++;
      units += (verdict.cost ?? 0) * 1e10;
      made += verdict.calls ?? 0;
      saved += verdict.callsSaved ?? 0;
    }
  }
  const sum = Math.round(units) / 1e10;
  // Refusals are free, so a few known zeros say nothing of what the other answers cost.
  const isKnown = priced > 0 && priced === answers;
  return {
    cost: { total: isKnown ? sum : null, perThousand: isKnown || sum > 0 ? (sum * 1000) / priced : null },
    panelCalls: made + saved > 0 ? { made, saved } : null,
  };
}

function latencyOf(seconds: readonly number[]): JudgeScore["latency"] {
  const sorted = new Float64Array(seconds).sort();
  const quantile = (q: number) => sorted[Math.ceil(q * sorted.length) - 1] ?? 0;
  return sorted.length === 0 ? null : { median: quantile(0.5), p95: quantile(0.95) };
}

export function operationsOf({ verdicts }: JudgeResults, cases: readonly GroupedCase[]) {
  const [models, efforts] = [new Set<string | undefined>(), new Set<string | undefined>()];
  const counts = { verdicts: 0, invalid: 0, missing: 0, missingCases: 0 };
  const seconds: number[] = [];
  let shortened = 0;
  for (const repeats of verdicts) {
    counts.verdicts += repeats.length;
    if (!repeats.some(isAnswer)) counts.missingCases++;
    if (repeats.some((verdict) => verdict.shortened)) shortened++;
    for (const verdict of repeats) {
      models.add(verdict.model);
      if (verdict.outcome === "invalid" || verdict.outcome === "missing") counts[verdict.outcome]++;
      if (!isAnswer(verdict)) continue;
      efforts.add(verdict.effort);
      if (verdict.seconds !== undefined) seconds.push(verdict.seconds);
    }
  }
  return {
    model: listed(models),
    effort: listed(efforts),
    ...counts,
    failures: failuresOf(verdicts, cases),
    shortened,
    ...billOf(verdicts, cases),
    latency: latencyOf(seconds),
  };
}
