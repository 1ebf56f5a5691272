// Which conversation takes a goal that was set outside any.
import { createReadStream, existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { splitLines } from "../core/lines.ts";

export const realFolder = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

function isInside(inner: string, outer: string): boolean {
  const path = relative(outer, inner);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

/** Whether `cwd` is the goal's folder or below it, or above it in the same checkout. Another worktree is neither. */
export function reaches(folder: string, cwd: string): boolean {
  const checkout = checkoutOf(folder);
  if (checkout !== checkoutOf(cwd)) return false;
  return isInside(cwd, folder) || (checkout !== undefined && isInside(folder, cwd));
}

/** Whether a turn has rows both before and after a time. Both clients put the turn's id in its first row. */
export async function wasUnderWay(log: string, turnId: string, at: string): Promise<boolean> {
  const input = createReadStream(log, "utf8");
  let hasBegun = false;
  try {
    for await (const line of splitLines(input)) {
      if (!hasBegun && !line.includes(turnId)) continue;
      const time = Date.parse(/"timestamp": ?"([^"]+)"/.exec(line)?.[1] ?? "");
      if (time >= Date.parse(at)) return hasBegun;
      hasBegun ||= !Number.isNaN(time);
    }
    return false;
  } finally {
    input.destroy();
  }
}
