import * as z from "zod";
import { check, fieldError, InputError } from "../core/errors.ts";
import { eventSchema, type TranscriptEvent } from "../core/events.ts";
import { isRecord } from "../core/fields.ts";
import { checkShape } from "../core/json-shape.ts";
import { type Path, readContent } from "./content.ts";
import { readMessage } from "./messages.ts";
import { isResponsesItem, readResponsesItem } from "./responses.ts";

const ROOT = ["transcript"];
const compiledEvent = z.compile(eventSchema);

/** Many languages write an absent field as null. */
function withoutNulls(item: Record<string, unknown>): Record<string, unknown> {
  const hasNull = Object.values(item).includes(null);
  return hasNull ? Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null)) : item;
}

function readItem(item: unknown, at: Path): TranscriptEvent[] {
  if (isRecord(item)) {
    if ("role" in item) return readMessage(item, at);
    if (typeof item.type === "string") {
      return isResponsesItem(item.type) ? readResponsesItem(item, at) : [check(compiledEvent, withoutNulls(item), at)];
    }
  }
  throw fieldError(at, 'must be a message with a "role" or an event with a "type"');
}

function readItems(items: unknown[], at: Path): TranscriptEvent[] {
  const events: TranscriptEvent[] = [];
  items.forEach((item, i) => {
    for (const event of readItem(item, [...at, i])) events.push(event);
  });
  return events;
}

/** How a list of messages starts when a CSV cell holds it. Single quotes are Python's, which earn an error. */
const EMBEDDED_JSON = /^\s*(\[\s*\]\s*$|\[\s*\{\s*["'](role|type|content|text|id)["']|\{\s*["'](messages|system)["'])/;

function parseEmbedded(text: string): unknown {
  try {
    checkShape(text);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof InputError) throw fieldError(ROOT, error.message);
    throw fieldError(ROOT, "starts like JSON but is not valid JSON (spreadsheets cut cells at 32,767 characters)");
  }
}

/** Reads any transcript form into events. Throws a FieldError that names the bad item. */
export function readTranscript(value: unknown): TranscriptEvent[] {
  if (typeof value === "string") {
    return EMBEDDED_JSON.test(value) ? readTranscript(parseEmbedded(value)) : [{ type: "text", text: value }];
  }
  if (Array.isArray(value)) return readItems(value, ROOT);
  if (isRecord(value) && Array.isArray(value.messages)) {
    const system = readContent(value.system, "system", [...ROOT, "system"]);
    return system.concat(readItems(value.messages, [...ROOT, "messages"]));
  }
  throw fieldError(ROOT, "must be text, or a list of events or messages");
}
