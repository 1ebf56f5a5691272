/** Holm's adjustment for several tests at once, in the order given. A null is a test not made: it stays null and does not count. */
export function holm(pValues: readonly (number | null)[]): (number | null)[] {
  const adjusted = [...pValues];
  const ascending = pValues.flatMap((p, position) => (p === null ? [] : { p, position })).sort((a, b) => a.p - b.p);
  let highest = 0;
  ascending.forEach(({ p, position }, rank) => {
    highest = Math.max(highest, Math.min(1, p * (ascending.length - rank)));
    adjusted[position] = highest;
  });
  return adjusted;
}
