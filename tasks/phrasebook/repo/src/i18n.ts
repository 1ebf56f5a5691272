import { catalog } from "./catalog.js";

export type Locale = "en" | "fr";
export type Key = keyof typeof catalog;

export function t(locale: Locale, key: Key): string {
  return catalog[key][locale];
}

/** @deprecated Use t(), which checks its key. Stays exported for plugins. */
export function translate(key: string, locale: Locale): string {
  return key in catalog ? t(locale, key as Key) : key;
}
