// The one retry layer: what to do after a failed call, given how its endpoint has been doing.
import { CallFailure, type FailureCause } from "../judges/failure.ts";
import type { ModelJudge } from "../judges/judge.ts";
import type { Brake } from "./brake.ts";
import { Pacer, type Turn } from "./pacer.ts";

const FIRST_WAIT_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
/** A server that asks for longer than this ends the run, which can be resumed later. */
const LONGEST_WAIT_MS = 120_000;
/** With the backoff above, this outlasts a limit that resets each minute. */
const RATE_LIMIT_RETRIES = 8;
/** Calls take turns at a server that is shut, so with many of them each one's retries would take hours. */
const LONGEST_SHUT_MS = 300_000;
/** Fewer tries than the user allows, where more are unlikely to help. */
const MOST_RETRIES: Partial<Record<FailureCause, number>> = { rejected: 0, forbidden: 0, timeout: 2 };
const HAND_BACKS = 5;
const LOST_IN_A_ROW = 50;

type Decision = { retryIn: number } | { giveUp: true } | { stop: string };

export const FATAL = new Map([
  ["bad_key", "refused the key"],
  ["quota", "reports that the quota or credit is spent"],
  ["not_found", "has no such model or path. Check the model's name and the base URL"],
]);

export const UNREACHABLE = "cannot be reached. Check the base URL and that the server is running";

/** A failure's own advice replaces the wording for an HTTP endpoint. */
export const stopMessage = (judge: ModelJudge, problem: string, advice: string | undefined, reason: string): string =>
  `${judge.info.name}: ${advice ?? `${judge.endpoint} ${problem}.`} ${reason}`;

/** The call was lost on its way to the judge, so it says nothing about the judge and uses none of the retries. */
export class HandedBack extends CallFailure {}

/** The state of one endpoint, shared by all the calls to it. */
export class RetryPolicy {
  readonly pacer = new Pacer();
  /** The last of the requests that are waiting for a turn. */
  #line: Promise<Turn> | undefined;
  /** Oldest first. */
  readonly #inFlight: Turn[] = [];
  /** The latest request that began with no other in flight, until another begins. */
  #alone: Turn | undefined;
  /** The first refusal since the last answer. */
  #firstRefused: Turn | undefined;
  #answers = 0;
  #lostInARow = 0;
  readonly #retries: number;

  constructor(retries: number) {
    this.#retries = retries;
  }

  /** A promise only if it must wait, until the pace allows it or the run stops. Requests go in the order in which they came. */
  nextTurn(brake: Brake): Turn | Promise<Turn> {
    const now = performance.now();
    if (!this.#line && this.pacer.delay(now) === 0) return this.pacer.send(now);
    const turn = this.#waitForTurn(this.#line, brake).finally(() => {
      if (this.#line === turn) this.#line = undefined;
    });
    this.#line = turn;
    return turn;
  }

  async #waitForTurn(ahead: Promise<Turn> | undefined, brake: Brake): Promise<Turn> {
    const { pacer } = this;
    await ahead;
    while (pacer.delay(performance.now()) > 0 && !brake.stop) await brake.wait(pacer.delay(performance.now()));
    return pacer.send(performance.now());
  }

  started(turn: Turn): void {
    this.#alone = this.#inFlight.length === 0 ? turn : undefined;
    this.#inFlight.push(turn);
  }

  /** Says whether the request had the endpoint to itself throughout. */
  ended(turn: Turn): boolean {
    this.#inFlight.splice(this.#inFlight.indexOf(turn), 1);
    return this.#alone === turn;
  }

  answered(): void {
    this.#answers++;
    this.#lostInARow = 0;
    this.#firstRefused = undefined;
  }

  /**
   * Starts one call. Use the returned function after each of its failures.
   * `hasWorked` tells whether this judge has ever had an answer, which makes a rejection a matter of the one case.
   */
  begin(hasWorked: () => boolean): (failure: CallFailure, turn: Turn, now: number) => Decision {
    let [faults, refusals, handBacks, answersSeen] = [0, 0, 0, this.#answers];
    return (failure, turn, now) => {
      if (failure instanceof HandedBack) return ++handBacks > HAND_BACKS ? { giveUp: true } : { retryIn: backoff(1) };
      const fatal = FATAL.get(failure.cause);
      if (fatal) return { stop: fatal };
      if (failure.cause === "forbidden" && !hasWorked())
        return { stop: "denies access. Check the key and what it may use" };
      if (failure.cause === "rejected" && hasWorked()) return { giveUp: true };
      const asked = failure.retryAfter;
      if (asked !== undefined && asked > LONGEST_WAIT_MS)
        return { stop: `asks for a wait of ${Math.round(asked / 60_000)} minutes` };
      if (failure.cause !== "rate_limit") return this.#afterFault(failure, ++faults);

      // While other calls get through, a refusal only means that it was not this one's turn.
      refusals = this.#answers > answersSeen ? 1 : refusals + 1;
      answersSeen = this.#answers;
      return this.#afterRefusal(turn, now, Math.max(0, asked ?? 0), refusals);
    };
  }

  #afterRefusal(turn: Turn, now: number, asked: number, refusals: number): Decision {
    this.#firstRefused ??= turn;
    const isHopeless = refusals > RATE_LIMIT_RETRIES || now - this.#firstRefused.at > LONGEST_SHUT_MS;
    // A server that takes only a few calls at once is not shut while it works on an earlier one.
    const [oldest = turn] = this.#inFlight;
    if (isHopeless && oldest.number >= this.#firstRefused.number)
      return { stop: "refuses every call with a rate limit" };
    this.pacer.refused(turn, now, asked);
    return { retryIn: asked || (refusals > 1 ? backoff(refusals) : this.pacer.delay(now)) };
  }

  #afterFault({ cause, retryAfter = 0 }: CallFailure, faults: number): Decision {
    const neverReached = cause === "unreachable" && this.#answers === 0;
    const most = neverReached ? 1 : (MOST_RETRIES[cause] ?? Infinity);
    if (faults <= Math.min(most, this.#retries)) return { retryIn: Math.max(retryAfter, backoff(faults)) };
    if (cause === "unreachable") return { stop: UNREACHABLE };
    return ++this.#lostInARow >= LOST_IN_A_ROW ? { stop: `failed ${LOST_IN_A_ROW} calls in a row` } : { giveUp: true };
  }
}

function backoff(failures: number): number {
  return Math.min(LONGEST_BACKOFF_MS, FIRST_WAIT_MS * 2 ** (failures - 1)) * (0.75 + Math.random() / 4);
}
