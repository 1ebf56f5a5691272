// The second pass: hand the calls that are due to a route, round by round.
import { ascending } from "../core/lists.ts";
import { withBatches } from "./batch/route.ts";
import type { Stop } from "./brake.ts";
import { openDirect } from "./direct.ts";
import type { CallOptions, Progress } from "./options.ts";
import type { PendingCalls } from "./pending.ts";
import type { Plan } from "./plan.ts";
import type { OpenRoute } from "./route.ts";
import { RunState, type RunWorkspace } from "./state.ts";

export type { CallOptions, Progress };

export interface Execution extends Progress {
  /** Requests sent, retries included. */
  calls: number;
  /** Why the run ended early, if it did. */
  stopped: Stop | null;
}

/** Makes these calls. It resolves at once if the run has stopped. */
export type Send = (calls: readonly PendingCalls[]) => Promise<void>;

export const sendAll = (plan: Plan) => (send: Send) => send(plan.pending);

const NONE: readonly number[] = [];

function takeDue(calls: PendingCalls): PendingCalls[] {
  const left = calls.unsent ?? calls.repeats;
  const due = left.filter(calls.isDue);
  calls.unsent = due.length === left.length ? NONE : left.filter((repeat) => !due.includes(repeat));
  return due.length === 0 ? [] : [due.length === calls.repeats.length ? calls : { ...calls, repeats: due }];
}

async function chooseRoute({ queue }: CallOptions): Promise<OpenRoute> {
  if (queue === undefined) return openDirect;
  const { openQueue } = await import("./queue/route.ts");
  return (judges, run) => openQueue(queue, judges, run);
}

/** `drive` sends the pending calls, all at once or in stages, and may leave some out. Limits and progress span the stages. */
export async function execute<T>(
  { pending, saveShortcuts }: Plan,
  workspace: RunWorkspace,
  options: CallOptions,
  drive: (send: Send, stopped: () => Stop | undefined) => Promise<T>,
): Promise<{ execution: Execution; value: T }> {
  const total = pending.reduce((sum, calls) => sum + calls.repeats.length, 0);
  const run = new RunState(total, workspace, options);
  const { brake, allowance, progress, errors } = run;
  const { signal } = options;
  const judges = [...new Set(pending.map((calls) => calls.judge))];
  const route = judges.length > 0 ? await withBatches(await chooseRoute(options))(judges, run) : undefined;

  const send: Send = async (calls) => {
    // Each round's answers decide which members of a panel the next one asks.
    while (!brake.stop) {
      // Sorting by key shuffles the calls for one case, so that no judge or stated author always comes first.
      const due = calls.flatMap(takeDue).sort((a, b) => a.position - b.position || ascending(a.key, b.key));
      if (due.length === 0) break;
      await route?.answer(due);
    }
    if (errors.length > 0) throw errors[0];
    for (const each of brake.stop ? [] : calls) {
      progress.total -= each.unsent?.length ?? 0;
      each.unsent = NONE;
    }
  };

  const interrupt = () => brake.halt({ cause: "interrupted", message: "Interrupted." });
  signal?.addEventListener("abort", interrupt);
  try {
    signal?.throwIfAborted();
    for (const { setup } of judges) workspace.store.open(setup);
    saveShortcuts();
    if (total > 0) options.onProgress?.({ ...progress });
    const value = await drive(send, () => brake.stop);
    const stopped = progress.answered < progress.total ? (brake.stop ?? null) : null;
    return { execution: { ...progress, calls: allowance.calls, stopped }, value };
  } finally {
    signal?.removeEventListener("abort", interrupt);
    workspace.store.close();
    await route?.close?.();
  }
}
