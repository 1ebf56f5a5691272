// Runs another program. Whatever it starts ends with it.
import { codeOf } from "../core/errors.ts";

const MOST_OUTPUT = 32_000_000;
/** How long a pipe may stay open once the program has ended. */
const DRAIN_MS = 1000;

export interface Program {
  /** With no `args`, a line for the shell. */
  command: string;
  args?: readonly string[];
  cwd?: string;
  /** Added to this process's environment. Undefined removes a variable. */
  env?: Record<string, string | undefined>;
  input?: string;
  /** Ends the program. The result then says `aborted`. */
  signal?: AbortSignal;
}

export interface Finished {
  /** Undefined if it was killed or never started. */
  exitCode: number | undefined;
  ending: "exited" | "not_found" | "aborted" | "killed" | "too_much_output" | "not_started";
  stdout: string;
  stderr: string;
}

/** An `env` that takes these variables away. */
export const without = (isUnwanted: (name: string) => boolean): Record<string, undefined> =>
  Object.fromEntries(Object.keys(process.env).flatMap((name) => (isUnwanted(name) ? [[name, undefined]] : [])));

/** Whether a child that is started `detached` leads a process group. */
export const hasGroups = process.platform !== "win32";

export function killGroup({ pid }: { pid?: number }): void {
  try {
    if (pid !== undefined) process.kill(hasGroups ? -pid : pid, "SIGKILL");
  } catch {
    // Nothing is left of it.
  }
}

export async function runProgram({ command, args, cwd, env, input = "", signal }: Program): Promise<Finished> {
  const [{ execa }, { onExit }] = await Promise.all([import("execa"), import("signal-exit")]);
  if (signal?.aborted) return { exitCode: undefined, ending: "aborted", stdout: "", stderr: "" };
  const child = execa(command, args ?? [], {
    shell: args === undefined,
    cwd,
    env,
    input,
    detached: hasGroups,
    reject: false,
    maxBuffer: MOST_OUTPUT,
  });
  const end = () => void killGroup(child);
  // A process that it left behind would hold the pipes open.
  child.once("exit", end);
  // A daemon has left the group, and holds them for as long as it lives. The immediate lets waiting output be read.
  const closePipes = () => {
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe?.destroy();
  };
  child.once("exit", () => setTimeout(() => setImmediate(closePipes), DRAIN_MS).unref());
  const forget = onExit(end);
  signal?.addEventListener("abort", end);
  const result = await child;
  signal?.removeEventListener("abort", end);
  forget();

  const { exitCode, stdout = "", stderr = "" } = result;
  const finished = (ending: Finished["ending"], more = stderr): Finished => ({
    exitCode,
    ending,
    stdout,
    stderr: more,
  });
  if (result.isMaxBuffer) return finished("too_much_output");
  if (exitCode !== undefined) return finished("exited");
  if (result.isTerminated) return finished(signal?.aborted ? "aborted" : "killed");
  return finished(codeOf(result) === "ENOENT" ? "not_found" : "not_started", result.originalMessage);
}
