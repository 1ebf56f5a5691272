// What `run` and `gate` share: a checked plan before the calls, and what to tell the user after them.
import { InputError } from "../core/errors.ts";
import type { GroupedCase } from "../core/results.ts";
import { count } from "../core/text.ts";
import { type Selection, selector } from "../datasets/select.ts";
import { nameSwapJudges } from "../judges/name-swap.ts";
import { requireBatches } from "../run/batch/route.ts";
import { modelColumns } from "../run/columns.ts";
import type { CallOptions, Execution } from "../run/execute.ts";
import { requirePrices } from "../run/forecast.ts";
import { makePlan, type Plan } from "../run/plan.ts";
import { queueAddress } from "../run/queue/address.ts";
import { checkNumbers } from "./options.ts";
import { type Workspace, type WorkspaceOptions, withWorkspace } from "./workspace.ts";

export interface PlanOptions extends WorkspaceOptions, Selection, CallOptions {
  /** How many times each model judge is asked about each case. Default 1, and 3 for the gate. */
  repeats?: number;
}

/** `choose` may change the positions that the options select. */
export async function withPlan<T>(
  options: PlanOptions & { nameSwap?: boolean },
  use: (plan: Plan, workspace: Workspace) => Promise<T>,
  choose = (_cases: readonly GroupedCase[], selected: number[]) => selected,
): Promise<T> {
  checkNumbers(options);
  if (options.queue !== undefined) queueAddress(options.queue);
  if (options.batch && options.queue !== undefined)
    throw new InputError("Choose --batch or --queue. A batch needs no workers.");
  const select = selector(options);
  return withWorkspace(options, async (workspace) => {
    const plan = await makePlan({
      ...workspace,
      judges: [...workspace.judges, ...(options.nameSwap ? nameSwapJudges(workspace.judges) : [])],
      repeats: options.repeats ?? 1,
      signal: options.signal,
      select(cases) {
        workspace.families.applyToCases(cases);
        return choose(cases, select(cases));
      },
    });
    const callers = [...new Set(plan.pending.map(({ judge }) => judge))];
    if (options.batch) requireBatches(callers);
    if (options.budget !== undefined) requirePrices(callers);
    return use(plan, workspace);
  });
}

/** Call it once the calls are over. Returns the warnings. */
export function windUp({ masked, columns }: Plan, { store }: Workspace, { stopped }: Execution): string[] {
  const warnings = [];
  if (masked > 0) warnings.push(`Masked what looks like a secret in ${count(masked, "case")}.`);
  if (store.unreadable > 0) warnings.push(`Skipped ${count(store.unreadable, "damaged line")} in the answer store.`);
  for (const column of modelColumns(columns)) {
    if (column.judge.transient && !stopped) column.book.retire();
    if (column.book.undercounted === 0) continue;
    const answers = count(column.book.undercounted, "answer");
    const problem = "the server counted far fewer prompt tokens than were sent. Check that it does not cut prompts.";
    warnings.push(`${column.judge.info.name}: for ${answers} ${problem}`);
  }
  store.close();
  return warnings;
}
