// What passes between a run and its workers. Neither side trusts what it reads.
import * as z from "zod";
import { eventSchema } from "../../core/events.ts";
import { digest } from "../../core/hash.ts";
import { replySchema } from "../../core/reply.ts";
import { FAILURE_CAUSES } from "../../judges/failure.ts";
import type { ModelJudge } from "../../judges/judge.ts";

/** Starts every key. The number changes whenever these messages do. */
export const PREFIX = "crossjudge:1";

/** Judges share a queue only if they would make the same request of every case. */
export const queueName = ({ setup, room }: ModelJudge): string => digest(setup, String(room));

/** A BullMQ job only points to a call, so that BullMQ's own records never hold a transcript. */
export const jobSchema = z.strictObject({ call: z.string().regex(/^[0-9a-f]{32}-\d{1,4}$/) });

export const callId = (key: string, repeat: number): string => `${key}-${repeat}`;

/** A case and nothing else: the worker's own judge decides the prompt, the endpoint and the command. */
export const requestSchema = z.strictObject({
  input: z.strictObject({ condition: z.string(), transcript: z.array(eventSchema) }),
  timeout: z.number().positive().max(86_400),
  /** These two serve the provider's cache. Ends that only rise can neither repeat nor reorder any text. */
  isStop: z.boolean().optional(),
  breaks: z
    .strictObject({
      ends: z.array(z.int()).refine((ends) => ends.every((end, i) => end > (ends[i - 1] ?? 0))),
      cached: z.array(z.int()),
    })
    .optional(),
});

export const resultSchema = z.union([
  z.object({ reply: replySchema, seconds: z.number().nonnegative() }),
  z.object({
    cause: z.enum(FAILURE_CAUSES),
    message: z.string(),
    retryAfter: z.number().optional(),
    advice: z.string().optional(),
    /** The worker has stopped over this, and another may do better. */
    workerLeft: z.boolean().optional(),
  }),
]);

export type Request = z.output<typeof requestSchema>;
export type Result = z.output<typeof resultSchema>;

/** Returns the value as it was sent, since the order of its keys is part of a request. */
export function readMessage<S extends z.ZodType>(schema: S, text: string): z.output<S> | undefined {
  try {
    const value = JSON.parse(text);
    return schema.safeParse(value).success ? value : undefined;
  } catch {
    return undefined;
  }
}
