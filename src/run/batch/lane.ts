// Takes one setup's calls through batches: follows the tickets that have any of them, and sends the rest.
import { count } from "../../core/text.ts";
import { CallFailure } from "../../judges/failure.ts";
import type { Ticket } from "../../store/tickets.ts";
import type { Stop } from "../brake.ts";
import { CALL_DEFAULTS } from "../caller.ts";
import type { BatchWait } from "../options.ts";
import { FATAL } from "../retry.ts";
import { type Desk, idOf } from "./desk.ts";
import { receive, type Unanswered } from "./receive.ts";
import { sendBatch, takeBack, traceOf } from "./send.ts";

/** In milliseconds. */
export const PACE = {
  firstLook: 500,
  longestPause: 60_000,
  /** How long after its sender was last heard of a batch may still turn up in the provider's list. */
  settling: 30_000,
};

/** Both providers have dropped the results by then. */
const KEPT_MS = 31 * 86_400_000;
/** Looks that may fail in a row. With the pauses, that outlasts ten minutes without a network. */
const MOST_FAILED_LOOKS = 20;
const PASSING = new Set(["rate_limit", "server_error", "connection", "timeout", "bad_response"]);
/** A request that ended in one of these ways was not billed, and may do better in another batch. */
const WORTH_RESENDING = new Set(["rate_limit", "server_error", "expired"]);
const ADVICE = new Map([
  ...FATAL,
  ["not_found", "has no batch API, or no such model"],
  ["unreachable", "cannot be reached"],
]);

export class Lane {
  /** The batches that it is waiting for. */
  waiting: BatchWait = { batches: 0, requests: 0, done: 0 };
  readonly #desk: Desk;
  readonly #maySend: boolean;
  readonly #retries: number;
  /** Why no more is sent. What is out is still waited for. */
  #stop: Stop | undefined;
  #mostBytes: number;
  /** Set once the provider's queue has proved too small for all the batches at once. */
  #oneAtATime = false;
  #failedSends = 0;
  #notBefore = 0;
  /** The tickets that this run wrote, and whether each went out alone. */
  readonly #ours = new Map<string, { wasAlone: boolean }>();
  readonly #resent = new Set<string>();
  readonly #told = new Set<string>();
  readonly #failedLooks = new Map<string, number>();
  /** Tickets that this run can do no more about. They stay on disk for the next. */
  readonly #left = new Set<string>();

  /** Without `maySend`, calls that their batch does not answer stay open. */
  constructor(desk: Desk, maySend: boolean) {
    this.#desk = desk;
    this.#maySend = maySend;
    this.#retries = desk.run.options.retries ?? CALL_DEFAULTS.retries;
    this.#mostBytes = desk.api.limits.bytes;
  }

  /** Returns why calls were left open, if the run should stop for that. */
  async work(onWait: () => void): Promise<Stop | undefined> {
    const desk = this.#desk;
    const { brake } = desk.run;
    let out: Ticket[] = [];
    try {
      for (let pause = PACE.firstLook; !brake.stop; ) {
        const tickets = desk.tickets.read();
        const isOut = ({ name }: Ticket) => tickets.some((ticket) => ticket.name === name && !ticket.closed);
        if (out.length === 0 || !out.every(isOut)) desk.catchUp();
        // What another run has collected without an answer holds no budget any more.
        for (const ticket of out) if (!isOut(ticket)) for (const item of ticket.items) desk.release(item, 0);

        const waiting = { batches: 0, requests: 0, done: 0 };
        out = [];
        for (const ticket of tickets) {
          const done = brake.stop || !this.#concerns(ticket) ? undefined : await this.#follow(ticket);
          if (done === undefined) continue;
          out.push(ticket);
          waiting.done += done;
        }
        const before = out.length;
        const hasMore = await this.#sendMore(tickets, out);
        if (out.length > before) pause = PACE.firstLook;
        if (out.length === 0 && !hasMore) break;

        this.waiting = {
          ...waiting,
          batches: out.length,
          requests: out.reduce((sum, { items }) => sum + items.length, 0),
        };
        onWait();
        await brake.wait(pause);
        pause = Math.min(PACE.longestPause, pause * 1.5);
      }
    } finally {
      desk.releaseAll();
      this.waiting = { batches: 0, requests: 0, done: 0 };
    }
    if (out.length > 0) {
      desk.run.progress.mayCostMore = true;
      desk.note(
        `${count(out.length, "batch goes", "batches go")} on at the provider. The same command collects the answers.`,
      );
    }
    return this.#stop;
  }

  #concerns({ name, closed, items }: Ticket): boolean {
    const desk = this.#desk;
    if (this.#left.has(name)) return false;
    return (
      closed || items.some((item) => desk.wants(item)) || items.every(({ key, repeat }) => desk.book.has(key, repeat))
    );
  }

  #tellOnce(subject: string, message: string): void {
    if (!this.#told.has(subject)) this.#desk.note(message);
    this.#told.add(subject);
  }

  #stopFor(cause: string, reason: string, advice = ADVICE.get(cause) ?? "did not take a batch"): void {
    const { info, endpoint } = this.#desk.judge;
    this.#stop ??= { cause, message: `${info.name}: ${endpoint} ${advice}. ${reason}` };
  }

  /** Returns how many of its requests are done, or undefined once there is no need to wait for it. */
  async #follow(ticket: Ticket): Promise<number | undefined> {
    const desk = this.#desk;
    const { name } = ticket;
    if (!ticket.closed) for (const item of ticket.items) if (desk.wants(item)) desk.hold(item);
    const done = ticket.closed ? undefined : await desk.attempt((signal) => this.#look(ticket, signal));
    if (ticket.closed) return void (await this.#tidy(ticket));
    if (!(done instanceof CallFailure)) {
      this.#failedLooks.delete(name);
      return done;
    }
    // Another run may have collected the batch and deleted it.
    if (desk.run.brake.stop || !desk.tickets.read().some((now) => now.name === name && !now.closed)) return 0;

    const failures = (this.#failedLooks.get(name) ?? 0) + 1;
    const reason = desk.quote(done.message);
    this.#failedLooks.set(name, failures);
    if (failures <= MOST_FAILED_LOOKS && (PASSING.has(done.cause) || done.cause === "unreachable")) {
      this.#tellOnce(reason, `cannot get news of a batch, and will keep trying. ${reason}`);
      return 0;
    }
    this.#left.add(name);
    const way = `If it was sent with another key, use that one. To ask its questions again, delete ${desk.tickets.pathOf(name)}.`;
    this.#stopFor(done.cause, `${reason} ${way}`, `gives no news of batch ${ticket.batchId ?? name}`);
    return undefined;
  }

  /** Closes the ticket if nothing more can come of it. */
  async #look(ticket: Ticket, signal: AbortSignal): Promise<number> {
    const desk = this.#desk;
    const { api, tickets } = desk;
    if (Date.now() - ticket.at > KEPT_MS) return this.#closeUnrun(ticket);
    if (!ticket.batchId) {
      const isSettled = tickets.silence(ticket) > PACE.settling;
      const found = await api.find(traceOf(ticket), signal);
      if (found === "none" && isSettled) return this.#closeUnrun(ticket);
      if (typeof found === "string") {
        this.#tellOnce(
          `lost ${ticket.name}`,
          "looking for a batch whose id has not come back, so as not to pay for it twice.",
        );
        return 0;
      }
      tickets.note(ticket, found);
    }
    const { batchId = "", items } = ticket;
    if (!this.#ours.has(ticket.name)) {
      const choice = this.#maySend ? "" : " To ask directly instead, cancel it with the provider.";
      this.#tellOnce(
        batchId,
        `batch ${batchId}, sent by another run, has ${count(items.length, "request")}. Its answers will be used.${choice}`,
      );
    }
    const { ended, done, refusal } = await api.status(batchId, signal);
    if (!ended) {
      this.#tellOnce(
        "wait",
        "a batch can take up to 24 hours. It is safe to leave with Ctrl-C: the same command collects the answers.",
      );
      return done;
    }
    const unanswered = await receive(desk, ticket, batchId, signal);
    if (refusal && unanswered.length === items.length) {
      if (refusal.isFull) this.#makeRoom(ticket, refusal.message);
      else if (this.#maySend) this.#stopFor("rejected", desk.quote(refusal.message), `refused batch ${batchId}`);
      return this.#closeUnrun(ticket);
    }
    tickets.note(ticket, { closed: true });
    this.#failedSends = 0;
    for (const each of unanswered) this.#missed(each);
    const [first] = unanswered;
    if (first) desk.note(`batch ${batchId} left ${count(unanswered.length, "request")} unanswered. ${first.reason}`);
    return items.length;
  }

  #closeUnrun(ticket: Ticket): number {
    const desk = this.#desk;
    desk.tickets.note(ticket, { closed: true });
    if (this.#ours.has(ticket.name)) takeBack(desk, ticket.items);
    else for (const item of ticket.items) desk.release(item, 0);
    return 0;
  }

  /** A second batch can take another day, so each call gets one at most. */
  #missed({ item, cause, reason }: Unanswered): void {
    const desk = this.#desk;
    desk.release(item, cause === "bad_response" ? undefined : 0);
    if (!this.#maySend) return;
    if (WORTH_RESENDING.has(cause) && this.#retries > 0 && !this.#resent.has(idOf(item))) this.#resent.add(idOf(item));
    else desk.giveUp(item, cause, reason);
    if (ADVICE.has(cause)) this.#stopFor(cause, reason);
  }

  /** The provider does not say how much it would take, so batches first queue up and then halve. */
  #makeRoom(ticket: Ticket, message: string): void {
    const reason = this.#desk.quote(message);
    if (!this.#maySend) return;
    this.#oneAtATime = true;
    this.#tellOnce("full", `too much for the provider at once, so smaller batches will go one at a time. ${reason}`);
    if (!this.#ours.get(ticket.name)?.wasAlone) return;
    this.#mostBytes = Math.min(this.#mostBytes, ticket.bytes / 2);
    if (ticket.items.length === 1) this.#stopFor("rate_limit", reason, "has no room for even one request in a batch");
  }

  async #tidy(ticket: Ticket): Promise<void> {
    const desk = this.#desk;
    const failure = await desk.attempt((signal) => desk.api.discard(traceOf(ticket), signal));
    if (!failure) return desk.tickets.remove(ticket);
    this.#left.add(ticket.name);
    if (ticket.batchId ?? ticket.fileId)
      desk.note(`could not delete ${ticket.batchId ?? ticket.fileId} at the provider. ${desk.quote(failure.message)}`);
  }

  /** Adds the tickets that it sends to `out`. Returns whether calls remain that it may send later. */
  async #sendMore(known: readonly Ticket[], out: Ticket[]): Promise<boolean> {
    const desk = this.#desk;
    const tickets = [...known];
    while (this.#maySend && !this.#stop && !desk.run.brake.stop) {
      const work = desk.unsent(tickets);
      if (work.length === 0) return false;
      if ((this.#oneAtATime && out.length > 0) || Date.now() < this.#notBefore) return true;
      const sent = await sendBatch(desk, work, this.#mostBytes);
      if ("notSent" in sent) {
        if (typeof sent.notSent === "string") return true;
        this.#stop = sent.notSent;
        break;
      }
      const { ticket, failure } = sent;
      this.#ours.set(ticket.name, { wasAlone: out.length === 0 });
      tickets.push(ticket);
      if (failure) this.#sendFailed(ticket, failure, out.length > 0);
      if (ticket.closed) {
        takeBack(desk, ticket.items);
        await this.#tidy(ticket);
      } else out.push(ticket);
      if (failure) return !this.#stop;
    }
    return false;
  }

  #sendFailed(ticket: Ticket, { cause, message, retryAfter = 0 }: CallFailure, hasOthersOut: boolean): void {
    const reason = this.#desk.quote(message);
    this.#notBefore = Date.now() + retryAfter;
    if (this.#desk.run.brake.stop) return;
    if (cause === "crowded" || (cause === "rate_limit" && hasOthersOut)) this.#makeRoom(ticket, message);
    else if (!PASSING.has(cause) || ++this.#failedSends > this.#retries) this.#stopFor(cause, reason);
    else this.#desk.note(`sending a batch failed. ${reason}`);
  }
}
