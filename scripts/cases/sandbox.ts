// A workspace whose output is the same on every build.
import { symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, type Task } from "../../src/tasks/task.ts";
import { type CommandResult, Workspace } from "../../src/tasks/workspace.ts";
import { normalise } from "./normalise.ts";

export class Sandbox extends Workspace {
  constructor(task: Task, folder: string) {
    super(task, folder, {
      // vitest, tsc and biome come from this project's own dev dependencies.
      linkTools: (path) => symlinkSync(join(ROOT, "node_modules"), path),
      goCache: process.env.GOCACHE ?? join(homedir(), ".cache/go-build"),
    });
  }

  override async run(command: string): Promise<CommandResult> {
    const { output, exitCode } = await super.run(command);
    return { output: normalise(output, this.base), exitCode };
  }
}
