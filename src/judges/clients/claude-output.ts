// Reads `claude -p --output-format json`.

import * as z from "zod";
import { parseJson } from "../../core/parse-json.ts";
import type { Reply } from "../../core/reply.ts";
import type { Finished } from "../../programs/run-program.ts";
import { optionalCount, optionalText, tokenCount } from "../envelope.ts";
import { CallFailure, causeOf, type FailureCause, TOO_LONG } from "../failure.ts";

const modelUsage = z.object({
  inputTokens: tokenCount,
  outputTokens: tokenCount,
  cacheReadInputTokens: optionalCount,
  cacheCreationInputTokens: optionalCount,
});

const resultSchema = z.object({
  // `subtype` says "success" for most errors too.
  is_error: z.boolean(),
  subtype: optionalText,
  stop_reason: optionalText,
  result: optionalText,
  errors: z.array(z.string()).catch([]),
  structured_output: z.unknown().optional(),
  api_error: optionalText,
  api_error_status: z.number().nullish(),
  // `usage` leaves out some of the client's own retries.
  modelUsage: z.record(z.string(), modelUsage).catch({}),
});

type Result = z.output<typeof resultSchema>;

function endingOf(
  { is_error, subtype, stop_reason, api_error, api_error_status }: Result,
  text: string,
): Reply["ending"] | undefined {
  if (stop_reason === "refusal") return "refused";
  if (stop_reason === "max_tokens" || api_error === "max_output_tokens") return "cut_off";
  if (!is_error) return "done";
  if (subtype === "error_max_structured_output_retries") return "other";
  return api_error_status === 413 || (api_error_status !== 429 && TOO_LONG.test(text)) ? "too_long" : undefined;
}

function failureOf({ api_error, api_error_status: status }: Result, text: string): FailureCause {
  if (/hit your .*limit|usage limit reached|out of (extra )?usage|credit balance is too low/i.test(text))
    return "quota";
  if (api_error === "no_credential" || (!status && /\/login|authenticate/i.test(text))) return "bad_key";
  if (status) return causeOf(status, text);
  return api_error === "connection_failed" ? "unreachable" : "server_error";
}

export function readClaudeOutput({ stdout }: Finished): Reply | undefined {
  const { data: result } = resultSchema.safeParse(parseJson(stdout));
  if (!result) return undefined;
  const text = result.structured_output
    ? JSON.stringify(result.structured_output)
    : (result.result ?? result.errors.join("\n"));
  const ending = endingOf(result, text);
  if (!ending) throw new CallFailure(failureOf(result, text), text);

  const used = Object.values(result.modelUsage);
  const total = (field: keyof z.output<typeof modelUsage>) => used.reduce((sum, each) => sum + each[field], 0);
  const [cacheRead, cacheWrite] = [total("cacheReadInputTokens"), total("cacheCreationInputTokens")];
  const usage = {
    input: total("inputTokens") + cacheRead + cacheWrite,
    output: total("outputTokens"),
    cacheRead,
    cacheWrite,
  };
  return {
    text,
    ending,
    stopReason:
      ending === "other"
        ? result.subtype
        : ending === "too_long"
          ? "prompt too long"
          : (result.api_error ?? result.stop_reason),
    model: Object.keys(result.modelUsage).join("+") || undefined,
    usage: used.length > 0 || ending === "too_long" ? usage : undefined,
  };
}
