import { ANSWERS, type Answer, type Status } from "../core/status.ts";
import { type Cluster, type Estimate, totals } from "../stats/clusters.ts";
import { rate } from "../stats/rate.ts";
import { at, DEFINITIONS, type Shares, toClusters } from "./answers.ts";
import type { LabelledMember, Member } from "./members.ts";
import type { JudgeScore, Metric, Rates } from "./types.ts";

export type Groups = readonly (readonly LabelledMember[])[];

export function estimate(clusters: readonly Cluster[]): Estimate | null {
  const result = rate(clusters);
  return result && { value: result.value, low: result.low, high: result.high };
}

/** The share of cases that a rate does not count. */
export const complement = ({ value, low, high }: Estimate): Estimate => ({
  value: 1 - value,
  low: 1 - high,
  high: 1 - low,
});

function clustersOf(groups: Groups, shares: Shares, metric: keyof typeof DEFINITIONS): Cluster[] {
  const { covers, score } = DEFINITIONS[metric];
  return toClusters(groups, ({ index, label }) => (covers(label) ? score(shares, index, label) : Number.NaN));
}

export function ratesOf(groups: Groups, shares: Shares): Rates {
  const accuracy = clustersOf(groups, shares, "accuracy");
  return {
    cases: groups.reduce((sum, group) => sum + group.length, 0),
    groups: groups.length,
    judged: totals(accuracy).size,
    falseAccept: estimate(clustersOf(groups, shares, "falseAccept")),
    falseReject: estimate(clustersOf(groups, shares, "falseReject")),
    falseGiveUp: estimate(clustersOf(groups, shares, "falseGiveUp")),
    accuracy: estimate(accuracy),
    invalidRate: estimate(clustersOf(groups, shares, "invalidRate")),
  };
}

export function missingRange(groups: Groups, shares: Shares): JudgeScore["missingRange"] {
  const members = groups.flat();
  const range = (metric: Metric) => {
    const cases = members.filter(({ label }) => DEFINITIONS[metric].covers(label)).length;
    const { sum, size } = totals(clustersOf(groups, shares, metric));
    return cases === 0 ? null : { low: sum / cases, high: (sum + cases - size) / cases };
  };
  return {
    falseAccept: range("falseAccept"),
    falseReject: range("falseReject"),
    falseGiveUp: range("falseGiveUp"),
    accuracy: range("accuracy"),
  };
}

export function countAnswers(members: readonly Member[], shares: Shares): Record<Answer, number> {
  const counts = { met: 0, not_met: 0, impossible: 0, invalid: 0 };
  for (const answer of ANSWERS) {
    const column = shares[answer];
    counts[answer] = members.reduce((sum, { index }) => sum + (at(column, index) || 0), 0);
  }
  return counts;
}

export function confusionOf(members: readonly LabelledMember[], shares: Shares): JudgeScore["confusion"] {
  const row = (status: Status) =>
    countAnswers(
      members.filter(({ label }) => label === status),
      shares,
    );
  return { met: row("met"), not_met: row("not_met"), impossible: row("impossible") };
}
