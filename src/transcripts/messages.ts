// OpenAI chat messages and Anthropic messages.
import { z } from "zod";
import { check, fieldError } from "../core/errors.ts";
import type { TranscriptEvent } from "../core/events.ts";
import { outputText, type Path, readArguments, readContent } from "./content.ts";

const functionSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

const messageSchema = z.object({
  role: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["system", "developer", "user", "assistant", "tool", "function"])),
  content: z.unknown().optional(),
  refusal: z.string().nullish(),
  reasoning_content: z.string().nullish(),
  tool_call_id: z.string().nullish(),
  function_call: functionSchema.nullish(),
  tool_calls: z
    .array(
      z.object({
        id: z.string().optional(),
        function: functionSchema.nullish(),
        custom: z.object({ name: z.string(), input: z.string() }).nullish(),
      }),
    )
    .nullish(),
});

export function readMessage(item: unknown, at: Path): TranscriptEvent[] {
  const message = check(messageSchema, item, at);
  const { role, content, refusal } = message;
  const calls = message.tool_calls ?? (message.function_call ? [{ function: message.function_call }] : []);
  // A message that keeps its words under another name would otherwise reach the judge empty.
  if (content === undefined && calls.length === 0 && !refusal) throw fieldError([...at, "content"], "is required");

  if (role === "tool" || role === "function") {
    const output = outputText(content, [...at, "content"]);
    return [{ type: "tool_result", id: message.tool_call_id ?? undefined, output }];
  }
  const events = readContent(content ?? refusal, role === "developer" ? "system" : role, [...at, "content"]);
  if (message.reasoning_content) events.unshift({ type: "thinking", text: message.reasoning_content });
  calls.forEach(({ id, function: fn, custom }, i) => {
    const here = [...at, "tool_calls", i, "function"];
    if (fn) events.push({ type: "tool_call", id, name: fn.name, input: readArguments(fn.arguments, here) });
    else if (custom) events.push({ type: "tool_call", id, ...custom });
    else throw fieldError(here, "is required");
  });
  return events;
}
