// The temporary folder of one recording, and what workers must not see outside it.
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { withTempFolder } from "../files/temp-folder.ts";
import { clientHome } from "../programs/client-home.ts";
import { ROOT } from "../tasks/task.ts";
import { type Confine, Workspace } from "../tasks/workspace.ts";
import type { Exercise } from "./exercises.ts";
import { toolLinker, upFrom } from "./tools.ts";

const isInside = (path: string, folder: string) => path.startsWith(`${folder}/`);

export class Site {
  readonly root: string;
  /** The sandbox of the hidden checks. */
  confine: Confine | undefined;
  readonly #goCache: string;
  readonly #tools = toolLinker();
  readonly #secrets: string[];

  constructor(root: string, taskFolders: readonly string[], output: string) {
    this.root = root;
    this.#goCache = join(root, "go");
    mkdirSync(this.#goCache);
    const tasks = taskFolders.map((folder) => realpathSync(folder));
    const packages = [ROOT, "node_modules/crossjudge"];
    // A repository's history holds its tasks too.
    const histories = [...tasks, ROOT].flatMap(upFrom).map((folder) => join(folder, ".git"));
    this.#secrets = [
      ...packages.flatMap((folder) => ["tasks", "datasets", "reports"].map((name) => join(folder, name))),
      ...[...tasks, ...new Set(histories), output, "reports", ".crossjudge"],
      join(clientHome("codex"), "auth.json"),
      join(clientHome("claude"), ".credentials.json"),
    ];
  }

  /** Tasks, cases, reports, logins and other attempts, as they exist now. */
  hidden(): string[] {
    const paths = [...new Set([this.root, ...this.#secrets.filter(existsSync).map((path) => realpathSync(path))])];
    return paths.filter((path) => !paths.some((other) => isInside(path, other)));
  }

  /** Calls `use` with a fresh, empty workspace, and removes it. */
  withWorkspace<T>({ task }: Exercise, signal: AbortSignal | undefined, use: (workspace: Workspace) => Promise<T>) {
    const options = { linkTools: this.#tools.linkTools, goCache: this.#goCache, confine: this.confine, signal };
    return withTempFolder("", (folder) => use(new Workspace(task, folder, options)), this.root);
  }

  /** Rewrites this machine's paths as the built-in cases have them. */
  relocate(text: string, { base, folder }: Workspace, { task }: Exercise): string {
    const moves = [
      [join(base, "home"), "/home/agent"],
      [`${base}/`, "/"],
      [folder, "/tmp"],
      [this.root, "/tmp"],
      [task.folder, "/task"],
      ...this.#tools.modules.map((modules) => [modules, "/workspace/node_modules"]),
      [ROOT, "/opt/"],
      // Claude Code also names folders after the working folder, with dashes.
      [base.replace(/[^a-z\d]/gi, "-"), ""],
      [basename(this.root), "ws"],
    ];
    const moved = moves.reduce((rest, [from = "", to = ""]) => rest.replaceAll(from, to), text);
    const home = homedir().replace(/\W/g, "\\$&");
    return homedir() === "/" ? moved : moved.replace(new RegExp(`(?<![\\w.-])${home}(?![\\w.-])`, "g"), "/home/agent");
  }
}
