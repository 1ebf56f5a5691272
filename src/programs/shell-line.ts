// The files that a user's line of shell names.
import { type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { singleQuoted } from "../core/text.ts";

const WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|<>()])+/g;
const PROJECT = /^\$\{?CLAUDE_PROJECT_DIR(?::-[^}]*)?\}?\//;
const HOME = /^(?:~|\$\{?HOME\}?)\//;

export interface NamedFile {
  /** As the shell would read the word. */
  name: string;
  path: string;
  entry: Stats;
  /** Where the word stands in the line. */
  start: number;
  end: number;
}

/** The words that name a file, counted from `folder`, in their order. */
export function filesNamed(line: string, folder: string): NamedFile[] {
  return [...line.matchAll(WORD)].flatMap(({ 0: word, index: start }) => {
    const name = word
      .replace(/["']|\\(?= )/g, "")
      .replace(PROJECT, "./")
      .replace(HOME, () => `${homedir()}/`);
    try {
      const path = resolve(folder, name);
      const entry = statSync(path);
      return entry.isFile() ? { name, path, entry, start, end: start + word.length } : [];
    } catch {
      return [];
    }
  });
}

const quoted = (path: string) => (process.platform === "win32" ? `"${path}"` : singleQuoted(path));

/** The same line, able to find these of its files from any folder. */
export const anchored = (line: string, files: readonly NamedFile[]): string =>
  files.reduceRight((rest, { path, start, end }) => rest.slice(0, start) + quoted(path) + rest.slice(end), line);
