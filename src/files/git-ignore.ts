import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Keeps a folder out of git, unless it has rules of its own. A full disk can leave an empty file, which counts as none. */
export function ignoreInGit(folder: string): void {
  const path = join(folder, ".gitignore");
  if (!statSync(path, { throwIfNoEntry: false })?.size) writeFileSync(path, "*\n");
}
