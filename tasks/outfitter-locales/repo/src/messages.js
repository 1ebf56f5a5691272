import { readFileSync } from "node:fs";

export const LOCALES = ["en", "en-GB", "en-AU", "en-NZ", "en-CA"];

function read(locale) {
  const text = readFileSync(new URL(`../locales/${locale}.properties`, import.meta.url), "utf8");
  return Object.fromEntries(text.trim().split("\n").map((line) => line.split("=")));
}

export function catalogue(locale) {
  return { ...read("en"), ...read(locale) };
}

export function t(locale, key, values = {}) {
  const text = catalogue(locale)[key];
  if (text === undefined) throw new RangeError(`no message ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
