import { isStreamed } from "../datasets/dataset.ts";
import { collectResults } from "../run/collect.ts";
import { type Execution, execute, type Send, sendAll } from "../run/execute.ts";
import { type CallForecast, forecast } from "../run/forecast.ts";
import type { Plan } from "../run/plan.ts";
import { type FamilyOutlook, familyOutlook } from "../score/families.ts";
import { type Origin, plannedOrigin, startPages } from "./pages.ts";
import { type PlanOptions, windUp, withPlan } from "./planned.ts";
import { publisher, type ReportOptions, type Scored } from "./publish.ts";

export interface RunOptions extends PlanOptions, ReportOptions {
  /** Also judges each failed case under different stated authors. */
  nameSwap?: boolean;
}

export interface RunResult extends Scored {
  /** What this run sent and spent. The scorecard's cost also covers answers that were already stored. */
  execution: Execution;
  warnings: string[];
}

export interface Forecast extends CallForecast {
  blindSpots: FamilyOutlook;
}

/** By then the first calls are out, and a model takes longer to answer them. */
const IDLE_AFTER_MS = 100;

const sendAndStartPages = (plan: Plan, origin: Origin) => (send: Send) => {
  const idle = setTimeout(startPages, IDLE_AFTER_MS, origin, plan.cases);
  return send(plan.pending).finally(() => clearTimeout(idle));
};

/**
 * Judges the cases, scores the verdicts and writes the reports. Stored answers are reused, so the same call resumes a run.
 * Bad input rejects with an InputError before any paid call. A run that stops early resolves, with `execution.stopped` set.
 */
export function run(options: RunOptions = {}): Promise<RunResult> {
  return withPlan(options, async (plan, workspace) => {
    const origin = plannedOrigin(plan, workspace);
    const publish = await publisher(options, workspace.inputs, origin);
    const mayOverlap = options.out !== false && plan.pending.length > 0 && (await isStreamed(workspace.dataset));
    const drive = mayOverlap ? sendAndStartPages(plan, origin) : sendAll(plan);
    const { execution } = await execute(plan, workspace, options, drive);
    const warnings = windUp(plan, workspace, execution);
    // Not awaited: the plan is most of a run's memory, and is let go when this function returns.
    return publish(collectResults(plan, execution.stopped)).then((scored) => ({ ...scored, execution, warnings }));
  });
}

/** Checks everything that `run` would read, and estimates its calls and cost. Sends and writes nothing. */
export function dryRun(options: RunOptions = {}): Promise<Forecast> {
  return withPlan(options, async (plan, { judges }) => {
    const infos = judges.map(({ info }) => info);
    return { ...forecast(plan, options.batch), blindSpots: familyOutlook(plan.cases, infos) };
  });
}
