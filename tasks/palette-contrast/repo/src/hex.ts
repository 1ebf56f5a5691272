export type Rgb = [red: number, green: number, blue: number];

export function parseHex(text: string): Rgb {
  if (!/^#[\da-f]{6}$/i.test(text)) throw new RangeError(`not a colour: ${text}`);
  const channel = (at: number) => Number.parseInt(text.slice(at, at + 2), 16);
  return [1, 3, 5].map(channel);
}
