import type OpenAI from "openai";
import * as z from "zod";
import type { Reply } from "../core/reply.ts";
import type { Turn } from "../transcripts/turns.ts";
import type { Api, Prompt } from "./api.ts";
import { optionalCount, optionalText, optionalUsage, readEnvelope, tokenCount } from "./envelope.ts";
import { ServerError } from "./failure.ts";

const textParts = z
  .array(z.object({ type: z.string(), text: optionalText }))
  .transform((parts) => parts.map((part) => (part.type === "text" ? (part.text ?? "") : "")).join(""));

const choiceSchema = z.object({
  finish_reason: optionalText,
  error: z.unknown().optional(),
  message: z.object({ content: z.union([optionalText, textParts]), refusal: optionalText }),
});

const completionSchema = z.compile(
  z.object({
    model: optionalText,
    choices: z.tuple([choiceSchema], choiceSchema),
    usage: optionalUsage(
      z.object({
        prompt_tokens: tokenCount,
        completion_tokens: tokenCount,
        total_tokens: optionalCount,
        prompt_tokens_details: z.object({ cached_tokens: optionalCount, cache_write_tokens: optionalCount }).nullish(),
      }),
    ),
  }),
);

const ENDINGS = new Map<string, Reply["ending"]>([
  ["stop", "done"],
  ["length", "cut_off"],
  ["content_filter", "refused"],
  ["refusal", "refused"],
]);

const OPENAI = /^https:\/\/(api\.openai\.com|[^/]+\.azure\.com)(\/|$)/;
const DEEPSEEK = /^https:\/\/api\.deepseek\.com(\/|$)/;
const OPENROUTER = /^https:\/\/openrouter\.ai(\/|$)/;
/** Reach only backends that honour the schema, and keep the middle of the prompt. */
const OPENROUTER_FIELDS = {
  provider: { require_parameters: true },
  plugins: [{ id: "context-compression", enabled: false }],
};

/**
 * Ollama cuts a long prompt with no error. A tokenizer needs about one token for each word or more,
 * so a count far below the number of words gives the cut away. Returns that number, or undefined if all is well.
 */
function wordsIfCut({ system, user }: Prompt, counted: number): number | undefined {
  if (counted * 4 > system.length + user.length) return undefined;
  const words = (system + user).match(/[A-Za-z\d]{1,12}|[^\0-\u007f]{1,6}/g)?.length ?? 0;
  return counted < words * 0.75 ? words : undefined;
}

function toMessages({ role, text, calls, results }: Turn): OpenAI.ChatCompletionMessageParam[] {
  const toolCalls = calls.map(({ id, name, input }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(input) },
  }));
  if (toolCalls.length > 0) return [{ role: "assistant", content: text || null, tool_calls: toolCalls }];
  return [
    ...results.map(({ id, output }) => ({ role: "tool" as const, tool_call_id: id, content: output })),
    ...(text ? [{ role, content: text }] : []),
  ];
}

/** Chat Completions, on any server. */
export const chatApi: Api<OpenAI.ChatCompletionCreateParamsNonStreaming> = {
  name: "chat",
  defaultOutputTokens: 8000,

  body: (
    { system, user, turns },
    { model, baseUrl, effort, temperature, maxOutputTokens, responseFormat, schema },
  ) => ({
    model,
    // Ollama and llama-server read only the old name; OpenAI's reasoning models take only the new one.
    [OPENAI.test(baseUrl) ? "max_completion_tokens" : "max_tokens"]: maxOutputTokens,
    reasoning_effort: effort,
    temperature,
    response_format:
      (responseFormat ?? (DEEPSEEK.test(baseUrl) ? "json_object" : "json_schema")) === "json_object"
        ? { type: "json_object" }
        : { type: "json_schema", json_schema: { name: "verdict", strict: true, schema } },
    ...(OPENROUTER.test(baseUrl) && OPENROUTER_FIELDS),
    messages: [
      ...(system ? [{ role: "system" as const, content: system }] : []),
      ...(turns?.flatMap(toMessages) ?? [{ role: "user" as const, content: user }]),
    ],
  }),

  async connect(connection) {
    const client = new (await import("./openai-client.ts")).OpenAiCaller(connection);
    return { send: (body, signal) => client.chat.completions.create(body, { signal }) };
  },

  read(response, prompt) {
    const { model, choices, usage } = readEnvelope(completionSchema, response);
    const [{ finish_reason = "stop", message, error }] = choices;
    if (error || finish_reason === "error") throw new ServerError(error ?? "the upstream provider failed");
    const stopReason = message.refusal ? "refusal" : finish_reason;
    return {
      text: message.refusal ?? message.content ?? "",
      ending: ENDINGS.get(stopReason) ?? "other",
      stopReason,
      model,
      // Some proxies fill in zeros when they have no count.
      usage: usage?.prompt_tokens
        ? {
            input: usage.prompt_tokens,
            // Thinking that a server leaves out of the completion count is still in the total.
            output: Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
            cacheRead: usage.prompt_tokens_details?.cached_tokens,
            cacheWrite: usage.prompt_tokens_details?.cache_write_tokens,
          }
        : undefined,
      sentTokens: usage?.prompt_tokens ? wordsIfCut(prompt, usage.prompt_tokens) : undefined,
    };
  },
};
