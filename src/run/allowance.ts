import { count, dollars } from "../core/text.ts";

export interface Refusal {
  cause: "budget" | "max_calls";
  message: string;
}

/** Keeps a run inside its limits. A call holds its worst-case cost until its real cost is known. */
export class Allowance {
  /** Requests sent, retries included. */
  calls = 0;
  #used = 0;
  #held = 0;
  #inFlight = 0;
  #waiting: (() => void)[] = [];
  readonly #budget: number;
  readonly #maxCalls: number;

  constructor(budget = Infinity, maxCalls = Infinity) {
    this.#budget = budget;
    this.#maxCalls = maxCalls;
  }

  get hasBudget(): boolean {
    return this.#budget < Infinity;
  }

  /** Why the call can never be made, or `wait` while calls in flight may still leave room for it. */
  check(worstCost: number): Refusal | "wait" | undefined {
    if (this.#used + this.#held + worstCost > this.#budget && this.#inFlight > 0) return "wait";
    if (this.calls >= this.#maxCalls)
      return { cause: "max_calls", message: `Reached the limit of ${count(this.#maxCalls, "call")}.` };
    if (this.#used + worstCost <= this.#budget) return undefined;
    const figures = `${dollars(this.#used)} is used, and the next call could cost up to ${dollars(worstCost)}`;
    return {
      cause: "budget",
      message: `Stopped inside the budget of ${dollars(this.#budget)}: ${figures}. Raise --budget, or lower the judge's maxOutputTokens.`,
    };
  }

  /** Counts a call at its worst until `settle`. */
  hold(worstCost: number): void {
    this.#inFlight++;
    this.#held += worstCost;
  }

  /** Resolves when a call settles, which may leave room. */
  changed(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** A call whose cost is unknown counts at its worst. */
  settle(worstCost: number, cost = worstCost): void {
    this.#used += cost;
    this.#held -= worstCost;
    this.#inFlight--;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
