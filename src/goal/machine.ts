// What a goal loop does next. It has no clock and no I/O, so the library and the Stop hook follow the same rules.
import * as z from "zod";
import type { Usage } from "../core/reply.ts";
import type { Verdict } from "../core/results.ts";

const tally = z.int().nonnegative();

export const goalStateSchema = z.object({
  /** Only a judge's `met` gives `achieved`. `completed` and `cleared` are a person's decisions. */
  status: z.enum(["active", "paused", "stalled", "achieved", "impossible", "failed", "completed", "cleared"]),
  /** Why it paused or failed, as a short code such as `turn_limit` or `quota`. */
  cause: z.string().optional(),
  /** The judge's last reason, or the last failure's message. */
  reason: z.string(),
  turns: tally,
  evaluations: tally,
  tokens: z.object({ input: z.number(), output: z.number() }),
  /** Turns with no tool call, and failures, each in a row. */
  idleTurns: tally,
  failures: tally,
  /** Set while background work runs: when the current interval began, and how many came before it. */
  waiting: z.object({ since: z.number(), intervals: tally }).optional(),
  /** Since the user's last prompt. */
  checkIns: tally,
});

export type GoalState = z.output<typeof goalStateSchema>;
export type GoalStatus = GoalState["status"];

export interface Limits {
  maxTurns: number;
  maxIdleTurns: number;
  /** The first check-in interval and the first wait before a retry, in milliseconds. */
  checkInMs: number;
  retryMs: number;
}

export const LIMITS: Limits = { maxTurns: 20, maxIdleTurns: 3, checkInMs: 30 * 60_000, retryMs: 1000 };
const MOST_CHECK_INS = 3;
const MOST_RETRIES = 3;
const INCURABLE = new Set(["bad_key", "quota", "too_long", "not_found"]);

export const CHECK_IN =
  "Background work is still running, so the goal has not been judged. Look at its output. " +
  "Keep waiting if it is making progress; stop it if it is stuck or no longer needed.";

export type Happening =
  | { type: "turn"; at: number; usedTools: boolean; background: boolean; usage?: Usage }
  /** `reminder` goes to the worker even if the goal is met. */
  | { type: "verdict"; verdict: Verdict & { usage?: Usage }; reminder?: string }
  | { type: "failure"; cause: string; reason: string }
  | { type: "clock"; at: number };

export type Next =
  | { do: "judge" }
  | { do: "work"; directive: string }
  /** For the background work, or until a check-in falls due. */
  | { do: "wait"; until?: number }
  | { do: "retry"; afterMs: number }
  | { do: "stop" };

export interface Step {
  state: GoalState;
  next: Next;
}

export const newState = (): GoalState => ({
  status: "active",
  reason: "",
  turns: 0,
  evaluations: 0,
  tokens: { input: 0, output: 0 },
  idleTurns: 0,
  failures: 0,
  checkIns: 0,
});

/** Whether it can still run. */
export const isOpen = ({ status }: Pick<GoalState, "status">): boolean =>
  status === "active" || status === "paused" || status === "stalled";

export const isIncurable = (cause: string): boolean => INCURABLE.has(cause);

/** The state once the user has spoken again. The totals stand. */
export const prompted = (state: GoalState): GoalState => ({
  ...state,
  status: "active",
  cause: undefined,
  idleTurns: 0,
  failures: 0,
  checkIns: 0,
});

export const stopped = (state: GoalState, status: GoalStatus, cause?: string): GoalState => ({
  ...state,
  status,
  cause,
  waiting: undefined,
});

const stop = (...how: Parameters<typeof stopped>): Step => ({ state: stopped(...how), next: { do: "stop" } });

function spend(state: GoalState, usage: Usage = { input: 0, output: 0 }): GoalState {
  const { input, output } = state.tokens;
  return { ...state, tokens: { input: input + usage.input, output: output + usage.output } };
}

function afterFailure(before: GoalState, cause: string, reason: string, limits: Limits): Step {
  const state = { ...before, reason, failures: before.failures + 1 };
  if (isIncurable(cause)) return stop(state, "failed", cause);
  if (state.failures > MOST_RETRIES) return stop(state, "paused", cause);
  return { state, next: { do: "retry", afterMs: limits.retryMs * 2 ** before.failures } };
}

function whileWaiting(state: GoalState, at: number, limits: Limits): Step {
  const waiting = state.waiting ?? { since: at, intervals: 0 };
  if (state.checkIns >= MOST_CHECK_INS) return { state: { ...state, waiting }, next: { do: "wait" } };
  const until = waiting.since + limits.checkInMs * Math.min(4, 2 ** waiting.intervals);
  if (at < until) return { state: { ...state, waiting }, next: { do: "wait", until } };
  return {
    state: { ...state, checkIns: state.checkIns + 1, waiting: { since: at, intervals: waiting.intervals + 1 } },
    next: { do: "work", directive: CHECK_IN },
  };
}

function afterVerdict(before: GoalState, verdict: Verdict, reminder: string | undefined, limits: Limits): Step {
  const { outcome, reason } = verdict;
  if (outcome === "invalid" || outcome === "missing")
    return afterFailure(before, verdict.cause ?? outcome, reason, limits);
  const state = { ...before, reason, evaluations: before.evaluations + 1, failures: 0 };
  const isUsedUp = state.turns >= limits.maxTurns;
  if (outcome === "impossible") return stop(state, "impossible");
  if (outcome === "met")
    return reminder && !isUsedUp ? { state, next: { do: "work", directive: reminder } } : stop(state, "achieved");
  if (isUsedUp) return stop(state, "paused", "turn_limit");
  if (state.idleTurns >= limits.maxIdleTurns) return stop(state, "stalled");
  const directive = [reason.trim() || "The goal is not met yet.", reminder].filter(Boolean).join("\n\n");
  return { state, next: { do: "work", directive } };
}

export function advance(before: GoalState, happening: Happening, limits: Limits): Step {
  if (before.status !== "active") return { state: before, next: { do: "stop" } };
  switch (happening.type) {
    case "turn": {
      const idleTurns = happening.usedTools || happening.background ? 0 : before.idleTurns + 1;
      const state = { ...spend(before, happening.usage), turns: before.turns + 1, idleTurns, failures: 0 };
      if (!happening.background) return { state: { ...state, waiting: undefined }, next: { do: "judge" } };
      if (state.turns >= limits.maxTurns) return stop(state, "paused", "turn_limit");
      return whileWaiting(state, happening.at, limits);
    }
    case "verdict":
      return afterVerdict(spend(before, happening.verdict.usage), happening.verdict, happening.reminder, limits);
    case "failure":
      return afterFailure(before, happening.cause, happening.reason, limits);
    case "clock":
      return whileWaiting(before, happening.at, limits);
  }
}
