// What every route shares for the length of a run: the cases, the limits, the brake and the progress.
import { messageOf } from "../core/errors.ts";
import type { JudgeInput } from "../core/events.ts";
import { rereadCases } from "../datasets/cases.ts";
import type { Dataset } from "../datasets/dataset.ts";
import type { ModelJudge, Question } from "../judges/judge.ts";
import type { AnswerStore } from "../store/answers.ts";
import { type Masker, unmasked } from "../transcripts/mask.ts";
import { Allowance } from "./allowance.ts";
import { Brake } from "./brake.ts";
import { CacheOrder } from "./cache-order.ts";
import { CALL_DEFAULTS, type CallContext, makeCall } from "./caller.ts";
import { hasPrice } from "./forecast.ts";
import type { CallOptions, Progress } from "./options.ts";
import type { PendingCalls } from "./pending.ts";
import { judgeView } from "./plan.ts";
import { RetryPolicy } from "./retry.ts";

export interface RunWorkspace {
  dataset: Dataset;
  store: AnswerStore;
  mask: Masker;
}

/** One answer to be had. */
export interface Call extends Pick<PendingCalls, "judge" | "book" | "key" | "caseHash"> {
  repeat: number;
  question: Question;
  /** The masked case that the question was made from. */
  input: JudgeInput;
}

/** Making requests in a row, and then sending them, takes less CPU time than taking turns. */
const READ_AHEAD = 16;

async function* inBatches<T>(items: AsyncIterable<T>, size: () => number): AsyncGenerator<T[]> {
  const batch: T[] = [];
  for await (const item of items) if (batch.push(item) >= size()) yield batch.splice(0);
  yield batch;
}

export class RunState {
  readonly brake = new Brake();
  readonly allowance: Allowance;
  readonly progress: Progress;
  readonly errors: unknown[] = [];
  readonly workspace: RunWorkspace;
  readonly options: CallOptions;
  readonly #policies = new Map<string, RetryPolicy>();

  constructor(total: number, workspace: RunWorkspace, options: CallOptions) {
    this.allowance = new Allowance(options.budget, options.maxCalls);
    this.progress = { total, answered: 0, failed: 0, spent: 0, unpriced: 0 };
    this.workspace = workspace;
    this.options = options;
  }

  /** Stops the run, which throws this once the calls in flight are stored. */
  fail(error: unknown): void {
    this.errors.push(error);
    this.brake.halt({ cause: "error", message: messageOf(error) });
  }

  /** Counts a call that has ended: with an answer and its cost (null if unknown), or with none (undefined). */
  tally(cost: number | null | undefined): void {
    if (cost === undefined && this.brake.stop) return;
    this.progress[cost === undefined ? "failed" : "answered"]++;
    if (cost === null) this.progress.unpriced++;
    this.progress.spent += cost ?? 0;
    this.options.onProgress?.({ ...this.progress });
  }

  /** What is learnt about an endpoint, such as its pace, lasts from round to round. */
  #policyOf({ endpoint, info }: ModelJudge): RetryPolicy {
    const retries = info.type === "program" ? 0 : (this.options.retries ?? CALL_DEFAULTS.retries);
    const policy = this.#policies.get(endpoint) ?? new RetryPolicy(retries);
    this.#policies.set(endpoint, policy);
    return policy;
  }

  /** Makes one call within the run's limits, with retries. Returns what `tally` takes. */
  async make(
    call: Call,
    ask: CallContext["ask"],
    timeout = this.options.timeout ?? CALL_DEFAULTS.timeout,
  ): Promise<number | null | undefined> {
    const { allowance, brake } = this;
    const { onWait = () => {} } = this.options;
    const [policy, { mask }] = [this.#policyOf(call.judge), this.workspace];
    let wasSent = false;
    const send: typeof ask = (question, signal) => {
      wasSent = true;
      return ask(question, signal);
    };
    const cost = await makeCall(call, call.repeat, call.question, {
      ask: send,
      policy,
      allowance,
      brake,
      mask,
      timeout,
      onWait,
    });
    if (cost === undefined && wasSent && !hasPrice(call.judge)) this.progress.mayCostMore = true;
    return cost;
  }

  /** Reads the cases again, one at a time and in the dataset's order, until the run stops. */
  async *reread(work: readonly PendingCalls[]): AsyncGenerator<Call> {
    const { dataset, mask } = this.workspace;
    for await (const { input: whole, places, confirm } of rereadCases(dataset, work)) {
      // The key proves that a request is the one that was planned and masked. A queue is sent more than the request.
      if (this.options.queue !== undefined) confirm();
      const [{ masked, caseHash }] = places as [PendingCalls];
      const { input, hash } = judgeView(whole, caseHash, masked ? mask : unmasked);
      for (const { judge, book, key, run, repeats } of places) {
        const question = judge.question(input, hash, run !== undefined);
        if (question?.key !== key) {
          confirm();
          throw new Error("A request differs from the one that was planned");
        }
        for (const repeat of repeats) {
          if (this.brake.stop) return;
          yield { judge, book, key, caseHash, repeat, question, input };
        }
      }
    }
  }

  /**
   * Starts `make` on each call, with at most `width()` of them under way, and tallies what it returns.
   * Reading stays just ahead of the calls, so memory does not follow the dataset's size.
   */
  async feed(
    work: readonly PendingCalls[],
    width: () => number,
    make: (call: Call) => Promise<number | null | undefined>,
  ): Promise<void> {
    let running = 0;
    let onEnd = () => {};
    const nextEnd = () => new Promise<void>((resolve) => (onEnd = resolve));
    const start = async (call: Call, order: CacheOrder) => {
      running++;
      try {
        this.tally(await order.send(call, make));
      } catch (error) {
        this.fail(error);
      }
      running--;
      onEnd();
    };
    try {
      const order = await CacheOrder.of(work, this);
      for await (const calls of inBatches(this.reread(work), () => Math.min(width(), READ_AHEAD))) {
        for (const call of calls) {
          while (running >= width() + order.waiting) await nextEnd();
          void start(call, order);
        }
      }
    } catch (error) {
      this.fail(error);
    }
    while (running > 0) await nextEnd();
  }
}
