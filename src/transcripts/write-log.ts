// A transcript as the log that Claude Code or Codex would have written, for hooks that read one.

import { randomUUID } from "node:crypto";
import type { ToolResult } from "../core/events.ts";
import { pairCalls, type ToolCall, type TranscriptEvent } from "../core/events.ts";
import { isRecord } from "../core/fields.ts";
import { readCall } from "./readable.ts";

/** `turnId` is the id that the hook's input gives the last turn. */
export type LogWriter = (
  transcript: readonly TranscriptEvent[],
  session: { id: string; turnId: string; cwd: string },
) => string;

const asLines = (rows: readonly object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** An id for each position, which a result shares with its call. */
function callIds(transcript: readonly TranscriptEvent[], prefix: string): (position: number) => string {
  const callOf = pairCalls(transcript);
  return (position) => `${prefix}_${callOf.get(position) ?? position}`;
}

/** For each position, the id of its turn. A user's message starts one. */
function turnIds(transcript: readonly TranscriptEvent[], last: string): string[] {
  const lastPrompt = transcript.findLastIndex(({ type }) => type === "user");
  let id: string = randomUUID();
  return transcript.map(({ type }, i) => {
    if (type === "user") id = randomUUID();
    return i >= lastPrompt ? last : id;
  });
}

/** For each position, whether a tool is called before the agent hands back. */
function workFollows(transcript: readonly TranscriptEvent[]): boolean[] {
  let follows = false;
  const backwards = transcript.toReversed().map(({ type }) => {
    if (type === "tool_call" || type === "user" || type === "system") follows = type === "tool_call";
    return follows;
  });
  return backwards.reverse();
}

function toolUse(call: ToolCall) {
  const { command } = readCall(call);
  if (command !== undefined && call.name !== "Bash") return { name: "Bash", input: { command } };
  return { name: call.name, input: isRecord(call.input) ? call.input : { input: call.input } };
}

function toolResult({ output, exitCode, isError }: ToolResult) {
  const content = exitCode && !output.startsWith("Exit code ") ? `Exit code ${exitCode}\n${output}` : output;
  return { content, is_error: Boolean(exitCode) || isError === true };
}

export const claudeLog: LogWriter = (transcript, { id: sessionId, turnId, cwd }) => {
  const [turns, isMidway] = [turnIds(transcript, turnId), workFollows(transcript)];
  const idAt = callIds(transcript, "toolu");
  const uuids = transcript.map(() => randomUUID());
  const says = (i: number, block: object) => ({
    type: "assistant",
    message: {
      id: `msg_${i}`,
      type: "message",
      role: "assistant",
      model: "unknown",
      content: [block],
      stop_reason: isMidway[i] ? "tool_use" : "end_turn",
      usage: { input_tokens: 0, output_tokens: 0 },
    },
  });
  const hears = (i: number, content: unknown, more = {}) => ({
    promptId: turns[i],
    type: "user",
    message: { role: "user", content },
    ...more,
  });

  function rowOf(event: TranscriptEvent, i: number): object {
    if (event.type === "tool_call") return says(i, { type: "tool_use", id: idAt(i), ...toolUse(event) });
    if (event.type === "tool_result") {
      const block = { type: "tool_result", tool_use_id: idAt(i), ...toolResult(event) };
      const details = { stdout: event.output, stderr: "", interrupted: false };
      return hears(i, [block], { toolUseResult: block.is_error ? `Error: ${block.content}` : details });
    }
    if (event.type === "user") return hears(i, event.text);
    if (event.type === "system") return hears(i, event.text, { isMeta: true });
    if (event.type === "thinking") return says(i, { type: "thinking", thinking: event.text, signature: "" });
    return says(i, { type: "text", text: event.text });
  }

  const shared = { isSidechain: false, timestamp: new Date().toISOString(), userType: "external", sessionId, cwd };
  return asLines(
    transcript.map((event, i) => ({ parentUuid: uuids[i - 1] ?? null, ...rowOf(event, i), uuid: uuids[i], ...shared })),
  );
};

export const codexLog: LogWriter = (transcript, { id, turnId, cwd }) => {
  const [turns, isMidway] = [turnIds(transcript, turnId), workFollows(transcript)];
  const idAt = callIds(transcript, "call");
  const callOf = pairCalls(transcript);
  const item = (payload: object) => ({ type: "response_item", payload });
  const completed = (done: object) => ({ type: "event_msg", payload: { type: "item_completed", item: done } });
  const message = (role: string, type: string, text: string, phase?: string) =>
    item({ type: "message", role, content: [{ type, text }], phase });

  function callRow(call: ToolCall, call_id: string): object {
    const { command } = readCall(call);
    if (typeof call.input === "string")
      return item({ type: "custom_tool_call", call_id, name: call.name, input: call.input });
    const [name, input] = command === undefined ? [call.name, call.input ?? {}] : ["exec_command", { cmd: command }];
    return item({ type: "function_call", call_id, name, arguments: JSON.stringify(input) });
  }

  function resultRows({ output, exitCode, isError }: ToolResult, call_id: string, call?: TranscriptEvent): object[] {
    const isCall = call?.type === "tool_call";
    const type = isCall && typeof call.input === "string" ? "custom_tool_call_output" : "function_call_output";
    const command = isCall ? readCall(call).command : undefined;
    // Claude Code's logs give a code only for a failure.
    const code = exitCode ?? (isError ? 1 : undefined);
    const framed =
      code === undefined || command === undefined ? output : `Process exited with code ${code}\nOutput:\n${output}`;
    const execution = { type: "CommandExecution", id: call_id, command: ["/bin/bash", "-lc", command] };
    const outcome = { status: code ? "failed" : "completed", aggregated_output: output, exit_code: code };
    return [
      ...(command === undefined ? [] : [completed({ ...execution, ...outcome })]),
      item({ type, call_id, output: framed }),
    ];
  }

  function rowsOf(event: TranscriptEvent, i: number): object[] {
    if (event.type === "tool_call") return [callRow(event, idAt(i))];
    if (event.type === "tool_result") return resultRows(event, idAt(i), transcript[callOf.get(i) ?? -1]);
    const { text } = event;
    if (event.type === "system") return [message("developer", "input_text", text)];
    if (event.type === "thinking") return [item({ type: "reasoning", summary: [{ type: "summary_text", text }] })];
    if (event.type === "user") {
      return [
        { type: "event_msg", payload: { type: "task_started", turn_id: turns[i] } },
        { type: "turn_context", payload: { turn_id: turns[i], cwd } },
        message("user", "input_text", text),
        completed({ type: "UserMessage", content: [{ type: "text", text }] }),
      ];
    }
    const phase = isMidway[i] ? "commentary" : "final_answer";
    return [
      completed({ type: "AgentMessage", content: [{ type: "Text", text }], phase }),
      message("assistant", "output_text", text, phase),
    ];
  }

  const timestamp = new Date().toISOString();
  const rows = [
    { type: "session_meta", payload: { id, session_id: id, timestamp, cwd } },
    ...transcript.flatMap(rowsOf),
  ];
  return asLines(rows.map((row, ordinal) => ({ timestamp, ordinal, ...row })));
};
