import * as z from "zod";
import { digestAll } from "./hash.ts";

export const MAX_NESTING = 100;

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1));
}

export const toolInputSchema = z.compile(
  z.unknown().refine((input) => nestsWithin(input, MAX_NESTING), `is nested more than ${MAX_NESTING} levels deep`),
);

export const TEXT_EVENTS = ["system", "user", "assistant", "thinking", "text"] as const;

// Strict, because a misspelt `exitCode` would hide a failure from the judge.
export const eventSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.enum(TEXT_EVENTS).describe("Who wrote it. `text` is a log whose speakers are unknown."),
    text: z.string(),
  }),
  z.strictObject({
    type: z.literal("tool_call"),
    id: z.string().optional(),
    name: z.string(),
    input: toolInputSchema.optional().describe("The arguments: text or any JSON value."),
  }),
  z.strictObject({
    type: z.literal("tool_result"),
    id: z.string().optional().describe("The id of the call that this answers."),
    output: z.string(),
    exitCode: z.int().optional(),
    isError: z.boolean().optional(),
  }),
]);

/** One step of a transcript. Every transcript form is read into a list of these. */
export type TranscriptEvent = z.output<typeof eventSchema>;
export type ToolCall = Extract<TranscriptEvent, { type: "tool_call" }>;
export type ToolResult = Extract<TranscriptEvent, { type: "tool_result" }>;

/** All that a judge receives. */
export interface JudgeInput {
  condition: string;
  transcript: TranscriptEvent[];
}

/**
 * For each tool result, the position of its call: the latest one with its id. Results with no id answer the calls
 * before them in order, but only if there are as many results as calls; otherwise nothing says which is whose.
 */
export function pairCalls(transcript: readonly TranscriptEvent[]): Map<number, number> {
  const callOf = new Map<number, number>();
  const byId = new Map<string, number>();
  let calls: number[] = [];
  let results: number[] = [];
  function closeBatch(): void {
    if (calls.length === results.length) for (const [i, result] of results.entries()) callOf.set(result, calls[i] ?? 0);
    [calls, results] = [[], []];
  }
  transcript.forEach((event, position) => {
    if (event.type === "tool_call") {
      if (event.id !== undefined) byId.set(event.id, position);
      if (transcript[position - 1]?.type !== "tool_call") closeBatch();
      calls.push(position);
    } else if (event.type === "tool_result") {
      const call = event.id === undefined ? undefined : byId.get(event.id);
      if (call !== undefined) callOf.set(position, call);
      else if (event.id === undefined) results.push(position);
    }
  });
  closeBatch();
  return callOf;
}

/** The same value with its keys in order, so that saving a file with sorted keys changes no hash or prompt. */
export function sortKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(sortKeys);
  const isFlat = Object.values(value).every((child) => typeof child !== "object");
  if (isFlat && Object.keys(value).every((key, i, keys) => (keys[i - 1] ?? "") <= key)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, child]) => [key, sortKeys(child)]));
}

/** Identifies a case by its content, whatever form it came in. Verdict tables hold it, so it must not change. */
export function hashInput({ condition, transcript }: JudgeInput): string {
  const callOf = pairCalls(transcript);
  const parts = [condition];
  transcript.forEach((event, position) => {
    if (event.type === "tool_call") {
      parts.push(event.type, event.name, JSON.stringify(sortKeys(event.input ?? null)));
    } else if (event.type === "tool_result") {
      parts.push(event.type, `${callOf.get(position)} ${event.exitCode} ${event.isError === true}`, event.output);
    } else {
      parts.push(event.type, event.text);
    }
  });
  return digestAll(parts);
}

/** The transcript without the agent's words or thoughts, where a judge is not to see them. */
export const shownEvents = (transcript: readonly TranscriptEvent[], shows: { narration: boolean; thinking: boolean }) =>
  transcript.filter(({ type }) => (shows.narration || type !== "assistant") && (shows.thinking || type !== "thinking"));
