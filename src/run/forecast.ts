import { InputError } from "../core/errors.ts";
import type { ModelJudge } from "../judges/judge.ts";
import { isAsked, type Plan } from "./plan.ts";

const CHARACTERS_PER_TOKEN = 3.2;
/** A short reason and some thinking. */
const TYPICAL_OUTPUT_TOKENS = 600;

export interface JudgeForecast {
  name: string;
  model: string | null;
  endpoint: string | null;
  /** Calls still to be made. */
  calls: number;
  /** Verdicts that need no call: stored, free, or shared with an identical request. */
  ready: number;
  shortened: number;
  inputTokens: number;
  /** In US dollars. Null when the price is unknown. */
  cost: number | null;
}

export interface CallForecast {
  cases: number;
  groups: number;
  calls: number;
  /** Null when any judge with calls to make has an unknown price. */
  cost: number | null;
  judges: JudgeForecast[];
}

export const hasPrice = (judge: ModelJudge): boolean => judge.cost({ input: 1, output: 1 }, Date.now()) !== undefined;

export function requirePrices(judges: readonly ModelJudge[]): void {
  const unpriced = judges.find((judge) => !hasPrice(judge));
  if (!unpriced) return;
  throw new InputError(
    `--budget cannot be kept, because the price of ${unpriced.info.name} is unknown. ` +
      "Limit the run with --max-calls, or give the judge a price in crossjudge.yaml.",
  );
}

/** What a run would ask and about what it would cost. */
export function forecast({ cases, positions, columns, pending, repeats }: Plan): CallForecast {
  const now = Date.now();
  const judges = columns.map((column): JudgeForecast => {
    const row = { name: column.judge.info.name, model: null, endpoint: null, calls: 0, shortened: 0, inputTokens: 0 };
    if (!("book" in column)) return { ...row, ready: cases.length, cost: 0 };
    const { judge, slots } = column;
    let cost = 0;
    for (const calls of pending.filter((each) => each.judge === judge)) {
      const input = Math.ceil(calls.characters / CHARACTERS_PER_TOKEN);
      const output = Math.min(TYPICAL_OUTPUT_TOKENS, judge.maxOutputTokens);
      row.calls += calls.repeats.length;
      row.inputTokens += input * calls.repeats.length;
      cost += (judge.cost({ input, output }, now) ?? Number.NaN) * calls.repeats.length;
    }
    return {
      ...row,
      model: judge.model,
      endpoint: judge.endpoint,
      ready: cases.filter((info) => isAsked(judge, info)).length * repeats - row.calls,
      shortened: positions.filter((position) => slots[position]?.shortened).length,
      cost: Number.isNaN(cost) ? null : cost,
    };
  });
  return {
    cases: cases.length,
    groups: new Set(cases.map((info) => info.linkedGroup)).size,
    calls: judges.reduce((sum, judge) => sum + judge.calls, 0),
    cost: judges.some((judge) => judge.cost === null)
      ? null
      : judges.reduce((sum, judge) => sum + (judge.cost ?? 0), 0),
    judges,
  };
}
