import { defaults } from "./defaults";

export type Settings = typeof defaults;

const layers: Partial<Settings>[] = [];

/** Later layers win: file, then environment, then command line. */
export function addLayer(layer: Partial<Settings>): void {
  layers.push(layer);
}

export function setting<K extends keyof Settings>(key: K): Settings[K] {
  const merged: Settings = Object.assign({}, defaults, ...layers);
  return merged[key];
}

/** @deprecated Untyped, and silent about unknown keys. Exported for plugins until 3.0. */
export function rawConfig(key: string): string {
  return String(setting(key as keyof Settings) ?? "");
}
