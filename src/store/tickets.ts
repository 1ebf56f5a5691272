// The batches that are out. Each has a ticket, written before the batch is sent and kept until its answers are stored.
// A ticket is a JSON Lines file: its first line lists the requests, and each later one adds what has been learnt.
import {
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimes,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { codeOf, InputError, messageOf } from "../core/errors.ts";
import { withLock } from "../files/lock.ts";

const VERSION = 1;
const ENDING = ".jsonl";

const ticketSchema = z.object({
  v: z.literal(VERSION),
  name: z.string().regex(/^\w+$/),
  at: z.number(),
  bytes: z.number(),
  /** The context window that the judge was taken to have. */
  context: z.number(),
  /** A request's id is the ticket's name and its place in this list. `worst` is the most that it can cost. */
  items: z.array(z.object({ key: z.string(), repeat: z.int(), caseHash: z.string(), worst: z.number() })),
  fileId: z.string().optional(),
  batchId: z.string().optional(),
  /** Nothing more will come of it, and only the provider's copy is left to delete. */
  closed: z.boolean().optional(),
});

export type Ticket = z.output<typeof ticketSchema>;
export type TicketItem = Ticket["items"][number];
type News = Pick<Ticket, "fileId" | "batchId" | "closed">;

function parseTicket(text: string): Ticket {
  const [first = "", ...later] = text.split("\n");
  // A line that a crash tore has no closing brace, and what it would have said can be found out again.
  const news = later.filter((line) => line.endsWith("}")).map((line) => JSON.parse(line));
  return ticketSchema.parse(Object.assign(JSON.parse(first), ...news));
}

/** The tickets of one judge setup. */
export class Tickets {
  readonly folder: string;

  constructor(root: string, setup: string) {
    this.folder = join(root, "batches", setup);
  }

  pathOf(name: string): string {
    return join(this.folder, name + ENDING);
  }

  read(): Ticket[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder).filter((file) => file.endsWith(ENDING)) : [];
    return files.flatMap((file) => {
      const path = join(this.folder, file);
      try {
        return parseTicket(readFileSync(path, "utf8"));
      } catch (error) {
        if (codeOf(error) === "ENOENT") return [];
        throw new InputError(
          `Cannot read ${path}, the record of a batch that may be paid for. It is damaged, or from a newer crossjudge. ` +
            "Delete it to ask its questions again.",
        );
      }
    });
  }

  prepare(): void {
    this.#guard(() => mkdirSync(this.folder, { recursive: true, mode: 0o700 }));
  }

  /** Writes the ticket if `isFree` agrees, while no other run can write one. */
  claim(ticket: Omit<Ticket, "v">, isFree: () => Promise<boolean>): Promise<Ticket | undefined> {
    return withLock(join(this.folder, "tickets"), async (scratch) => {
      if (!(await isFree())) return undefined;
      const whole = { v: VERSION, ...ticket } as const;
      this.#guard(() => {
        writeFileSync(scratch, JSON.stringify(whole), { mode: 0o600, flush: true });
        renameSync(scratch, this.pathOf(ticket.name));
      });
      return whole;
    });
  }

  /** Does not bring back a ticket that another run has removed. */
  note(ticket: Ticket, news: News): void {
    Object.assign(ticket, news);
    this.#guard(() => {
      const file = openSync(this.pathOf(ticket.name), constants.O_WRONLY | constants.O_APPEND);
      try {
        writeFileSync(file, `\n${JSON.stringify(news)}`);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
    }, true);
  }

  /** Tells other runs that its batch is still being sent. */
  touch({ name }: Ticket): void {
    // If this fails, so will the next note, which says why.
    utimes(this.pathOf(name), new Date(), new Date(), () => {});
  }

  /** Milliseconds since the last sign of its sender. */
  silence({ name }: Ticket): number {
    return Date.now() - (statSync(this.pathOf(name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
  }

  remove({ name }: Ticket): void {
    this.#guard(() => rmSync(this.pathOf(name), { force: true }));
  }

  #guard(write: () => void, mayBeGone = false): void {
    try {
      write();
    } catch (error) {
      if (mayBeGone && codeOf(error) === "ENOENT") return;
      throw new InputError(`Cannot keep track of batches in ${this.folder}: ${messageOf(error)}`);
    }
  }
}
