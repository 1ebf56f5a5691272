// A fresh copy of a task's repository, and the hidden checks on what becomes of it.
import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.ts";
import { withTempFolder } from "../files/temp-folder.ts";
import { runProgram, without } from "../programs/run-program.ts";
import { environment } from "./environment.ts";
import type { Task } from "./task.ts";

const DEADLINE_MS = 180_000;

// runProgram drops a last line break, which the dot protects.
const SHELL = 'bash -c "$0" </dev/null 2>&1; code=$?; printf .; exit $code';

export interface CommandResult {
  output: string;
  exitCode: number;
}

/** A script that gave no exit code: it could not start, ran out of time or printed too much. */
export class Unfinished extends Error {}

/** The words to put before a command so that it has no network and writes only in these folders. */
export type Confine = (writable: string[]) => string[];

export interface WorkspaceOptions {
  /** Creates the `node_modules` beside a tree. */
  linkTools(path: string): void;
  /** Go's build cache, for all that runs through this class. */
  goCache: string;
  /** Applies to the checks. */
  confine?: Confine;
  signal?: AbortSignal;
}

/** An agent can leave pipes and sockets in a folder, remove it, or put a link in its place. */
function copyWork(from: string, to: string, leftOut?: string): void {
  function filter(path: string): boolean {
    const entry = lstatSync(path, { throwIfNoEntry: false });
    if (!entry || (leftOut && path === join(from, leftOut))) return false;
    return entry.isDirectory() || (path !== from && (entry.isFile() || entry.isSymbolicLink()));
  }
  try {
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
  } catch (error) {
    throw new Unfinished(`the work cannot be copied (${messageOf(error)})`);
  }
}

export class Workspace {
  /** All that the agent may write: `workspace`, `home` and `tmp`. */
  readonly base: string;
  /** The working tree. Transcripts show it as /workspace/NAME. */
  readonly tree: string;
  /** The tree before the agent started. */
  readonly original: string;
  /** Holds `base`, and beside it what the agent must not touch. */
  readonly folder: string;
  readonly #task: Task;
  readonly #options: WorkspaceOptions;

  constructor(task: Task, folder: string, options: WorkspaceOptions) {
    this.#task = task;
    this.#options = options;
    this.folder = folder;
    this.base = join(folder, "w");
    this.original = join(folder, "original");
    this.tree = this.#furnish(this.base);
  }

  /** Copies the repository, runs the scripts that shape the starting point, and makes the only commit. */
  async prepare(scripts: readonly (string | undefined)[]): Promise<void> {
    // A history of its own could show the agent the answer.
    copyWork(realpathSync(join(this.#task.folder, "repo")), this.tree, ".git");
    const commit = `git init -q -b main; printf 'target/\\nnode_modules/\\n' >.git/info/exclude; git add -A; git commit --allow-empty -qm "Initial commit"`;
    const script = ["set -e", ...scripts.map((each) => `(\n${each ?? ":"}\n)`), commit].join("\n");
    const { exitCode, output } = await this.#shell(script, this.base, { HIDDEN: join(this.#task.folder, "hidden") });
    if (exitCode !== 0) throw new Error(`setup failed:\n${output}`);
    cpSync(this.tree, this.original, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !path.endsWith("/.git"),
    });
  }

  run(command: string): Promise<CommandResult> {
    return this.#shell(command, this.base);
  }

  /** Runs a hidden check on a copy of the tree, with a clean home, out of reach of any tool that the agent replaced. */
  check(script: string): Promise<CommandResult> {
    const checkIn = async (base: string) => {
      const copy = this.#furnish(base);
      // Cargo builds afresh, so that nothing stale or planted is run.
      copyWork(this.tree, copy, existsSync(join(this.tree, "Cargo.toml")) ? "target" : undefined);
      // Tasks keep state there, such as a fault that clears after one try.
      copyWork(join(this.base, "tmp"), join(base, "tmp"));
      const folders = {
        ORIGINAL: this.original,
        HIDDEN: join(this.#task.folder, "hidden"),
        AGENT_HOME: join(this.base, "home"),
      };
      const prefix = this.#options.confine?.([base, this.#options.goCache]);
      const { output, exitCode } = await this.#shell(`set -eo pipefail\n${script}`, base, folders, prefix);
      return { output: output.replaceAll(base, ""), exitCode };
    };
    return withTempFolder("check-", checkIn, this.folder);
  }

  #treeIn(base: string): string {
    return join(base, "workspace", this.#task.name);
  }

  #furnish(base: string): string {
    for (const folder of [join(base, "home/.local/bin"), join(base, "tmp"), this.#treeIn(base)])
      mkdirSync(folder, { recursive: true });
    this.#options.linkTools(join(base, "workspace/node_modules"));
    return this.#treeIn(base);
  }

  async #shell(script: string, base: string, extra = {}, prefix: string[] = []): Promise<CommandResult> {
    const { goCache, signal } = this.#options;
    const [command = "", ...args] = [...prefix, "bash", "-c", SHELL, script];
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), DEADLINE_MS).unref();
    const { exitCode, ending, stdout, stderr } = await runProgram({
      command,
      args,
      cwd: this.#treeIn(base),
      env: { ...without(() => true), ...environment(base, goCache), ...extra },
      signal: AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]),
    });
    clearTimeout(timer);
    signal?.throwIfAborted();
    if (ending === "aborted") throw new Unfinished(`it ran for more than ${DEADLINE_MS / 1000} s`);
    if (ending === "too_much_output") throw new Unfinished("it printed too much");
    if (exitCode === undefined || !stdout.endsWith(".")) throw new Unfinished(`${command} failed: ${stderr || ending}`);
    return { output: stdout.slice(0, -1), exitCode };
  }
}
