// One judge setup's dealings with its batch API: the calls that are still open, and what they hold of the budget.
import { InputError } from "../../core/errors.ts";
import type { Batches } from "../../judges/batch/service.ts";
import { CallFailure } from "../../judges/failure.ts";
import type { ModelJudge } from "../../judges/judge.ts";
import { type Ticket, type TicketItem, Tickets } from "../../store/tickets.ts";
import type { AnswerBook } from "../answer-book.ts";
import { quoted } from "../caller.ts";
import type { PendingCalls } from "../pending.ts";
import type { RunState } from "../state.ts";

/** No step takes this long. A silent connection ends much sooner. */
const STEP_SECONDS = 6 * 3600;

type Named = Pick<TicketItem, "key" | "repeat">;
export const idOf = ({ key, repeat }: Named): string => `${key} ${repeat}`;

export class Desk {
  readonly run: RunState;
  readonly judge: ModelJudge;
  readonly book: AnswerBook;
  readonly api: Batches;
  readonly tickets: Tickets;
  readonly #work: readonly PendingCalls[];
  readonly #open = new Map<string, Named>();
  readonly #held = new Map<string, number>();

  /** All of `work` is for one setup. */
  constructor(work: readonly PendingCalls[], api: Batches, run: RunState) {
    ({ judge: this.judge, book: this.book } = work[0] as PendingCalls);
    this.run = run;
    this.api = api;
    this.tickets = new Tickets(run.workspace.store.root, this.judge.setup);
    this.#work = work;
    for (const { key, repeats } of work)
      for (const repeat of repeats) this.#open.set(idOf({ key, repeat }), { key, repeat });
  }

  wants(item: Named): boolean {
    return this.#open.has(idOf(item));
  }

  /** The open calls that none of these tickets has. */
  unsent(tickets: readonly Ticket[]): PendingCalls[] {
    return splitByTickets(this.#work, tickets, (item) => this.wants(item)).free;
  }

  /** The call counts at its worst until `release`. */
  hold(item: TicketItem): void {
    if (this.#held.has(idOf(item))) return;
    this.#held.set(idOf(item), item.worst);
    this.run.allowance.hold(item.worst);
  }

  /** An unknown cost counts at its worst. */
  release(item: Named, cost: number | undefined): void {
    const worst = this.#held.get(idOf(item));
    if (worst !== undefined) this.run.allowance.settle(worst, cost);
    this.#held.delete(idOf(item));
  }

  /** For calls that are still out when the run leaves. */
  releaseAll(): void {
    for (const worst of this.#held.values()) this.run.allowance.settle(worst);
    this.#held.clear();
  }

  answered(item: Named, cost: number | undefined): void {
    this.release(item, cost);
    if (this.#open.delete(idOf(item))) this.run.tally(cost ?? null);
  }

  giveUp(item: Named, cause: string, reason: string): void {
    if (!this.#open.delete(idOf(item))) return;
    this.book.fail(item.key, item.repeat, cause, reason);
    this.run.tally(undefined);
  }

  /** Takes in what other runs have stored. Returns whether that answered any open call. */
  catchUp(): boolean {
    const { store } = this.run.workspace;
    const { unreadable } = store;
    this.book.refresh();
    // Damaged lines were counted at the first reading.
    store.unreadable = unreadable;
    const found = [...this.#open.values()].filter(({ key, repeat }) => this.book.has(key, repeat));
    for (const item of found) this.answered(item, 0);
    return found.length > 0;
  }

  /** One exchange with the provider. What it throws comes back sorted, unless the fault is on our side. */
  async attempt<T>(step: (signal: AbortSignal) => Promise<T>): Promise<T | CallFailure> {
    try {
      return await this.run.brake.withDeadline(STEP_SECONDS, step);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const outcome = this.api.explain(error);
      if (outcome instanceof CallFailure) return outcome;
      return new CallFailure(outcome.ending === "too_long" ? "crowded" : "rejected", outcome.text);
    }
  }

  quote(message: string): string {
    return quoted(message, this.run.workspace.mask);
  }

  note(message: string): void {
    this.run.options.onNote?.(`${this.judge.info.name}: ${message}`);
  }
}

/** Parts the calls that are in a batch which is still out from those that are not. */
export function splitByTickets(
  work: readonly PendingCalls[],
  tickets: readonly Ticket[],
  isWanted: (item: Named) => boolean = () => true,
): { taken: PendingCalls[]; free: PendingCalls[] } {
  const ids = new Set(tickets.flatMap(({ closed, items }) => (closed ? [] : items.map(idOf))));
  const keep = (isTaken: boolean) =>
    work.flatMap((calls) => {
      const { key } = calls;
      const repeats = calls.repeats.filter(
        (repeat) => isWanted({ key, repeat }) && ids.has(idOf({ key, repeat })) === isTaken,
      );
      return repeats.length > 0 ? { ...calls, repeats } : [];
    });
  return { taken: keep(true), free: keep(false) };
}
