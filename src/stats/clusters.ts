/** The cases of one group: the sum of their scores, and how many there are. */
export type Cluster = readonly [sum: number, size: number];

/** A value with its confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export function totals(clusters: readonly Cluster[]) {
  let sum = 0;
  let size = 0;
  let squares = 0;
  for (const cluster of clusters) {
    sum += cluster[0];
    size += cluster[1];
    squares += cluster[1] ** 2;
  }
  return { sum, size, typicalSize: squares / size };
}

/** The jackknife standard error, given the statistic with each cluster left out in turn. */
export function jackknifeError(leftOut: readonly number[]): number {
  const n = leftOut.length;
  const mean = leftOut.reduce((total, value) => total + value, 0) / n;
  return Math.sqrt(((n - 1) / n) * leftOut.reduce((total, value) => total + (value - mean) ** 2, 0));
}

/** The mean score per case and its standard error. Needs two clusters that are not empty. */
export function jackknifeMean(clusters: readonly Cluster[]): { mean: number; se: number } {
  const { sum, size } = totals(clusters);
  return { mean: sum / size, se: jackknifeError(clusters.map((cluster) => (sum - cluster[0]) / (size - cluster[1]))) };
}
