import { type Cluster, type Estimate, jackknifeMean, totals } from "./clusters.ts";
import { criticalValue, tCdf } from "./student.ts";

export const Z_FOR_80_PERCENT_POWER = 0.8416;

export interface PairedDifference extends Estimate {
  /** The one-sided p-value for a true difference below zero. */
  pBelow: number;
  /** About the smallest true difference that this much data would detect. */
  detectable: number;
}

/**
 * The mean of per-case differences. Null with fewer than two clusters.
 * Two made-up clusters of opposite sign pad the interval, so that perfect agreement never gives it zero width.
 */
export function pairedDifference(all: readonly Cluster[], level = 0.95): PairedDifference | null {
  const clusters = all.filter((cluster) => cluster[1] > 0);
  if (clusters.length < 2) return null;
  const { sum, size, typicalSize } = totals(clusters);
  const pad = typicalSize / 2;
  const { mean, se } = jackknifeMean([...clusters, [pad, pad], [-pad, pad]]);
  const t = criticalValue(level, clusters.length);
  return {
    value: sum / size,
    low: mean - t * se,
    high: mean + t * se,
    pBelow: tCdf(mean / se, clusters.length - 1),
    detectable: ((t + Z_FOR_80_PERCENT_POWER) * se * (size + 2 * pad)) / size,
  };
}

export type GateResult = "pass" | "fail" | "inconclusive";

/** Higher is better. A drop that is surely within the margin passes, even if it is real. */
export function withinMargin(difference: Estimate | null, margin: number): GateResult {
  if (difference && difference.low > -margin) return "pass";
  return difference && difference.high < 0 ? "fail" : "inconclusive";
}
