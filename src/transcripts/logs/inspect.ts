// Inspect AI's samples, and its .json logs. Only the input and the messages reach a case: the rest gives away the score.
import type { TranscriptEvent } from "../../core/events.ts";
import { isRecord } from "../../core/fields.ts";
import { MAX_RECORD } from "../../files/text.ts";
import { readArguments } from "../content.ts";
import { exited } from "./command-output.ts";
import { tooLarge } from "./file.ts";
import { type Fields, fields, list, text, whole } from "./json.ts";
import type { LogFormat, Note, Stop } from "./log.ts";
import { outcomeOf } from "./outcome.ts";
import { plainText, readParts, said, tolerantly, untilLastStep } from "./parts.ts";

const ATTACHMENT = /^(?:attachment|tc):\/\/(\w+)$/;
/** Deeper than any tool input that can be read. */
const MAX_DEPTH = 110;

/** Puts the sample's attachments in place of their references. */
function resolver(sample: Fields): (value: unknown) => unknown {
  const attachments = fields(sample.attachments ?? fields(sample.transcript).content);
  let size = 0;
  return function resolve(value: unknown, depth = 0): unknown {
    if (typeof value === "string") {
      const found = text(attachments[ATTACHMENT.exec(value)?.[1] ?? ""]);
      size += found && !found.startsWith("data:") ? found.length : 0;
      if (size > MAX_RECORD) throw tooLarge("a conversation");
      return found?.startsWith("data:") ? "[media not shown]" : (found ?? value);
    }
    if (depth > MAX_DEPTH) return value;
    if (Array.isArray(value)) return value.map((item) => resolve(item, depth + 1));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, resolve(child, depth + 1)]));
  };
}

function readCall(call: Fields, note: Note): TranscriptEvent[] {
  const name = text(call.function ?? call.name) ?? "tool";
  return tolerantly(call, note, () => [
    { type: "tool_call", id: text(call.id), name, input: readArguments(call.arguments, []) },
  ]);
}

function readResult(id: unknown, content: unknown, error: unknown): TranscriptEvent {
  const output = [plainText(content), text(fields(error).message ?? error)].filter(Boolean).join("\n");
  return exited(text(id), output, undefined, Boolean(error));
}

function readMessage(message: Fields, note: Note): TranscriptEvent[] {
  const { role, content } = message;
  if (role === "tool") return [readResult(message.tool_call_id, content, message.error ?? message.tool_error)];
  const speaker = role === "user" || role === "assistant" ? role : "system";
  const parts = (Array.isArray(content) ? content : [content ?? ""]).flatMap((item) => {
    const part = fields(item);
    if (part.type === "reasoning")
      return said("thinking", part.redacted ? text(part.summary) : (text(part.reasoning) ?? text(part.summary)));
    if (part.type === "tool_use") return [...readCall(part, note), readResult(part.id, part.result, part.error)];
    // Opaque state of a provider.
    return part.type === "data" ? [] : readParts([item], speaker, note);
  });
  const calls = list(message.tool_calls).flatMap((call) => readCall(fields(call), note));
  return [...said("thinking", text(message.reasoning)), ...parts, ...calls];
}

function taskOf(input: unknown, choices: readonly unknown[]): string | undefined {
  const asked = list(input)
    .map(fields)
    .filter(({ role }) => role === "user");
  const options = choices.map((choice) => `- ${plainText(choice)}`).join("\n");
  return text([text(input), ...asked.map(({ content }) => plainText(content)), options].filter(Boolean).join("\n\n"));
}

export function readSample(header: Fields, sample: Fields, note: Note): Stop {
  const spec = fields(header.eval);
  const resolve = resolver(sample);
  const messages = list(resolve(sample.messages)).map(fields);
  const scores = Object.entries(fields(sample.scores ?? (sample.score ? { score: sample.score } : undefined)));
  const values = scores.flatMap(([name, score]): [string, unknown][] => {
    const { value } = fields(score);
    return isRecord(value) ? Object.entries(value).map(([part, each]) => [`${name}.${part}`, each]) : [[name, value]];
  });
  const id = text(sample.id) ?? whole(sample.id);
  return {
    transcript: untilLastStep(
      messages.flatMap((message) => readMessage(message, note)),
      note,
    ),
    // A retry keeps the task's id and copies the samples that were done.
    key: `${text(spec.task_id ?? spec.run_id)} ${id} ${whole(sample.epoch)}`,
    task: taskOf(resolve(sample.input), list(sample.choices)),
    taskName: `${text(spec.task)} ${id}`,
    worker:
      text(spec.model === "none/none" ? undefined : spec.model) ?? text(messages.findLast(({ model }) => model)?.model),
    time: text(sample.completed_at ?? spec.created),
    outcome: outcomeOf(`inspect scorer ${scores.map(([name]) => name).join(", ")}`, values, note),
  };
}

export const inspect: LogFormat = {
  name: "inspect",
  recognises: (record) => isRecord(record.eval) && ("status" in record || "samples" in record),
  async *read({ records, note }) {
    for await (const batch of records) {
      for (const log of batch) for (const sample of list(log.samples)) yield readSample(log, fields(sample), note);
    }
  },
};
