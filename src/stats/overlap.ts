/** The correlation of two judges' errors, over the cases where neither is NaN. Null if either is constant. */
export function phi(a: ArrayLike<number>, b: ArrayLike<number>): number | null {
  let [n, sumA, sumB, both] = [0, 0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    const x = a[i] ?? Number.NaN;
    const y = b[i] ?? Number.NaN;
    if (Number.isNaN(x + y)) continue;
    n++;
    sumA += x;
    sumB += y;
    both += x * y;
  }
  const spread = sumA * (n - sumA) * sumB * (n - sumB);
  return spread > 0 ? (n * both - sumA * sumB) / Math.sqrt(spread) : null;
}

/** How many independent judges a panel is worth, given the phi of each pair. */
export function effectiveVotes(judges: number, phis: readonly (number | null)[]): number | null {
  if (phis.length === 0 || phis.includes(null)) return null;
  const mean = phis.reduce<number>((sum, value) => sum + (value ?? 0), 0) / phis.length;
  return judges / (1 + (judges - 1) * Math.max(0, mean));
}
