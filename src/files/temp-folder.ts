import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { sep } from "node:path";
import { onExit } from "signal-exit";

/** Calls `use` with the real path of a new folder, which is removed when the call or the process ends. */
export async function withTempFolder<T>(
  prefix: string,
  use: (folder: string) => Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  const folder = realpathSync(mkdtempSync(parent + sep + prefix));
  function remove(): void {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program can leave read-only folders, as Go does. That must not cost its result.
    }
  }
  // Last, so that the programs that work in it have been ended.
  const forget = onExit(remove, { alwaysLast: true });
  try {
    return await use(folder);
  } finally {
    remove();
    forget();
  }
}
