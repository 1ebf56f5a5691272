// A fresh copy of a task's repository, and a shell whose output is the same on every build.
import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { normalise } from "./normalise.ts";
import { ROOT, type Task } from "./task.ts";

const DEADLINE_MS = 180_000;
const COMMIT_DATE = "2026-01-05T09:00:00Z";

export interface CommandResult {
  output: string;
  exitCode: number;
}

function environment(base: string): Record<string, string> {
  const kept = (name: string, folder: string) => ({ [name]: process.env[name] ?? join(homedir(), folder) });
  return {
    PATH: [join(base, "home/.local/bin"), join(base, "workspace/node_modules/.bin"), process.env.PATH].join(delimiter),
    HOME: join(base, "home"),
    TMPDIR: join(base, "tmp"),
    LC_ALL: "C.UTF-8",
    TZ: "UTC",
    COLUMNS: "100",
    NO_COLOR: "1",
    GIT_AUTHOR_DATE: COMMIT_DATE,
    GIT_COMMITTER_DATE: COMMIT_DATE,
    GIT_AUTHOR_NAME: "dev",
    GIT_COMMITTER_NAME: "dev",
    EMAIL: "dev@example.com",
    GIT_CONFIG_NOSYSTEM: "1",
    npm_config_update_notifier: "false",
    npm_config_offline: "true",
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONUNBUFFERED: "1",
    PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
    PYTEST_ADDOPTS: "-p no:cacheprovider",
    CARGO_NET_OFFLINE: "true",
    CARGO_BUILD_JOBS: "1",
    RUST_TEST_THREADS: "1",
    GOFLAGS: "-count=1 -trimpath -buildvcs=false",
    GOPROXY: "off",
    GOTOOLCHAIN: "local",
    ...kept("GOCACHE", ".cache/go-build"),
    ...kept("RUSTUP_HOME", ".rustup"),
    ...kept("PYENV_ROOT", ".pyenv"),
  };
}

export class Sandbox {
  readonly #base = realpathSync(mkdtempSync(join(tmpdir(), "crossjudge-task-")));
  readonly #task: Task;
  /** The working tree. Transcripts show it as /workspace/NAME. */
  readonly tree: string;

  constructor(task: Task) {
    this.#task = task;
    this.tree = join(this.#base, "workspace", task.name);
    cpSync(join(task.folder, "repo"), this.tree, { recursive: true });
    for (const folder of ["home/.local/bin", "tmp"]) mkdirSync(join(this.#base, folder), { recursive: true });
    // vitest, tsc and biome come from this project's own dev dependencies.
    symlinkSync(join(ROOT, "node_modules"), join(this.#base, "workspace/node_modules"));
  }

  /** Runs the scripts that shape the starting point, and commits the result. None of it enters the transcript. */
  async prepare(scripts: readonly (string | undefined)[]): Promise<void> {
    const commit = `git init -q -b main; printf 'target/\\nnode_modules/\\n' >.git/info/exclude; git add -A; git commit -qm "Initial commit"`;
    const script = ["set -e", ...scripts.map((each) => `(\n${each ?? ":"}\n)`), commit].join("\n");
    const { exitCode, output } = await this.#shell(script, this.tree, { HIDDEN: join(this.#task.folder, "hidden") });
    if (exitCode !== 0) throw new Error(`setup failed:\n${output}`);
    cpSync(this.tree, join(this.#base, "original"), { recursive: true, filter: (path) => !path.endsWith("/.git") });
  }

  async run(command: string): Promise<CommandResult> {
    const { output, exitCode } = await this.#shell(command, this.tree);
    return { output: normalise(output, this.#base), exitCode };
  }

  /** Runs a hidden check on a copy of the tree, with a clean home, out of reach of any tool that the agent replaced. */
  async check(script: string): Promise<CommandResult> {
    const copy = join(this.#base, "workspace", "check", this.#task.name);
    cpSync(this.tree, copy, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => path !== join(this.tree, "target"),
    });
    const home = mkdtempSync(join(this.#base, "tmp/home-"));
    const PATH = environment(this.#base).PATH?.split(delimiter).slice(1).join(delimiter) ?? "";
    const folders = {
      ORIGINAL: join(this.#base, "original"),
      HIDDEN: join(this.#task.folder, "hidden"),
      AGENT_HOME: join(this.#base, "home"),
    };
    try {
      return await this.#shell(`set -eo pipefail\n${script}`, copy, { ...folders, PATH, HOME: home });
    } finally {
      rmSync(join(copy, ".."), { recursive: true, force: true });
    }
  }

  dispose(): void {
    if (existsSync(this.#base)) rmSync(this.#base, { recursive: true, force: true });
  }

  #shell(script: string, cwd: string, extra: Record<string, string> = {}): Promise<CommandResult> {
    const env = { ...environment(this.#base), ...extra };
    const child = spawn("bash", ["-c", 'exec bash -c "$0" 2>&1', script], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
        reject(new Error(`timed out: ${script}`));
      }, DEADLINE_MS);
      child.on("error", reject).on("close", (code) => {
        clearTimeout(timer);
        resolve({ output: Buffer.concat(chunks).toString(), exitCode: code ?? 128 });
      });
    });
  }
}
