import { getEventListeners, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { CallFailure } from "../judges/failure.ts";

/** How long calls in flight may still take after a fault or Ctrl-C. They are already paid for. */
const GRACE_MS = 2000;

export interface Stop {
  /** `interrupted`, `budget`, `max_calls`, or the failure that ended the run, such as `bad_key` or `quota`. */
  cause: string;
  message: string;
}

/** Ends calls: each at its deadline, and all of them when the run stops. */
export class Brake {
  stop: Stop | undefined;
  readonly #stopping = new AbortController();
  /** Not a Set: as entries come and go, V8 leaves copies of its table that keep ended calls in memory. */
  readonly #inFlight: AbortController[] = [];
  /** Those that no call has aborted or listens to. On Node 20 each new signal leaves 700 bytes until a full collection. */
  readonly #spare: AbortController[] = [];

  constructor() {
    setMaxListeners(0, this.stopping);
  }

  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  /** Starts no more calls. Those in flight finish. */
  drain(stop: Stop): void {
    this.stop ??= stop;
    this.#stopping.abort();
  }

  /** Starts no more calls, and soon gives up on those in flight. */
  halt(stop: Stop, grace = GRACE_MS): void {
    this.drain(stop);
    setTimeout(() => {
      for (const call of [...this.#inFlight]) call.abort();
    }, grace).unref();
  }

  /** Ends early if the run stops. */
  async wait(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.stopping }).catch(() => {});
  }

  async withDeadline<T>(seconds: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = this.#spare.pop() ?? new AbortController();
    const expire = () => controller.abort(new CallFailure("timeout", `No answer within ${seconds} s`));
    const timer = seconds < Infinity ? setTimeout(expire, seconds * 1000) : undefined;
    this.#inFlight.push(controller);
    try {
      return await call(controller.signal);
    } catch (error) {
      // A judge's own account of a time-out can say more.
      const isOwnAccount = error instanceof CallFailure && error.cause === controller.signal.reason?.cause;
      throw controller.signal.aborted && !isOwnAccount ? controller.signal.reason : error;
    } finally {
      clearTimeout(timer);
      this.#inFlight.splice(this.#inFlight.indexOf(controller), 1);
      const { signal } = controller;
      if (!signal.aborted && getEventListeners(signal, "abort").length === 0) this.#spare.push(controller);
    }
  }
}
