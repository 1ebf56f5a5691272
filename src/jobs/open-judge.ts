import { InputError } from "../core/errors.ts";
import { hashInput, type JudgeInput } from "../core/events.ts";
import type { Usage } from "../core/reply.ts";
import { missing, type Verdict } from "../core/results.ts";
import { stopBreaks } from "../judges/cache/breaks.ts";
import type { Ask, ModelJudge, Question, SingleJudge } from "../judges/judge.ts";
import { callersOf, consult, singlesOf } from "../judges/panel.ts";
import type { JudgeSpec } from "../judges/resolve.ts";
import { Allowance } from "../run/allowance.ts";
import { AnswerBook } from "../run/answer-book.ts";
import { Brake } from "../run/brake.ts";
import { CALL_DEFAULTS, makeCall } from "../run/caller.ts";
import { TOO_LONG } from "../run/columns.ts";
import { RetryPolicy } from "../run/retry.ts";
import { maskInput } from "../transcripts/mask.ts";
import { type JudgeOptions, loadJudges } from "./judges.ts";
import { checkNumbers } from "./options.ts";

export interface OpenJudgeOptions extends Omit<JudgeOptions, "judges"> {
  /** Where the paths in the spec count from. Default: the working folder. */
  cwd?: string;
  /** The deadline of each call in seconds. Default 300. */
  timeout?: number;
  /** Further tries after a server or network fault. Default 4. */
  retries?: number;
  /** When another process last judged the same run, in milliseconds since 1970. It decides whether caching pays. */
  lastJudgedAt?: number;
}

export interface OpenJudge {
  name: string;
  /** A call that fails comes back as `missing`, with its cause. It rejects only when `signal` aborts. */
  judge(input: JudgeInput, signal?: AbortSignal): Promise<Verdict & { usage?: Usage }>;
}

const NO_LOG = { read() {}, append() {} };

/** Any judge, ready for one transcript at a time. It masks secrets, and neither reads nor writes the answer store. */
export async function openJudge(spec: JudgeSpec, options: OpenJudgeOptions = {}): Promise<OpenJudge> {
  checkNumbers(options);
  const { timeout = CALL_DEFAULTS.timeout, retries = CALL_DEFAULTS.retries } = options;
  const { judges, mask } = await loadJudges({ ...options, judges: [spec] });
  const [judge] = judges;
  if (!judge || singlesOf(judge).some(({ mode }) => mode === "recorded"))
    throw new InputError("Recorded verdicts cannot judge new work. Choose a judge that reads the transcript.");
  const asks = new Map<ModelJudge, Ask>();
  for (const caller of callersOf(judge)) asks.set(caller, await caller.connect());

  /** Many runs stop only once, so a stop is cached only if it follows another within the life of a cache entry. */
  const latest = new Map<ModelJudge, { opening: string; at: number }>();
  function questionFor(caller: ModelJudge, input: JudgeInput, caseHash: string): Question | undefined {
    const { caching } = caller;
    if (!caching) return caller.question(input, caseHash);
    const before = latest.get(caller);
    const opening = hashInput({ ...input, transcript: input.transcript.slice(0, 1) });
    const at = before ? (before.opening === opening ? before.at : 0) : (options.lastJudgedAt ?? 0);
    latest.set(caller, { opening, at: Date.now() });
    const question = caller.question(input, caseHash, Date.now() - at < caching.seconds * 1000);
    return question && { ...question, breaks: stopBreaks(question) };
  }

  async function call(caller: ModelJudge, input: JudgeInput, brake: Brake): Promise<Verdict & { usage?: Usage }> {
    const caseHash = hashInput(input);
    const [question, ask] = [questionFor(caller, input, caseHash), asks.get(caller)];
    if (!question || !ask) return TOO_LONG;
    const [{ key }, book] = [question, new AnswerBook(NO_LOG, caller.setup, mask)];
    const context = { ask, policy: new RetryPolicy(retries), allowance: new Allowance(), brake, mask, timeout };
    await makeCall({ judge: caller, book, key, caseHash }, 1, question, { ...context, onWait() {} });
    if (brake.stop) return missing(brake.stop.cause, brake.stop.message);
    return { ...(book.verdict(caller, key, 1) ?? missing("not_asked", "No answer came.")), usage: book.usage(key, 1) };
  }

  return {
    name: judge.info.name,
    async judge(given, signal) {
      const input = maskInput(given, mask);
      const answers = new Map<SingleJudge, Verdict & { usage?: Usage }>();
      const brake = new Brake();
      const interrupt = () => brake.halt({ cause: "interrupted", message: "Interrupted." }, 0);
      signal?.addEventListener("abort", interrupt);
      try {
        for (;;) {
          signal?.throwIfAborted();
          const state = consult(judge, (single) => answers.get(single));
          if (!("ask" in state)) return { ...state, usage: totalUsage([...answers.values()]) };
          const { ask: next } = state;
          if (next.mode === "model") answers.set(next, await call(next, input, brake));
          else if (next.mode === "offline") answers.set(next, { ...next.judge(input), cost: 0 });
        }
      } finally {
        signal?.removeEventListener("abort", interrupt);
      }
    },
  };
}

function totalUsage(answers: readonly { usage?: Usage }[]): Usage | undefined {
  const usages = answers.flatMap(({ usage }) => usage ?? []);
  const sum = (field: Exclude<keyof Usage, "batch">) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
  if (usages.length === 0) return undefined;
  return { input: sum("input"), output: sum("output"), cacheRead: sum("cacheRead"), cacheWrite: sum("cacheWrite") };
}
