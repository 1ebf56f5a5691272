// The lines of an answer log.

import * as z from "zod";
import { InputError } from "../core/errors.ts";
import { isRecord } from "../core/fields.ts";
import { parseJson } from "../core/parse-json.ts";
import { replySchema } from "../core/reply.ts";

const VERSION = 1;
/** Starts every line. It cannot occur inside one, where quotes are escaped. */
const OPENING = '{"v":';

const answerSchema = z.compile(
  z.object({
    /** The hash of the judge's setup and the whole request. */
    key: z.string(),
    repeat: z.int(),
    /** These two are for people and for `show`; they play no part in a look-up. */
    judge: z.string(),
    caseHash: z.string(),
    /** The context window that the judge was taken to have. */
    context: z.number(),
    /** When it arrived, in milliseconds since 1970. */
    at: z.number(),
    /** How long the judge took. Not known for an answer from a batch. */
    seconds: z.number().optional(),
    reply: replySchema,
  }),
);

export type StoredAnswer = z.output<typeof answerSchema>;

export const formatLine = (record: StoredAnswer | { finished: true }): string =>
  `${JSON.stringify({ v: VERSION, ...record })}\n`;

export interface Line {
  /** Without any damage before it. */
  text: string;
  answer?: StoredAnswer;
  /** Marks the end of a run whose answers later runs do not reuse. */
  finished?: boolean;
  damaged?: boolean;
}

export function parseLine(text: string, path: string): Line {
  const record = parseJson(text);
  if (isRecord(record) && typeof record.v === "number" && record.v > VERSION)
    throw new InputError(`${path} was written by a newer crossjudge. Upgrade to read it.`);
  const answer = answerSchema.safeParse(record).data;
  if (answer) return { text, answer };
  if (isRecord(record) && record.finished) return { text, finished: true };
  // When one run's write is torn, another run's next answer lands on the same line.
  const start = text.lastIndexOf(OPENING);
  return { ...(start > 0 ? parseLine(text.slice(start), path) : { text }), damaged: text !== "" };
}

/** An overflow stands only for the context size that it met. */
export const overflowed = ({ reply }: StoredAnswer): boolean =>
  reply.ending === "too_long" || reply.sentTokens !== undefined;
