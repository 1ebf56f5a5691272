import type { Estimate } from "./clusters.ts";

/**
 * Cohen's kappa, with the accuracy's limits put through the same formula.
 * `confusion[label][verdict]` counts cases; columns past the last label never agree with one.
 */
export function kappa(confusion: readonly (readonly number[])[], accuracy: Estimate | null): Estimate | null {
  if (!accuracy) return null;
  const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
  const cases = sum(confusion.map(sum));
  const chance = sum(confusion.map((row, i) => sum(row) * sum(confusion.map((other) => other[i] ?? 0)))) / cases ** 2;
  if (chance > 1 - 1e-12) return null;
  const scale = (agreement: number) => Math.max(-1, (agreement - chance) / (1 - chance));
  return { value: scale(accuracy.value), low: scale(accuracy.low), high: scale(accuracy.high) };
}
