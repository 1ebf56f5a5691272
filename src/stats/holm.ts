/** Holm's adjustment for several tests at once, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  const ascending = [...pValues.entries()].sort((a, b) => a[1] - b[1]);
  let highest = 0;
  ascending.forEach(([position, p], rank) => {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
    adjusted[position] = highest;
  });
  return adjusted;
}
