// Finds the files that may be agent logs.
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";
import { clientHome } from "../programs/client-home.ts";

const LOG_FILE = /\.(jsonl|ndjson|json)(\.gz|\.zst)?$|\.(eval|traj)$/i;
const PASSED_OVER = new Set(["node_modules", ".git", ".crossjudge"]);
/** What Claude Code keeps beside a session. */
const SIDE_FOLDERS = new Set(["subagents", "tool-results"]);

export interface FoundFile {
  path: string;
  /** It belongs to another log, and is not opened. */
  isSide?: boolean;
  /** Why a folder could not be listed. */
  problem?: string;
}

/** Where Claude Code and Codex keep their logs. */
export function localFolders(): string[] {
  const [claude, codex] = [clientHome("claude"), clientHome("codex")];
  return [join(claude, "projects"), join(codex, "sessions"), join(codex, "archived_sessions")];
}

/** Links to folders are not followed, since they can form loops. */
async function* walk(folder: string, isSide = false, isAgent = false): AsyncGenerator<FoundFile> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(messageOf);
  if (typeof entries === "string") return yield { path: folder, problem: entries };
  const names = new Set(entries.map(({ name }) => name));
  // All else in a Harbor trial is its outcome, its artefacts, or the same run in the client's own format.
  const isTrial = names.has("agent") && existsSync(join(folder, "agent/trajectory.json"));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const path = join(folder, name);
    if (entry.isDirectory()) {
      const holdsRun = isTrial && name === "agent";
      const holdsSideFiles = isSide || isAgent || SIDE_FOLDERS.has(name) || (isTrial && !holdsRun);
      if (!PASSED_OVER.has(name)) yield* walk(path, holdsSideFiles, holdsRun);
    } else if (LOG_FILE.test(name)) {
      const isCopy = name.endsWith(".zst") && names.has(name.slice(0, -4));
      yield { path, isSide: isSide || isTrial || isCopy || (isAgent && !name.startsWith("trajectory")) };
    }
  }
}

/** The files and folders that the arguments name. One that names nothing is refused before any is read. */
export async function expandPaths(patterns: readonly string[]): Promise<string[]> {
  const paths: string[][] = [];
  for (const pattern of patterns) {
    if (existsSync(pattern)) {
      paths.push([pattern]);
      continue;
    }
    const { glob, isDynamicPattern } = await import("tinyglobby");
    const matches = isDynamicPattern(pattern) ? await glob(pattern, { expandDirectories: false }) : [];
    if (matches.length === 0) throw new InputError(`${pattern}: no such file or folder`);
    paths.push(matches.sort());
  }
  return paths.flat();
}

export async function* filesAt(paths: readonly string[]): AsyncGenerator<FoundFile> {
  for (const path of paths) {
    if ((await stat(path)).isDirectory()) yield* walk(path);
    else yield { path };
  }
}
