import { missing } from "../core/results.ts";
import { count } from "../core/text.ts";
import { type Selection, selector } from "../datasets/select.ts";
import { type CallOptions, type Execution, execute } from "../run/execute.ts";
import { type Forecast, forecast, requirePrices } from "../run/forecast.ts";
import { collectResults, makePlan, type Plan } from "../run/plan.ts";
import { checkNumbers } from "./options.ts";
import { publisher, type ReportOptions, type Scored } from "./publish.ts";
import { type Workspace, type WorkspaceOptions, withWorkspace } from "./workspace.ts";

export interface RunOptions extends WorkspaceOptions, Selection, CallOptions, ReportOptions {
  /** How many times each model judge is asked about each case. Default 1. */
  repeats?: number;
}

export interface RunResult extends Scored {
  /** What this run sent and spent. The scorecard's cost also covers answers that were already stored. */
  execution: Execution;
  warnings: string[];
}

async function withPlan<T>(options: RunOptions, use: (plan: Plan, workspace: Workspace) => Promise<T>): Promise<T> {
  checkNumbers(options);
  const select = selector(options);
  return withWorkspace(options, async (workspace) => {
    const plan = await makePlan({ ...workspace, select, repeats: options.repeats ?? 1, signal: options.signal });
    if (options.budget !== undefined) requirePrices([...new Set(plan.pending.map(({ judge }) => judge))]);
    return use(plan, workspace);
  });
}

function warningsOf({ masked, columns }: Plan, { store }: Workspace): string[] {
  const warnings = [];
  if (masked > 0) warnings.push(`Masked what looks like a secret in ${count(masked, "case")}.`);
  if (store.unreadable > 0) warnings.push(`Skipped ${count(store.unreadable, "damaged line")} in the answer store.`);
  for (const column of columns) {
    if (!("book" in column) || column.book.undercounted === 0) continue;
    const answers = count(column.book.undercounted, "answer");
    warnings.push(
      `${column.judge.info.name}: for ${answers} the server counted far fewer prompt tokens than were sent. Check that it does not cut prompts.`,
    );
  }
  return warnings;
}

/**
 * Judges the cases, scores the verdicts and writes the reports. Stored answers are reused, so the same call resumes a run.
 * Bad input rejects with an InputError before any paid call. A run that stops early resolves, with `execution.stopped` set.
 */
export function run(options: RunOptions = {}): Promise<RunResult> {
  return withPlan(options, async (plan, workspace) => {
    const publish = await publisher(options, workspace.inputs);
    const execution = await execute(plan.pending, workspace, options);
    for (const column of plan.columns) if ("book" in column) column.shortcuts.save();
    const unasked = missing(execution.stopped?.cause ?? "not_asked", "The run stopped before this was answered.");
    return { ...(await publish(collectResults(plan, unasked))), execution, warnings: warningsOf(plan, workspace) };
  });
}

/** Checks everything that `run` would read, and estimates its calls and cost. Sends and writes nothing. */
export function dryRun(options: RunOptions = {}): Promise<Forecast> {
  return withPlan(options, async (plan) => forecast(plan));
}
