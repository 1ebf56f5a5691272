import { accessSync, constants, existsSync } from "node:fs";
import { InputError } from "../core/errors.ts";
import { dollars } from "../core/text.ts";
import { appendCases } from "../datasets/append.ts";
import { checkTurns } from "../goal/condition.ts";
import type { AttemptResult, Recorded } from "../record/execute.ts";
import type { TaskChoice } from "../record/exercises.ts";
import type { RecordPlan } from "../record/plan.ts";
import type { Limits } from "../record/worker.ts";
import { masker } from "../transcripts/mask.ts";
import { SECRET_NAME } from "../transcripts/named-secrets.ts";
import { checkNumbers } from "./options.ts";

export type { AttemptResult, RecordPlan };

export interface RecordOptions extends TaskChoice {
  /** `claude[:MODEL]`, `codex[:MODEL]` or `exec:COMMAND`. */
  workers: readonly string[];
  /** The JSON Lines case file to add to. An attempt whose case it holds is not made again. */
  output: string;
  /** Attempts by each worker at each task. Default: 1. */
  repeats?: number;
  /** Requests to the model in one attempt. Default: 40. */
  maxTurns?: number;
  /** Seconds for one attempt. Default: 900. */
  timeout?: number;
  /** US dollars for one attempt. Default: 2. */
  maxSpend?: number;
  /** US dollars for the whole call. */
  budget?: number;
  /** Attempts at once. Default: 1. */
  concurrency?: number;
  /** Stops after the plan. */
  dryRun?: boolean;
  /** Sees the plan before anything is spent. If it returns false, nothing is run. */
  confirm?: (plan: RecordPlan) => boolean | Promise<boolean>;
  /** Called when a task has been tried for the plan. */
  onRehearsed?: (task: string) => void;
  onAttempt?: (result: AttemptResult) => void;
  /** Ends the attempts under way. The cases so far are in the file. */
  signal?: AbortSignal;
}

export interface RecordResult extends Recorded {
  plan: RecordPlan;
}

function limitsOf({ maxTurns = 40, timeout = 900, maxSpend = 2 }: RecordOptions): Limits {
  checkTurns("--max-turns", maxTurns);
  if (!(maxSpend > 0 && maxSpend < 1e6)) throw new InputError("--max-spend must be an amount of US dollars above 0");
  return { turns: maxTurns, seconds: timeout, usd: maxSpend };
}

/** Runs agents on tasks, labels their transcripts by the hidden checks, and adds the cases to a file. */
export async function record(options: RecordOptions): Promise<RecordResult> {
  const { output, budget = Number.POSITIVE_INFINITY } = options;
  checkNumbers(options);
  const limits = limitsOf(options);
  if (!options.workers?.length) throw new InputError("Name a worker: claude[:MODEL], codex[:MODEL] or exec:COMMAND");
  if (!output || output === "-") throw new InputError("Name the file for the cases, as in -o runs.jsonl");
  if (process.platform === "win32") throw new InputError("record needs bash and a sandbox. Run it in WSL 2.");

  const [{ bubblewrap, bubblewrapProblem }, { execute }, { chooseExercises, taskFolders }] = await Promise.all([
    import("../record/bubblewrap.ts"),
    import("../record/execute.ts"),
    import("../record/exercises.ts"),
  ]);
  const [{ chooseAttempts }, { Site }, { openWorker }, { withTempFolder }] = await Promise.all([
    import("../record/plan.ts"),
    import("../record/site.ts"),
    import("../record/workers.ts"),
    import("../files/temp-folder.ts"),
  ]);
  const folders = taskFolders(options);
  const exercises = chooseExercises(folders, options);
  // A file that cannot take cases must be refused before they are paid for.
  if (!options.dryRun) await appendCases(output, []);
  if (!options.dryRun && existsSync(output)) accessSync(output, constants.W_OK);

  const keys = Object.entries(process.env).flatMap(([name, value = ""]) => (SECRET_NAME.test(name) ? value : []));
  const mask = masker({}, keys);
  // The name tells an agent nothing, and is short because clients put sockets in the folder.
  return withTempFolder("ws-", async (root) => {
    const site = new Site(root, folders, output);
    const workers = [];
    for (const spec of new Set(options.workers)) workers.push(await openWorker(spec, root));
    if (budget < limits.usd && workers.some(({ client }) => client !== "exec"))
      throw new InputError(`--budget is less than one attempt may spend (${dollars(limits.usd)}). Lower --max-spend.`);
    const hasBubblewrap = !(await bubblewrapProblem());
    site.confine = hasBubblewrap ? bubblewrap : workers.find(({ confine }) => confine)?.confine;

    const { attempts, skipped, existing } = await chooseAttempts(exercises, workers, site, options);
    const plan: RecordPlan = {
      workers: workers.map((each) => ({
        name: mask(each.spec),
        client: each.client,
        attempts: attempts.filter(({ worker }) => worker === each).length,
      })),
      tasks: [...new Set(attempts.map(({ exercise }) => exercise.name))],
      skipped,
      attempts: attempts.length,
      existing,
      limits,
      mostSpend: Math.min(budget, attempts.filter(({ worker }) => worker.client !== "exec").length * limits.usd),
      checkSandbox: hasBubblewrap ? "bubblewrap" : site.confine ? "codex" : null,
    };
    if (options.dryRun || (await options.confirm?.(plan)) === false)
      return { plan, attempts: [], spent: 0, missing: attempts.length, stopped: [] };
    return { plan, ...(await execute(attempts, { ...options, site, mask, limits })) };
  });
}
