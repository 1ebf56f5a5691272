// Sends one batch. Its ticket is on disk before the provider hears of it, so no crash can leave a batch unknown.
import { randomBytes } from "node:crypto";
import { count } from "../../core/text.ts";
import { CallFailure } from "../../judges/failure.ts";
import type { Ticket, TicketItem } from "../../store/tickets.ts";
import type { Refusal } from "../allowance.ts";
import { worstCost } from "../caller.ts";
import type { PendingCalls } from "../pending.ts";
import { type Desk, idOf } from "./desk.ts";
import { Spool } from "./spool.ts";

const HEARTBEAT_MS = 2000;
/** After any other failure the provider may have made the batch. */
const SURELY_REFUSED = new Set([
  "rate_limit",
  "unreachable",
  "rejected",
  "crowded",
  "forbidden",
  "bad_key",
  "quota",
  "not_found",
]);

export type Sent =
  /** Without a failure it has its id. With one, it is closed unless the batch may exist. */
  | { ticket: Ticket; failure?: CallFailure }
  /** `wait` while calls that are out may yet leave room in the budget. */
  | { notSent: Refusal | "wait" | "overtaken" };

export const traceOf = (ticket: Ticket) => ({ ...ticket, size: ticket.items.length });

/** Fills the spool from the start of `work`, as far as the limits allow. */
async function pack(desk: Desk, work: readonly PendingCalls[], name: string, spool: Spool, mostBytes: number) {
  const { api, run } = desk;
  const { start, between, end } = api.layout;
  const items: TicketItem[] = [];
  let refusal: Refusal | "wait" | undefined;
  spool.write(start);
  for await (const { judge, key, repeat, caseHash, question } of run.reread(work)) {
    const text = JSON.stringify(api.request(`${name}-${items.length}`, judge.body(question)));
    const bytes = spool.bytes + between.length + Buffer.byteLength(text) + end.length;
    if (items.length > 0 && (bytes > mostBytes || items.length >= api.limits.requests)) break;
    const item = { key, repeat, caseHash, worst: worstCost(judge, question, true) };
    refusal = run.allowance.check(item.worst);
    if (refusal) break;
    run.allowance.calls++;
    desk.hold(item);
    spool.write(items.length > 0 ? between + text : text);
    items.push(item);
  }
  spool.write(end);
  return { items, refusal };
}

/** The requests never ran, so they count against no limit. */
export function takeBack(desk: Desk, items: readonly TicketItem[]): void {
  desk.run.allowance.calls -= items.length;
  for (const item of items) desk.release(item, 0);
}

/** The tickets are read before the store, since another run removes a ticket only after it has stored the answers. */
async function isFree(desk: Desk, items: readonly TicketItem[]): Promise<boolean> {
  const ours = new Set(items.map(idOf));
  const isTaken = desk.tickets
    .read()
    .some((other) => !other.closed && other.items.some((item) => ours.has(idOf(item))));
  if (isTaken) return false;
  desk.catchUp();
  return items.every((item) => desk.wants(item));
}

async function deliver(desk: Desk, ticket: Ticket, spool: Spool): Promise<CallFailure | undefined> {
  const { api, tickets, run } = desk;
  const { upload } = api;
  const fileId = upload && (await desk.attempt((signal) => upload(traceOf(ticket), spool, signal)));
  // A run that finds this one silent, as when a laptop sleeps, closes the ticket and sends the calls itself.
  const isOurs = () => tickets.read().some(({ name, closed }) => name === ticket.name && !closed);
  if (typeof fileId === "string") tickets.note(ticket, { fileId });
  if (fileId instanceof CallFailure || run.brake.stop || !isOurs()) {
    tickets.note(ticket, { closed: true });
    return fileId instanceof CallFailure ? fileId : new CallFailure("connection", "The upload was cut short");
  }
  const batchId = await desk.attempt((signal) => api.create(traceOf(ticket), spool, signal));
  if (batchId instanceof CallFailure) {
    // A network can also become unreachable after the request has gone.
    const wasConnected = /^(read|write) /.test(batchId.message);
    tickets.note(ticket, { closed: SURELY_REFUSED.has(batchId.cause) && !wasConnected });
    return batchId;
  }
  tickets.note(ticket, { batchId });
  desk.note(`sent batch ${batchId} with ${count(ticket.items.length, "request")}.`);
  return undefined;
}

export async function sendBatch(desk: Desk, work: readonly PendingCalls[], mostBytes: number): Promise<Sent> {
  const { tickets, judge, run } = desk;
  const name = randomBytes(12).toString("hex");
  tickets.prepare();
  const spool = new Spool(tickets.folder);
  let heartbeat: NodeJS.Timeout | undefined;
  try {
    const { items, refusal } = await pack(desk, work, name, spool, mostBytes);
    const draft = { name, at: Date.now(), bytes: spool.bytes, context: judge.context, items };
    const ticket = items.length > 0 && !run.brake.stop && (await tickets.claim(draft, () => isFree(desk, items)));
    if (!ticket) {
      takeBack(desk, items);
      return { notSent: (items.length === 0 && refusal) || "overtaken" };
    }
    heartbeat = setInterval(() => tickets.touch(ticket), HEARTBEAT_MS);
    return { ticket, failure: await deliver(desk, ticket, spool) };
  } finally {
    clearInterval(heartbeat);
    spool.close();
  }
}
