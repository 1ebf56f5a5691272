import { type Cluster, type Estimate, jackknifeMean, totals } from "./clusters.ts";
import { criticalValue } from "./student.ts";

export function wilson(p: number, n: number, critical: number): { low: number; high: number } {
  const k = critical ** 2 / n;
  const half = critical * Math.sqrt((p * (1 - p)) / n + k / (4 * n));
  return {
    low: p === 0 ? 0 : Math.max(0, (p + k / 2 - half) / (1 + k)),
    high: p === 1 ? 1 : Math.min(1, (p + k / 2 + half) / (1 + k)),
  };
}

export interface Rate extends Estimate {
  /** How many independent cases the clusters are worth. Null with one cluster. */
  effectiveSize: number | null;
}

/**
 * A share of cases, with a Wilson interval on the effective sample size. A few errors cannot show how errors
 * bunch, so that size starts at one case per cluster and moves to the jackknife's figure as errors add up.
 */
export function rate(all: readonly Cluster[], level = 0.95): Rate | null {
  const clusters = all.filter((cluster) => cluster[1] > 0);
  if (clusters.length === 0) return null;
  const { sum, size, typicalSize } = totals(clusters);
  const value = Math.min(1, sum / size);
  if (clusters.length < 2) return { value, low: 0, high: 1, effectiveSize: null };

  const events = size * Math.min(value, 1 - value);
  const designEffect = events === 0 ? 1 : Math.max(1, (jackknifeMean(clusters).se ** 2 * size) / (value * (1 - value)));
  const effectiveSize = (size * (events + 2)) / (events * designEffect + 2 * typicalSize);
  return { value, ...wilson(value, effectiveSize, criticalValue(level, clusters.length)), effectiveSize };
}
