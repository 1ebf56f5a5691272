// Whether the difference between two judges is real.
import type { GroupedCase } from "../core/results.ts";
import { totals } from "../stats/clusters.ts";
import { holm } from "../stats/holm.ts";
import { pairedDifference } from "../stats/paired.ts";
import { at, DEFINITIONS, type Shares, toClusters } from "./answers.ts";
import type { LabelledMember } from "./members.ts";
import type { Groups } from "./rates.ts";
import { type Comparison, METRICS, type Metric } from "./types.ts";

const ALPHA = 0.05;
const FLIPS_LISTED = 10;

interface Side {
  name: string;
  /** The metric's score for each case; NaN where the judge gave no answer. */
  scores: Float64Array;
}

const higherIsBetter = (metric: Metric) => metric === "accuracy";

function comparePair(metric: Metric, a: Side, b: Side, groups: Groups, cases: readonly GroupedCase[]): Comparison {
  const flipped: Comparison["flipped"] = { aBetter: { count: 0, cases: [] }, bBetter: { count: 0, cases: [] } };
  let anyMissing = false;
  const clusters = toClusters(groups, ({ index }) => {
    const gap = at(b.scores, index) - at(a.scores, index);
    anyMissing ||= Number.isNaN(gap);
    if (gap) {
      const flips = gap > 0 === higherIsBetter(metric) ? flipped.bBetter : flipped.aBetter;
      if (flips.count++ < FLIPS_LISTED) flips.cases.push(cases[index]?.id ?? "");
    }
    return gap;
  });
  const result = pairedDifference(clusters);
  const base = {
    a: a.name,
    b: b.name,
    metric,
    cases: totals(clusters).size,
    groups: clusters.length,
    better: null,
    flipped,
  };
  if (!result) return { ...base, difference: null, p: null, detectable: null };

  // A lead must survive filling every missing answer against it.
  const bIsHigher = result.value > 0;
  const filled = (side: Side, index: number, fill: number) =>
    Number.isNaN(side.scores[index]) ? fill : at(side.scores, index);
  const against = ({ index }: LabelledMember) =>
    filled(b, index, bIsHigher ? 0 : 1) - filled(a, index, bIsHigher ? 1 : 0);
  const worst = anyMissing ? (pairedDifference(toClusters(groups, against)) ?? result) : result;
  const oneSided = Math.max(...[result, worst].map(({ pBelow }) => (bIsHigher ? 1 - pBelow : pBelow)));
  const { value, low, high, detectable } = result;
  return {
    ...base,
    difference: { value, low: Math.max(-1, low), high: Math.min(1, high) },
    p: Math.min(1, 2 * oneSided),
    detectable,
  };
}

/** Every pair on every metric. Within a metric, Holm's adjustment allows for the number of pairs. */
export function compareJudges(
  judges: readonly { name: string; shares: Shares }[],
  all: Groups,
  cases: readonly GroupedCase[],
): Comparison[] {
  if (judges.length < 2) return [];
  return METRICS.flatMap((metric) => {
    const { covers, score } = DEFINITIONS[metric];
    const groups = all.map((group) => group.filter(({ label }) => covers(label))).filter((group) => group.length > 0);
    const sides = judges.map(({ name, shares }): Side => {
      const scores = new Float64Array(cases.length);
      for (const group of groups) for (const { index, label } of group) scores[index] = score(shares, index, label);
      return { name, scores };
    });
    const pairs = sides.flatMap((a, i) => sides.slice(i + 1).map((b) => comparePair(metric, a, b, groups, cases)));
    const adjusted = holm(pairs.map(({ p }) => p));
    pairs.forEach((pair, i) => {
      pair.p = adjusted[i] ?? null;
      if (pair.p !== null && pair.p < ALPHA)
        pair.better = (pair.difference?.value ?? 0) > 0 === higherIsBetter(metric) ? pair.b : pair.a;
    });
    return pairs;
  });
}
