// A conversation as a chain from its last event back, so that branches and stops share their past.
import type { TranscriptEvent } from "../../core/events.ts";
import { MAX_RECORD } from "../../files/text.ts";
import { tooLarge } from "./file.ts";

export type History = { event: TranscriptEvent; before: History; size: number } | undefined;

/** About what an event takes in memory besides its text. */
const OVERHEAD = 200;

function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce<number>((sum, child) => sum + sizeOf(child), 16);
}

export function extend(history: History, events: readonly TranscriptEvent[]): History {
  let last = history;
  for (const event of events) last = { event, before: last, size: (last?.size ?? 0) + OVERHEAD + sizeOf(event) };
  if (last && last.size > MAX_RECORD) throw tooLarge("a conversation");
  return last;
}

export function eventsOf(history: History): TranscriptEvent[] {
  const events: TranscriptEvent[] = [];
  for (let at = history; at; at = at.before) events.push(at.event);
  return events.reverse();
}

/** Whether the agent had the last word, and so was not cut off in the middle of its work. */
export const hasEnded = (history: History): boolean => history?.event.type === "assistant";
