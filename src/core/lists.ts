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

/** Reorders a ranked list so that an item which repeats one of the keys of those above it comes after those that do not. */
export function varied<T>(items: readonly T[], keysOf: (item: T) => unknown[]): T[] {
  const seen = new Map<unknown, number>();
  const rounds = items.map((item) => {
    const keys = keysOf(item);
    const round = Math.max(...keys.map((key) => seen.get(key) ?? 0));
    for (const key of keys) seen.set(key, (seen.get(key) ?? 0) + 1);
    return round;
  });
  const order = [...items.keys()].sort((a, b) => (rounds[a] as number) - (rounds[b] as number));
  return order.map((i) => items[i] as T);
}

const JSON_BATCH = 100;

/** A list as JSON, in pieces. One long string would take several times the memory, and keep it until a full collection. */
export function* jsonList<T>(items: Iterable<T>, toJson: (item: T) => string = JSON.stringify): Generator<Buffer> {
  let [text, n] = ["[", 0];
  for (const item of items) {
    text += `${n++ > 0 ? "," : ""}${toJson(item)}`;
    if (n % JSON_BATCH > 0) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(`${text}]`);
}
