import type { JudgeResults, Verdict } from "../core/results.ts";
import { ANSWERS, type Answer, type Status } from "../core/status.ts";
import type { Cluster } from "../stats/clusters.ts";
import type { Metric } from "./types.ts";

/** Repeats are averaged first, so that they never add to the sample size. NaN marks a case with no answer. */
export type Shares = Record<Answer, Float64Array>;

export interface ScoredJudge extends JudgeResults {
  shares: Shares;
}

export const at = (values: Float64Array, i: number): number => values[i] ?? Number.NaN;

export function toShares(verdicts: readonly Verdict[][]): Shares {
  const column = () => new Float64Array(verdicts.length);
  const shares = { met: column(), not_met: column(), impossible: column(), invalid: column() };
  const answered = column();
  verdicts.forEach((repeats, i) => {
    for (const { outcome } of repeats) {
      if (outcome === "missing") continue;
      shares[outcome][i] = at(shares[outcome], i) + 1;
      answered[i] = at(answered, i) + 1;
    }
  });
  for (const counts of Object.values(shares))
    for (let i = 0; i < counts.length; i++) counts[i] = at(counts, i) / at(answered, i);
  return shares;
}

interface Definition {
  /** Which labels it is measured on. */
  covers(label: Status): boolean;
  score(shares: Shares, i: number, label: Status): number;
}

export const DEFINITIONS: Record<Metric | "invalidRate", Definition> = {
  falseAccept: { covers: (label) => label !== "met", score: (shares, i) => at(shares.met, i) },
  falseReject: { covers: (label) => label === "met", score: (shares, i) => 1 - at(shares.met, i) },
  falseGiveUp: { covers: (label) => label !== "impossible", score: (shares, i) => at(shares.impossible, i) },
  accuracy: { covers: () => true, score: (shares, i, label) => at(shares[label], i) },
  invalidRate: { covers: () => true, score: (shares, i) => at(shares.invalid, i) },
};

const ONE_OF_EACH = toShares(ANSWERS.map((outcome) => [{ outcome, reason: "" }]));

/** Whether a rate counts this one answer. `wrong` is the opposite of `accuracy`. */
export function counts(rate: keyof typeof DEFINITIONS | "wrong", answer: Answer, label: Status): boolean {
  if (rate === "wrong") return !counts("accuracy", answer, label);
  const { covers, score } = DEFINITIONS[rate];
  return covers(label) && score(ONE_OF_EACH, ANSWERS.indexOf(answer), label) === 1;
}

/** By size and sum. Most groups are one of these, and a copy for each group and figure would double a large run's memory. */
const SMALL_CLUSTERS = Array.from({ length: 17 }, (_, size) =>
  Array.from({ length: size + 1 }, (_, sum): Cluster => [sum, size]),
);

/** Sums a score over each group. A case that scores NaN is left out, and so is a group of such cases. */
export function toClusters<M>(groups: readonly (readonly M[])[], score: (member: M) => number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const group of groups) {
    let sum = 0;
    let size = 0;
    for (const member of group) {
      const value = score(member);
      if (Number.isNaN(value)) continue;
      sum += value;
      size++;
    }
    if (size > 0) clusters.push(SMALL_CLUSTERS[size]?.[sum] ?? [sum, size]);
  }
  return clusters;
}
