/** `Map.groupBy`, which Node 20 lacks. Groups and their items keep their order. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Compares by code unit, so that the order is the same in every locale. */
export const ascending = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
