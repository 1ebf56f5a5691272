// Items of the OpenAI Responses API other than messages.
import * as z from "zod";
import { check } from "../core/errors.ts";
import type { TranscriptEvent } from "../core/events.ts";
import { outputText, type Path, readArguments } from "./content.ts";

const itemSchema = z.looseObject({ type: z.string(), call_id: z.string().nullish(), name: z.string().nullish() });

export const isResponsesItem = (type: string): boolean => /^reasoning$|_call(_output)?$/.test(type);

export function readResponsesItem(value: unknown, at: Path): TranscriptEvent[] {
  const { type, call_id, name, id: itemId, output, ...rest } = check(itemSchema, value, at);
  if (type === "reasoning") {
    const text = outputText(rest.summary, [...at, "summary"]);
    return text ? [{ type: "thinking", text }] : [];
  }
  const id = call_id ?? (typeof itemId === "string" ? itemId : undefined);
  const result = (): TranscriptEvent => ({
    type: "tool_result",
    id,
    output: outputText(output ?? rest.error, [...at, "output"]),
    isError: rest.status === "failed" || rest.error != null || undefined,
  });
  if (type.endsWith("_output")) return [result()];

  const input = rest.input ?? rest.arguments ?? rest.action ?? rest.operation ?? { ...rest, result: undefined };
  const call: TranscriptEvent = {
    type: "tool_call",
    id,
    name: name ?? type.replace(/_call$/, ""),
    input: readArguments(input, at),
  };
  // Tools that the provider runs carry their result in the call.
  return output != null || rest.error != null ? [call, result()] : [call];
}
