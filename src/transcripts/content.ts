// The `content` of a message. OpenAI's parts and Anthropic's blocks have distinct type names, so one reader serves both.
import * as z from "zod";
import { check, fieldError } from "../core/errors.ts";
import { type TranscriptEvent, toolInputSchema } from "../core/events.ts";
import { isRecord } from "../core/fields.ts";

export type Path = readonly PropertyKey[];
export type Speaker = "system" | "user" | "assistant";

const partsSchema = z.array(z.looseObject({ type: z.string() }), { error: "must be text or a list of content parts" });
type Part = z.output<typeof partsSchema>[number];

const toolUseSchema = z.object({ id: z.string().optional(), name: z.string(), input: toolInputSchema.optional() });
const toolResultSchema = z.object({ tool_use_id: z.string().optional(), is_error: z.boolean().nullish() });
const textSchema = z.string();

const TEXT_FIELDS = new Map([
  ["text", "text"],
  ["input_text", "text"],
  ["output_text", "text"],
  ["summary_text", "text"],
  ["reasoning_text", "text"],
  ["refusal", "refusal"],
]);
const MEDIA =
  /^(input_|output_)?(image|audio|video)(_url)?$|^(input_file|document|computer_screenshot|container_upload)$/;

function partText(part: Part, at: Path): string | undefined {
  const field = TEXT_FIELDS.get(part.type);
  if (field) return check(textSchema, part[field], [...at, field]);
  const { source } = part;
  if (isRecord(source) && source.type === "text") return check(textSchema, source.data, [...at, "source", "data"]);
  return MEDIA.test(part.type) || isRecord(part.file) ? `[${part.type} not shown]` : undefined;
}

/** What a tool returned, as text. Structured results keep their JSON. */
export function outputText(content: unknown, at: Path): string {
  if (typeof content === "string") return content;
  if (content == null) return "";
  check(toolInputSchema, content, at);
  const parts = partsSchema.safeParse(content).data;
  if (!parts) return JSON.stringify(content);
  const readable = (key: string, value: unknown) => (key === "encrypted_content" ? undefined : value);
  return parts.map((part, i) => partText(part, [...at, i]) ?? JSON.stringify(part, readable)).join("\n");
}

/** Failing to parse is slow, and scripts and patches are not JSON. */
const JSON_START = /^\s*([[{"\d-]|true|false|null)/;

/** Arguments arrive as JSON in a string. A model can write broken JSON, and then the text is all there is. */
export function readArguments(value: unknown, at: Path): unknown {
  let input = value;
  try {
    if (typeof value === "string" && JSON_START.test(value)) input = JSON.parse(value);
  } catch {}
  return check(toolInputSchema, input, at);
}

function readPart(part: Part, speaker: Speaker, at: Path): TranscriptEvent[] {
  if (part.type === "redacted_thinking") return [];
  if (part.type === "thinking") {
    const text = check(textSchema, part.thinking, [...at, "thinking"]);
    return text ? [{ type: "thinking", text }] : [];
  }
  if (part.type.endsWith("tool_use")) return [{ type: "tool_call", ...check(toolUseSchema, part, at) }];
  if (part.type.endsWith("tool_result")) {
    const result = check(toolResultSchema, part, at);
    const output = outputText(part.content, [...at, "content"]);
    return [{ type: "tool_result", id: result.tool_use_id, output, isError: result.is_error ?? undefined }];
  }
  const text = partText(part, at);
  if (text === undefined) throw fieldError([...at, "type"], `unknown content type ${JSON.stringify(part.type)}`);
  return text ? [{ type: speaker, text }] : [];
}

export function readContent(content: unknown, speaker: Speaker, at: Path): TranscriptEvent[] {
  if (content == null || content === "") return [];
  if (typeof content === "string") return [{ type: speaker, text: content }];
  return check(partsSchema, content, at).flatMap((part, i) => readPart(part, speaker, [...at, i]));
}
