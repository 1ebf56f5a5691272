const MAX_REMEMBERED = 1000;

/** Commands, paths and conditions recur, so short ones are read once. Callers share the result and must not change it. */
export function remembered<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > 1000) return read(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      value = read(text);
      known.set(text, value);
    }
    return value;
  };
}
