import type { Cluster, Estimate } from "./clusters.ts";
import { rate } from "./rate.ts";
import { criticalValue } from "./student.ts";

export type Correction =
  { status: "ok"; estimate: Estimate } | { status: "uninformative" | "inconsistent"; estimate: null };

/** A rate pulled slightly toward one half, so that 0% and 100% still have a variance, and its squared margin. */
function shrunk(clusters: readonly Cluster[]) {
  const result = rate(clusters);
  if (!result?.effectiveSize) return undefined;
  const { value, effectiveSize: n } = result;
  const x = (value * n + 1) / (n + 2);
  const t = criticalValue(0.95, clusters.filter((cluster) => cluster[1] > 0).length);
  return { value, x, w: (t * t * x * (1 - x)) / (n + 2) };
}

const clip = (x: number) => Math.min(1, Math.max(0, x));

/** The true pass rate behind a judge's (Rogan and Gladen), with Fieller's limits. Each argument sums accepts. */
export function correctedRate(
  observed: readonly Cluster[],
  onMet: readonly Cluster[],
  onUnmet: readonly Cluster[],
): Correction {
  const [p, s, f] = [observed, onMet, onUnmet].map(shrunk);
  if (!p || !s || !f || s.value <= f.value) return { status: "uninformative", estimate: null };
  const a = (s.x - f.x) ** 2 - s.w - f.w;
  if (a <= 0) return { status: "uninformative", estimate: null };
  const b = (p.x - f.x) * (s.x - f.x) - f.w;
  const root = Math.sqrt(b * b - a * ((p.x - f.x) ** 2 - p.w - f.w));
  const [low, high] = [(b - root) / a, (b + root) / a];
  if (high < 0 || low > 1) return { status: "inconsistent", estimate: null };
  return {
    status: "ok",
    estimate: { value: clip((p.value - f.value) / (s.value - f.value)), low: clip(low), high: clip(high) },
  };
}
