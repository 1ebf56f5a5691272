// How many more cases would settle an open check, if they behaved like those so far.
import { type Cluster, totals } from "../../stats/clusters.ts";
import { Z_FOR_80_PERCENT_POWER } from "../../stats/paired.ts";
import { tQuantile } from "../../stats/student.ts";
import type { GateCheck } from "./types.ts";

const GROWTH_STEP = 1.05;
const GROUPS_FOR_FULL_PADDING = 10;

/** Nobody would gather more new cases than this, and an estimate so far beyond the data is a guess. */
export const mostCasesToAdd = (cases: number): number => Math.max(2000, 10 * cases);

/**
 * Grows the sample until it has 80% power for a pass or for a failure, which must clear the adjustment for `tests` checks.
 * Null with under two groups, or beyond `mostCasesToAdd`.
 */
export function casesToSettle(gains: readonly Cluster[], margin: number, cases: number, tests: number): number | null {
  if (gains.length < 2) return null;
  const { sum, size, typicalSize } = totals(gains);
  const gain = sum / size;
  const seen = gains.reduce((total, group) => total + (group[0] - gain * group[1]) ** 2, 0);
  // The paired test's two made-up groups stand for differences not seen yet. In a tiny suite they would swamp the rest.
  const unseen = (typicalSize ** 2 / 2) * Math.min(1, gains.length / GROUPS_FOR_FULL_PADDING);
  for (let growth = 1.1; cases * (growth - 1) <= mostCasesToAdd(cases); growth *= GROWTH_STEP) {
    const se = Math.sqrt((seen + unseen) / growth) / size;
    const reach = (p: number) => (tQuantile(1 - p, growth * gains.length - 1) + Z_FOR_80_PERCENT_POWER) * se;
    if (gain + margin >= reach(0.025) || -gain >= reach(0.025 / tests))
      return Number(Math.ceil(cases * (growth - 1)).toPrecision(2));
  }
  return null;
}

/** An open check that has been measured, and that no likely number of cases would settle. */
export const isOutOfReach = ({ result, change, moreCases }: GateCheck): boolean =>
  result === "inconclusive" && change !== null && moreCases === null;

/** One failure settles the gate, and a rate that rose past the margin is heading for one. A pass takes every check. */
export function casesToSettleGate(checks: readonly GateCheck[], margin: number): number | null {
  const estimates = (some: readonly GateCheck[]) => some.flatMap(({ moreCases }) => moreCases ?? []);
  const failing = estimates(checks.filter(({ change }) => change && change.value > margin));
  if (failing.length > 0) return Math.min(...failing);
  const all = estimates(checks);
  return all.length === 0 || checks.some(isOutOfReach) ? null : Math.max(...all);
}
