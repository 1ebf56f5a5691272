// Reads `codex exec --json`.

import * as z from "zod";
import { parseJson } from "../../core/parse-json.ts";
import type { Reply } from "../../core/reply.ts";
import type { Finished } from "../../programs/run-program.ts";
import { optionalCount, optionalText, optionalUsage, tokenCount } from "../envelope.ts";
import { CallFailure, causeOf, type FailureCause, FILTERED, TOO_LONG } from "../failure.ts";

const eventSchema = z.object({
  type: z.string(),
  item: z.object({ type: z.string(), text: optionalText, phase: optionalText }).optional(),
  error: z.object({ message: z.string() }).optional(),
  usage: optionalUsage(
    z.object({
      input_tokens: tokenCount,
      output_tokens: tokenCount,
      cached_input_tokens: optionalCount,
      cache_write_input_tokens: optionalCount,
    }),
  ),
});

// A failed turn has only a message.
const ENDINGS: [RegExp, Reply["ending"]][] = [
  [/reason: (max_output_tokens|reasoning_deadline)/, "cut_off"],
  [/ran out of room|status 413/, "too_long"],
  [TOO_LONG, "too_long"],
  [FILTERED, "refused"],
  [/\bflagged\b/, "refused"],
];

const CAUSES: [RegExp, FailureCause][] = [
  [/hit your usage limit|quota exceeded|out of credits/i, "quota"],
  [/could not be refreshed|(sign|log) in again/i, "bad_key"],
  [/model is not supported|model_not_found/, "not_found"],
  [/connection failed|error sending request/i, "unreachable"],
  [/rate limit/i, "rate_limit"],
  // The body of a 400 comes as it is.
  [/^\{/, "rejected"],
];

function readFailure(message: string): Reply {
  const status = Number(/\bstatus:? (\d{3})\b/.exec(message)?.[1]);
  const ending = status === 429 ? undefined : ENDINGS.find(([pattern]) => pattern.test(message))?.[1];
  if (ending) return { text: message, ending, stopReason: "turn failed" };
  const cause = status ? causeOf(status, message) : CAUSES.find(([pattern]) => pattern.test(message))?.[1];
  throw new CallFailure(cause ?? "server_error", message);
}

export function readCodexOutput({ stdout }: Finished): Reply | undefined {
  const events = stdout.split("\n").flatMap((line) => eventSchema.safeParse(parseJson(line)).data ?? []);
  const end = events.findLast(({ type }) => type === "turn.completed" || type === "turn.failed");
  if (!end) return undefined;
  if (end.type === "turn.failed") return readFailure(end.error?.message ?? "The turn failed");
  const answer = events.findLast(({ item }) => item?.type === "agent_message" && item.phase !== "commentary");
  const { usage } = end;
  return {
    text: answer?.item?.text ?? "",
    ending: "done",
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cached_input_tokens,
      cacheWrite: usage.cache_write_input_tokens,
    },
  };
}
