// OpenAI chat messages and Anthropic messages.
import * as z from "zod";
import { check, fieldError } from "../core/errors.ts";
import type { TranscriptEvent } from "../core/events.ts";
import { outputText, type Path, readArguments, readContent } from "./content.ts";

const functionSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

const messageSchema = z.compile(
  z.object({
    role: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(["system", "developer", "user", "assistant", "tool", "function"])),
    content: z.unknown().optional(),
    refusal: z.string().nullish(),
    reasoning_content: z.string().nullish(),
    // Not OpenAI's, but many harnesses add them to a tool message.
    is_error: z.boolean().nullish(),
    exit_code: z.int().nullish(),
    error: z.unknown().optional(),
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
  }),
);

export function readMessage(item: unknown, at: Path): TranscriptEvent[] {
  const message = check(messageSchema, item, at);
  const { role, content, refusal } = message;
  const calls = message.tool_calls ?? (message.function_call ? [{ function: message.function_call }] : []);
  // A message that keeps its words under another name would otherwise reach the judge empty.
  if (content === undefined && calls.length === 0 && !refusal) throw fieldError([...at, "content"], "is required");

  if (role === "tool" || role === "function") {
    const { tool_call_id, is_error, exit_code, error } = message;
    const output = [outputText(content, [...at, "content"]), error && outputText(error, [...at, "error"])]
      .filter(Boolean)
      .join("\n");
    const isError = is_error || Boolean(error) || undefined;
    return [{ type: "tool_result", id: tool_call_id ?? undefined, output, exitCode: exit_code ?? undefined, isError }];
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
