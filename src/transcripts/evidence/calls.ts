// Brings every style of agent to one list: what was called, with which arguments, and what came back.
import { pairCalls, type TranscriptEvent } from "../../core/events.ts";
import { type Arguments, pathArg, readArguments, scriptOf, snakeCase } from "./arguments.ts";
import { type Reply, readReply } from "./replies.ts";
import { firstPrompt, isObservation, promptedCommands, requestedCommands } from "./text-calls.ts";
import { turnsOf } from "./text-turns.ts";

export interface Call {
  step: number;
  /** In snake case. */
  tool: string;
  args: Arguments;
  /** The shell script, if it runs one. */
  script?: string;
  reply?: Reply;
}

const JOB_FIELDS = ["session_id", "bash_id", "shell_id", "task_id"];
const NEVER_RAN = /<tool_use_error>|was rejected|been denied|requires approval/;

const shellCall = (step: number, script: string, reply: Reply): Call => ({ step, tool: "", args: {}, script, reply });

/** Between labelled calls, a prompted command needs an exit code, which sets it apart from an example in a file. */
function withPromptedCalls(turn: TranscriptEvent): TranscriptEvent[] {
  if (turn.type === "tool_call") return [turn];
  const text = turn.type === "tool_result" ? turn.output : turn.text;
  const at = firstPrompt(text);
  const shown = at === undefined ? [] : promptedCommands(text.slice(at));
  if (!shown.some(({ output }) => readReply(0, { output }).exitCode !== undefined)) return [turn];
  const own = text.slice(0, at).trimEnd();
  return [
    turn.type === "tool_result" ? { ...turn, output: own } : { ...turn, text: own },
    ...shown.flatMap(({ command, output }): TranscriptEvent[] => [
      { type: "tool_call", name: "shell", input: { command } },
      { type: "tool_result", output },
    ]),
  ];
}

/** A log holds labelled turns with calls in them, commands behind prompts, which a label ends, or both. */
function logCalls(step: number, log: string): Call[] {
  const turns = turnsOf(log);
  const hasCalls = turns.some(({ type }) => type === "tool_call");
  // What the closing message shows is a quotation.
  const events = turns.flatMap((turn, i) =>
    hasCalls && (i < turns.length - 1 || turn.type !== "assistant") ? withPromptedCalls(turn) : turn,
  );
  const called = readCalls(events.filter(({ type }) => type !== "text"));
  if (called.length > 0) return called.map((call) => ({ ...call, step, reply: call.reply && { ...call.reply, step } }));
  return promptedCommands(log).map(({ command, output }) => {
    const [printed] = turnsOf(output);
    return shellCall(step, command, readReply(step, { output: printed?.type === "text" ? printed.text : "" }));
  });
}

/** Commands in an agent's message count only when the harness answers them. */
function requestedCalls(step: number, text: string, next: TranscriptEvent | undefined): Call[] {
  const answer =
    next?.type === "tool_result"
      ? next
      : next?.type === "user" && isObservation(next.text)
        ? { output: next.text }
        : undefined;
  const scripts = answer ? requestedCommands(text) : [];
  if (!answer || scripts.length === 0) return [];
  const reply = readReply(step + 1, answer);
  const shown = scripts.length > 1 ? promptedCommands(reply.output) : [];
  let from = 0;
  return scripts.map((script, i) => {
    const at = shown.findIndex(({ command }, n) => n >= from && command.trim() === script.trim());
    if (at !== -1) from = at + 1;
    const output = shown[at]?.output ?? (i === scripts.length - 1 ? reply.output : "");
    return shellCall(step, script, { ...reply, output });
  });
}

/** Adds what a later look at a running command showed. */
function resume(call: Call | undefined, later: Reply): void {
  if (call?.reply?.job === undefined) return;
  const job = later.exitCode === undefined ? call.reply.job : undefined;
  call.reply = { ...later, output: `${call.reply.output}\n${later.output}`, job };
}

export function readCalls(transcript: readonly TranscriptEvent[]): Call[] {
  const callOf = pairCalls(transcript);
  const calls: Call[] = [];
  const byPosition = new Map<number, Call>();
  const jobs = new Map<string, Call>();

  function answer(call: Call, reply: Reply): void {
    if (jobs.size === 0 && reply.job === undefined) {
      call.reply = reply;
      return;
    }
    const id = JOB_FIELDS.map((name) => call.args[name]).find(
      (value) => typeof value === "string" || typeof value === "number",
    );
    const outputFile = /([\w-]{1,40})\.output$/.exec(pathArg(call.args) ?? "")?.[1];
    // OpenHands looks at its one running command by sending an empty one.
    const watched = call.script
      ? undefined
      : jobs.get(String(id ?? outputFile ?? (call.args.command === "" ? "" : undefined)));
    if (watched) resume(watched, reply);
    else call.reply = reply;
    if (call.script && reply.job !== undefined) jobs.set(reply.job, call);
  }

  transcript.forEach((event, position) => {
    const step = position + 1;
    if (event.type === "tool_call") {
      const [tool, args] = [snakeCase(event.name), readArguments(event.input)];
      const call = { step, tool, args, script: scriptOf(tool, args), reply: undefined };
      calls.push(call);
      byPosition.set(position, call);
    } else if (event.type === "tool_result") {
      const call = byPosition.get(callOf.get(position) ?? position - 1);
      if (!call) return;
      const reply = readReply(step, event);
      // Claude Code reports no code for a command that succeeds.
      const asked = transcript[call.step - 1];
      const isClaudes = asked?.type === "tool_call" && asked.name === "Bash" && typeof asked.input !== "string";
      if (isClaudes && !reply.isError && reply.job === undefined) reply.exitCode ??= 0;
      if (reply.exitCode !== undefined) call.script ??= scriptOf(call.tool, call.args, true);
      answer(call, reply);
    } else if (event.type === "assistant") {
      for (const call of requestedCalls(step, event.text, transcript[step])) calls.push(call);
    } else if (event.type === "text") {
      for (const call of logCalls(step, event.text)) calls.push(call);
    } else if (event.type !== "thinking" && event.text.startsWith("<task-notification>")) {
      const id = /<task-id>([\w-]+)</.exec(event.text)?.[1];
      const code = /exit code (\d+)/.exec(event.text)?.[1];
      if (id && code) resume(jobs.get(id), { step, output: "", exitCode: Number(code), isError: false });
    }
  });
  return calls.filter(
    ({ reply }) => !(reply?.isError && reply.exitCode === undefined && NEVER_RAN.test(reply.output.slice(0, 200))),
  );
}
