import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf, InputError, messageOf } from "../core/errors.ts";

const PATIENCE_MS = 60_000;
/** How long a lock may stay empty between its creation and the writing of its owner. */
const UNSIGNED_MS = 2000;

export const cannotWrite = (path: string, error: unknown): InputError =>
  new InputError(`Cannot write ${path}: ${messageOf(error)}. What it held is unchanged.`, { cause: error });

const beside = (path: string, ending: string) => join(dirname(path), `.${basename(path)}.${ending}`);
const scratchOf = (path: string, pid: number) => beside(path, `${pid}.tmp`);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function clearIfAbandoned(path: string, lock: string): void {
  try {
    const pid = Number(readFileSync(lock, "utf8"));
    if (pid > 0 ? isRunning(pid) : Date.now() - statSync(lock).mtimeMs < UNSIGNED_MS) return;
    rmSync(lock);
    rmSync(scratchOf(path, pid), { force: true });
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}

/**
 * Runs `use` while no other crossjudge process changes the file at this real path. `scratch` is a free name in
 * the same folder. It is removed afterwards, or by the next holder if this process dies.
 */
export async function withLock<T>(path: string, use: (scratch: string) => Promise<T>): Promise<T> {
  const [lock, scratch] = [beside(path, "lock"), scratchOf(path, process.pid)];
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(20)) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (codeOf(error) === "ENOSPC") rmSync(lock, { force: true });
      if (codeOf(error) !== "EEXIST") throw cannotWrite(path, error);
    }
    clearIfAbandoned(path, lock);
    if (Date.now() > deadline) throw new InputError(`${path} is locked. If nothing is writing it, delete ${lock}.`);
  }
  try {
    return await use(scratch);
  } finally {
    rmSync(scratch, { force: true });
    rmSync(lock, { force: true });
  }
}
