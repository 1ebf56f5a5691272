import type Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { InputError } from "../core/errors.ts";
import type { Reply } from "../core/reply.ts";
import type { Turn } from "../transcripts/turns.ts";
import type { Api, Prompt } from "./api.ts";
import { blocksOf } from "./cache/breaks.ts";
import { optionalCount, optionalText, optionalUsage, readEnvelope, tokenCount } from "./envelope.ts";

const messageSchema = z.object({
  model: optionalText,
  stop_reason: z.string(),
  content: z.array(z.object({ type: z.string(), text: optionalText })),
  usage: optionalUsage(
    z.object({
      input_tokens: tokenCount,
      output_tokens: tokenCount,
      cache_read_input_tokens: optionalCount,
      cache_creation_input_tokens: optionalCount,
    }),
  ),
});

const ENDINGS = new Map<string, Reply["ending"]>([
  ["end_turn", "done"],
  ["max_tokens", "cut_off"],
  ["refusal", "refused"],
  ["model_context_window_exceeded", "too_long"],
]);

const BREAKPOINT = { cache_control: { type: "ephemeral" } } as const;

function toMessage({ role, text, calls, results }: Turn, isCached = false): Anthropic.MessageParam {
  const content = [
    ...results.map(({ id, output, failed }) => ({
      type: "tool_result" as const,
      tool_use_id: id,
      content: output,
      is_error: failed || undefined,
    })),
    ...(text ? [{ type: "text" as const, text }] : []),
    ...calls.map((call) => ({ type: "tool_use" as const, ...call })),
  ];
  return {
    role,
    content: content.map((block, i) => (isCached && i === content.length - 1 ? { ...block, ...BREAKPOINT } : block)),
  };
}

function toMessages({ user, turns, breaks }: Prompt): Anthropic.MessageParam[] {
  if (turns) return turns.map((turn, i) => toMessage(turn, breaks?.cached.includes(i + 1)));
  if (!breaks) return [{ role: "user", content: user }];
  const blocks = blocksOf(user, breaks);
  return [
    {
      role: "user",
      content: blocks.map(({ text, isCached }) => ({ type: "text", text, ...(isCached && BREAKPOINT) })),
    },
  ];
}

/** The Messages API. */
export const anthropicApi: Api<Anthropic.MessageCreateParamsNonStreaming> = {
  name: "anthropic",
  vendor: {
    id: "anthropic",
    baseUrl: "https://api.anthropic.com",
    baseUrlEnv: "ANTHROPIC_BASE_URL",
    keyEnvs: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  },
  defaultOutputTokens: 16_000,

  body(prompt, { model, effort, maxOutputTokens, schema }) {
    if (effort === "none" || effort === "minimal")
      throw new InputError(`Anthropic's lowest effort is "low", not "${effort}".`);
    return {
      model,
      max_tokens: maxOutputTokens,
      output_config: { effort, format: { type: "json_schema", schema } },
      system: prompt.system || undefined,
      // Claude Code's evaluator also sends an empty list beside the agent's calls.
      tools: prompt.turns && [],
      messages: toMessages(prompt),
    };
  },

  async connect(connection) {
    const [{ default: Client }, { sdkOptions }] = await Promise.all([import("@anthropic-ai/sdk"), import("./http.ts")]);
    const client = new Client(sdkOptions(connection));
    return { send: (body, signal) => client.messages.create(body, { signal }) };
  },

  // Some models cache only longer prompts, and then ignore a breakpoint at no charge.
  caching: () => ({ fewestTokens: 512, seconds: 300 }),
  batches: async (connection) => (await import("./batch/anthropic.ts")).anthropicBatches(connection),

  read(response) {
    const { model, stop_reason, content, usage } = readEnvelope(messageSchema, response);
    return {
      text: content.map((block) => (block.type === "text" ? (block.text ?? "") : "")).join(""),
      ending: ENDINGS.get(stop_reason) ?? "other",
      stopReason: stop_reason,
      model,
      usage: usage && {
        // Anthropic counts cached tokens apart from the input.
        input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
        output: usage.output_tokens,
        cacheRead: usage.cache_read_input_tokens,
        cacheWrite: usage.cache_creation_input_tokens,
      },
    };
  },
};
