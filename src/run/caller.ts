// One call from start to finish: allowance, deadline, retries and the store.
import type { Reply } from "../core/reply.ts";
import { excerpt } from "../core/text.ts";
import type { Prompt } from "../judges/api.ts";
import { CallFailure } from "../judges/failure.ts";
import type { Ask, ModelJudge, Question } from "../judges/judge.ts";
import type { Masker } from "../transcripts/mask.ts";
import type { Allowance } from "./allowance.ts";
import type { Brake } from "./brake.ts";
import type { PendingCalls } from "./pending.ts";
import { type RetryPolicy, stopMessage } from "./retry.ts";

export const CALL_DEFAULTS = { concurrency: 8, timeout: 300, retries: 4 };

/** Covers the chat template and the schema, which count as input. */
const REQUEST_OVERHEAD_TOKENS = 500;
/** After these the provider may have done the work and charged for it. */
const MAYBE_BILLED = new Set(["timeout", "connection", "bad_response"]);

export interface Wait {
  judge: string;
  seconds: number;
  reason: string;
}

/** A reply that was fetched elsewhere says how long the judge took. */
export type TimedReply = Reply & { seconds?: number };

export interface CallContext {
  ask(...question: Parameters<Ask>): Promise<TimedReply>;
  policy: RetryPolicy;
  allowance: Allowance;
  brake: Brake;
  mask: Masker;
  timeout: number;
  onWait(wait: Wait): void;
}

/** No tokenizer makes more than one token of a byte, and a cache write is the dearest kind of input. */
export function worstCost(judge: ModelJudge, { system, user }: Prompt, batch = false): number {
  const input = Buffer.byteLength(system) + Buffer.byteLength(user) + REQUEST_OVERHEAD_TOKENS;
  return judge.cost({ input, cacheWrite: input, output: judge.maxOutputTokens, batch }, Date.now()) ?? 0;
}

/** A context that is full with no other call in it is too small for the case. */
const overflow = (text: string): Reply => ({
  text,
  ending: "too_long",
  stopReason: "context full",
  usage: { input: 0, output: 0 },
});

/** A provider's words, fit to store and print. */
export const quoted = (message: string, mask: Masker): string => excerpt(mask(message), 400);

export const secondsSince = (started: number): number => Math.round(performance.now() - started) / 1000;

type Asked = Pick<PendingCalls, "judge" | "book" | "key" | "caseHash">;

export const replyCost = (judge: ModelJudge, { cost, usage }: Reply): number | undefined =>
  cost ?? (usage && judge.cost(usage, Date.now()));

function keepAnswer({ judge, book, key, caseHash }: Asked, repeat: number, reply: Reply, seconds: number): void {
  book.add({ key, repeat, judge: judge.info.name, caseHash, context: judge.context, at: Date.now(), seconds, reply });
}

/** Returns the answer's cost once it is stored (null if unknown), or undefined if none came. */
export async function makeCall(
  calls: Asked,
  repeat: number,
  prompt: Question,
  context: CallContext,
): Promise<number | null | undefined> {
  const { judge, book, key } = calls;
  const { ask, policy, allowance, brake } = context;
  const worst = allowance.hasBudget ? worstCost(judge, prompt) : 0;
  const decide = policy.begin(() => book.size > 0);

  for (;;) {
    const next = policy.nextTurn(brake);
    const turn = next instanceof Promise ? await next : next;
    let refusal = allowance.check(worst);
    for (; refusal === "wait"; refusal = allowance.check(worst)) await allowance.changed();
    if (refusal) brake.drain(refusal);
    if (brake.stop) return undefined;
    allowance.calls++;
    allowance.hold(worst);

    const started = performance.now();
    let outcome: TimedReply | CallFailure;
    policy.started(turn);
    try {
      outcome = await brake.withDeadline(context.timeout, (signal) => ask(prompt, signal));
    } catch (error) {
      if (!(error instanceof CallFailure)) {
        policy.ended(turn);
        allowance.settle(worst);
        // A run that stops gives up on its calls. Anything else is a fault of ours, which must not pass for a missing answer.
        if (brake.stop) return undefined;
        throw error;
      }
      outcome = error;
    }
    const wasAlone = policy.ended(turn);
    if (wasAlone && outcome instanceof CallFailure && outcome.cause === "crowded") outcome = overflow(outcome.message);

    if (!(outcome instanceof CallFailure)) {
      const cost = replyCost(judge, outcome);
      allowance.settle(worst, cost);
      policy.answered();
      const { seconds = secondsSince(started), ...reply } = outcome;
      keepAnswer(calls, repeat, reply, seconds);
      return cost ?? null;
    }

    allowance.settle(worst, MAYBE_BILLED.has(outcome.cause) ? worst : 0);
    const reason = quoted(outcome.message, context.mask);
    book.fail(key, repeat, outcome.cause, reason);
    const decision = decide(outcome, turn, performance.now());
    if ("stop" in decision)
      brake.halt({ cause: outcome.cause, message: stopMessage(judge, decision.stop, outcome.advice, reason) });
    if (!("retryIn" in decision) || brake.stop) return undefined;
    context.onWait({ judge: judge.info.name, seconds: decision.retryIn / 1000, reason });
    await brake.wait(decision.retryIn);
  }
}
