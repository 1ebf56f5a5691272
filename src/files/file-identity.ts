import { statSync } from "node:fs";

/** The same for every name of one file, and undefined if there is none. Inode numbers can be too large for a double. */
export function identityOf(path: string): string | undefined {
  const entry = statSync(path, { bigint: true, throwIfNoEntry: false });
  return entry && `${entry.dev} ${entry.ino}`;
}
