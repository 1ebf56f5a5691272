// Goals are kept in the user's home, where nothing that arrives with a repository can write.
//   open/ID.json    goals that the hook has to look at; src/cli/goal/fast.cts reads these too
//   ended/ID.json   the rest
//   cases/ID.jsonl  each goal's evaluations
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { check, codeOf, InputError, messageOf } from "../core/errors.ts";
import { withLock } from "../files/lock.ts";
import { FORMAT, type Goal, goalSchema } from "./goal.ts";
import { isOpen } from "./machine.ts";

export interface StoreOptions {
  /** The folder of goals. Default: `CROSSJUDGE_GOALS`, or else `~/.crossjudge/goals`. */
  goals?: string;
}

export function goalsFolder({ goals }: StoreOptions): string {
  if (goals) return resolve(goals);
  const folder = process.env.CROSSJUDGE_GOALS || join(homedir(), ".crossjudge", "goals");
  // A relative path would lead into whichever repository the agent works in.
  if (!isAbsolute(folder)) throw new InputError("CROSSJUDGE_GOALS must be an absolute path.");
  return folder;
}

function parseGoal(text: string): Goal {
  const value = JSON.parse(text);
  if (value?.format > FORMAT) throw new Error("it was written by a newer crossjudge. Upgrade to open it");
  return check(goalSchema, value);
}

export interface Shelf {
  /** The newest first. */
  goals: Goal[];
  /** Files that cannot be read. They are left as they are. */
  damaged: { text: string; problem: string }[];
}

export class GoalStore {
  readonly folder: string;

  constructor(options: StoreOptions) {
    this.folder = goalsFolder(options);
  }

  casesOf({ id }: Goal): string {
    return join(this.folder, "cases", `${id}.jsonl`);
  }

  read(shelf: "open" | "ended"): Shelf {
    const folder = join(this.folder, shelf);
    const { goals, damaged }: Shelf = { goals: [], damaged: [] };
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (!name.endsWith(".json")) continue;
      const path = join(folder, name);
      let text = "";
      try {
        text = readFileSync(path, "utf8");
        const goal = parseGoal(text);
        if (name !== `${goal.id}.json`) throw new Error(`its name should be ${goal.id}.json`);
        goals.push(goal);
      } catch (error) {
        // Another process may just have moved it.
        if (existsSync(path)) damaged.push({ text, problem: `Cannot read the goal ${path}: ${messageOf(error)}.` });
      }
    }
    return { goals: goals.sort((a, b) => b.setAt.localeCompare(a.setAt)), damaged };
  }

  #prepare(): void {
    try {
      for (const part of ["open", "ended", "cases"])
        mkdirSync(join(this.folder, part), { recursive: true, mode: 0o700 });
      accessSync(this.folder, constants.W_OK);
    } catch (error) {
      throw new InputError(
        `Cannot write to ${this.folder} (${codeOf(error)}). If this is an agent's sandbox, use a terminal of your own.`,
      );
    }
  }

  /** Gives `change` the open goals while no other process can change any. */
  async change<T>(change: (goals: Goal[], save: (goal: Goal) => Goal) => T): Promise<T> {
    this.#prepare();
    return withLock(join(this.folder, "goals"), async (scratch) =>
      change(this.read("open").goals, (changed) => {
        const goal = { ...changed, revision: changed.revision + 1 };
        const path = join(this.folder, "open", `${goal.id}.json`);
        writeFileSync(scratch, `${JSON.stringify(goal, null, 2)}\n`, { mode: 0o600, flush: true });
        renameSync(scratch, path);
        if (!isOpen(goal.state) && !goal.notice) renameSync(path, join(this.folder, "ended", `${goal.id}.json`));
        return goal;
      }),
    );
  }
}
