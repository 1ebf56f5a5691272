import { randomUUID } from "node:crypto";
import { openSync, rmSync } from "node:fs";
import { join } from "node:path";

/** A new file to write and read back. It has no name, so not even `kill -9` leaves it behind. */
export function openNameless(folder: string): number {
  const path = join(folder, `${randomUUID()}.tmp`);
  const file = openSync(path, "wx+", 0o600);
  rmSync(path);
  return file;
}
