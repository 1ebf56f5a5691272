// The usual route: this process feeds each endpoint as fast as it takes the calls.
import pLimit from "p-limit";
import { groupBy } from "../core/lists.ts";
import type { Ask, ModelJudge } from "../judges/judge.ts";
import { CALL_DEFAULTS } from "./caller.ts";
import type { PendingCalls } from "./pending.ts";
import type { OpenRoute } from "./route.ts";

/** The lowest that any judge at the endpoint states. */
export function endpointConcurrency(users: readonly { judge: ModelJudge }[]): number {
  const stated = [...new Set(users.flatMap(({ judge }) => judge.concurrency ?? []))];
  return stated.length > 0 ? Math.min(...stated) : CALL_DEFAULTS.concurrency;
}

export const openDirect: OpenRoute = async (judges, run) => {
  const asks = new Map<ModelJudge, Ask>();
  for (const judge of judges) asks.set(judge, await judge.connect());

  function serveEndpoint(work: PendingCalls[]): Promise<void> {
    const limit = pLimit(run.options.concurrency ?? endpointConcurrency(work));
    return run.feed(
      work,
      // Only calls that have waited for the cache queue up. A queue that never empties keeps its old entries from the collector.
      () => limit.concurrency,
      (call) => limit(() => run.make(call, asks.get(call.judge) as Ask)),
    );
  }

  return {
    async answer(due) {
      await Promise.all([...groupBy(due, ({ judge }) => judge.endpoint).values()].map(serveEndpoint));
    },
  };
};
