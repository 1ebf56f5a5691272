// The retry policy and its pacer against a limiter, on a simulated clock.
import { CallFailure } from "../../src/judges/failure.ts";
import type { Turn } from "../../src/run/pacer.ts";
import { RetryPolicy } from "../../src/run/retry.ts";
import type { Limiter } from "./limiters.ts";

/** Times are in milliseconds. */
export interface Setup {
  calls?: number;
  concurrency?: number;
  /** What an answer takes, give or take half. */
  latency?: number;
  /** What the network takes there and back, give or take a fifth. It is all that a refusal takes. */
  roundTrip?: number;
  /** What the server rounds its retry-after up to. With 0 it sends none. */
  unit?: number;
  /** Draws a call's size, for a server that counts tokens. */
  size?(): number;
}

/** `seconds` ends when the last call is admitted. It is Infinity if the policy stops the run. */
export function simulate(limiter: Limiter, setup: Setup) {
  const { calls = 3000, concurrency = 32, latency = 50, roundTrip = 5, unit = 0, size = () => 1 } = setup;
  const policy = new RetryPolicy(4);
  const { pacer } = policy;
  const line: ((turn: Turn) => void)[] = [];
  /** The latest comes first. */
  const events: { at: number; happen(): void }[] = [];
  let [now, started, admitted, refused, isStopped] = [0, 0, 0, 0, false];

  function after(ms: number, happen: () => void): void {
    const at = now + ms;
    events.splice(events.findLastIndex((event) => event.at > at) + 1, 0, { at, happen });
  }
  const oneWay = () => roundTrip * (0.4 + Math.random() / 5);

  function startCall(): void {
    if (started++ >= calls) return;
    const [decide, tokens] = [policy.begin(() => true), size()];
    const send = (turn: Turn) => after(oneWay(), () => arrive(turn));
    function arrive(turn: Turn): void {
      const wait = limiter(now, tokens);
      if (wait > 0) {
        refused++;
        after(oneWay(), () => retry(turn, unit ? Math.ceil(wait / unit) * unit : undefined));
        return;
      }
      admitted++;
      after(oneWay() + latency * (0.5 + Math.random()), () => {
        policy.answered();
        startCall();
      });
    }
    function retry(turn: Turn, retryAfter?: number): void {
      const decision = decide(new CallFailure("rate_limit", "", retryAfter), turn, now);
      if ("retryIn" in decision) after(decision.retryIn, () => line.push(send));
      else isStopped = true;
    }
    line.push(send);
  }

  for (let lane = 0; lane < concurrency; lane++) startCall();
  while (admitted < calls && !isStopped) {
    const turnAt = line.length > 0 ? now + pacer.delay(now) : Infinity;
    const event = (events.at(-1)?.at ?? Infinity) < turnAt ? events.pop() : undefined;
    now = event?.at ?? turnAt;
    if (!Number.isFinite(now)) throw new Error("The pacer holds the line for ever");
    if (event) event.happen();
    else line.shift()?.(pacer.send(now));
  }
  const seconds = isStopped ? Infinity : now / 1000;
  return { seconds, perSecond: calls / seconds, refusedShare: refused / (admitted + refused) };
}
