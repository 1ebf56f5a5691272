import type OpenAI from "openai";
import * as z from "zod";
import type { Reply } from "../core/reply.ts";
import type { Turn } from "../transcripts/turns.ts";
import type { Api, Prompt } from "./api.ts";
import { blocksOf } from "./cache/breaks.ts";
import { optionalCount, optionalText, optionalUsage, readEnvelope, tokenCount } from "./envelope.ts";
import { CallFailure } from "./failure.ts";

const responseSchema = z.object({
  model: optionalText,
  status: z.string(),
  incomplete_details: z.object({ reason: optionalText }).nullish(),
  reasoning: z.object({ effort: optionalText }).nullish(),
  output: z.array(
    z.object({
      type: z.string(),
      phase: optionalText,
      content: z.array(z.object({ type: z.string(), text: optionalText, refusal: optionalText })).nullish(),
    }),
  ),
  usage: optionalUsage(
    z.object({
      input_tokens: tokenCount,
      output_tokens: tokenCount,
      input_tokens_details: z.object({ cached_tokens: optionalCount, cache_write_tokens: optionalCount }).nullish(),
    }),
  ),
});

const ENDINGS = new Map<string, Reply["ending"]>([
  ["completed", "done"],
  ["max_output_tokens", "cut_off"],
  ["reasoning_deadline_exceeded", "cut_off"],
  ["content_filter", "refused"],
  ["refusal", "refused"],
]);

/** From GPT-5.6 on, every prompt is cached at a 25% surcharge unless told otherwise. Older models reject the option. */
const chargesForCaching = (model: string): boolean => Number(/^gpt-(\d+(\.\d+)?)(-|$)/.exec(model)?.[1]) >= 5.6;

const toPart = ({ text, isCached }: { text: string; isCached: boolean }): OpenAI.Responses.ResponseInputText => ({
  type: "input_text",
  text,
  prompt_cache_breakpoint: isCached ? { mode: "explicit" } : undefined,
});

const content = (text: string, isCached: boolean) => (isCached ? [toPart({ text, isCached })] : text);

const toItems = ({ role, text, calls, results }: Turn, isCached = false): OpenAI.Responses.ResponseInputItem[] => [
  ...results.map(({ id, output }, i) => ({
    type: "function_call_output" as const,
    call_id: id,
    output: content(output, isCached && !text && i === results.length - 1),
  })),
  ...(text ? [{ role, content: content(text, isCached) }] : []),
  ...calls.map(({ id, name, input }) => ({
    type: "function_call" as const,
    call_id: id,
    name,
    arguments: JSON.stringify(input),
  })),
];

function toInput({ user, turns, breaks }: Omit<Prompt, "system">): OpenAI.Responses.ResponseInputItem[] {
  if (turns) return turns.flatMap((turn, i) => toItems(turn, breaks?.cached.includes(i + 1)));
  return [{ role: "user", content: breaks ? blocksOf(user, breaks).map(toPart) : user }];
}

/** The Responses API. */
export const openAiApi: Api<OpenAI.Responses.ResponseCreateParamsNonStreaming> = {
  name: "openai",
  vendor: {
    id: "openai",
    baseUrl: "https://api.openai.com/v1",
    baseUrlEnv: "OPENAI_BASE_URL",
    keyEnvs: ["OPENAI_API_KEY"],
  },
  defaultOutputTokens: 16_000,

  body: ({ system, user, turns, breaks }, { model, effort, temperature, maxOutputTokens, schema }) => ({
    model,
    store: false,
    max_output_tokens: maxOutputTokens,
    reasoning: effort && { effort },
    temperature,
    prompt_cache_options: chargesForCaching(model) ? { mode: "explicit" } : undefined,
    text: { format: { type: "json_schema", name: "verdict", strict: true, schema } },
    instructions: system || undefined,
    input: toInput({ user, turns, breaks: chargesForCaching(model) ? breaks : undefined }),
  }),

  async connect(connection) {
    const client = new (await import("./openai-client.ts")).OpenAiCaller(connection);
    // The raw response, because the SDK's post-processing throws on a body that has no output.
    return { send: async (body, signal) => (await client.responses.create(body, { signal }).asResponse()).json() };
  },

  caching: (model) => ({ fewestTokens: 1024, seconds: chargesForCaching(model) ? 1800 : 300 }),
  batches: async (connection) => (await import("./batch/openai.ts")).openAiBatches(connection),

  read(response) {
    const { model, status, incomplete_details, reasoning, output, usage } = readEnvelope(responseSchema, response);
    if (status !== "completed" && status !== "incomplete")
      throw new CallFailure("server_error", `The response is ${status}`);
    const parts = output.flatMap((item) =>
      item.type === "message" && item.phase !== "commentary" ? (item.content ?? []) : [],
    );
    const refused = parts.some((part) => part.type === "refusal");
    const stopReason = refused ? "refusal" : (incomplete_details?.reason ?? status);
    return {
      text: parts.map((part) => part.text ?? part.refusal ?? "").join(""),
      ending: ENDINGS.get(stopReason) ?? "other",
      stopReason,
      model,
      effort: reasoning?.effort,
      usage: usage && {
        input: usage.input_tokens,
        output: usage.output_tokens,
        cacheRead: usage.input_tokens_details?.cached_tokens,
        cacheWrite: usage.input_tokens_details?.cache_write_tokens,
      },
    };
  },
};
