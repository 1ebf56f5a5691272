// One try at a queued call, by a judge that the worker was started with.
import { messageOf } from "../../core/errors.ts";
import { hashInput } from "../../core/events.ts";
import { CallFailure } from "../../judges/failure.ts";
import type { Ask, ModelJudge } from "../../judges/judge.ts";
import type { Masker } from "../../transcripts/mask.ts";
import type { Brake } from "../brake.ts";
import { quoted, secondsSince } from "../caller.ts";
import { type Result, readMessage, requestSchema } from "./messages.ts";

export interface Served {
  judge: ModelJudge;
  ask: Ask;
}

/** The request is built here, and sent only if it is the very one whose key names the call. */
export async function attempt(
  { judge, ask }: Served,
  id: string,
  text: string,
  brake: Brake,
  mask: Masker,
): Promise<Result> {
  const request = readMessage(requestSchema, text);
  if (!request) return { cause: "rejected", message: "The worker cannot read the queued case" };
  const question = judge.question(request.input, hashInput(request.input), request.isStop);
  if (!question || !id.startsWith(`${question.key}-`))
    return {
      cause: "rejected",
      message: "The worker would send another request. Use one version of crossjudge everywhere",
    };

  const started = performance.now();
  try {
    const reply = await brake.withDeadline(request.timeout, (signal) =>
      ask({ ...question, breaks: request.breaks }, signal),
    );
    return { reply: { ...reply, text: mask(reply.text) }, seconds: secondsSince(started) };
  } catch (error) {
    const { cause, retryAfter, advice } = error instanceof CallFailure ? error : new CallFailure("connection", "");
    return { cause, message: quoted(messageOf(error), mask), retryAfter, advice };
  }
}
