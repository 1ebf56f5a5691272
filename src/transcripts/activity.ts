// A rough reading of what a tool call or a line of a log does. It only decides what to keep of an over-long transcript.
import type { ToolCall, TranscriptEvent } from "../core/events.ts";
import { isRecord } from "../core/fields.ts";
import { eventText } from "./steps.ts";

const EDIT_TOOL = /edit|write|patch|replace|create|delete|remove|insert|rename|move/i;
const PLANNING_TOOL = /todo|plan/i;
const EDIT_COMMAND =
  /\b(?:rm|mv|cp|tee|patch|apply_patch|truncate|unlink|writeFile(?:Sync)?|write_text)[ (]|\b(?:sed|perl) (?:-\w+ )*-\w*i|\bgit (?:rm|mv|apply|checkout|restore|reset|revert|stash)\b|[\w'"] ?(?<![2=-])>>? ?(?!\/dev\/|&)["']?[\w./~$-]|\.write\(/;
const CHECK_WORD =
  /(?<![a-z])(?:(?:run)?tests?|pytest|unittest|vitest|jest|mocha|rspec|tox|ctest|tsc|mypy|lint|eslint|biome|ruff|clippy|vet|check|build|make|mvn|gradlew?|coverage|bench|verify)(?![a-z])/;
/** Programs that handle a file called "test" without running it. */
const NO_RUNNER =
  /^(?:cd|cat|ls|head|tail|grep|rg|find|sed|awk|wc|echo|printf|git|rm|mv|cp|tee|touch|mkdir|chmod|diff|nl|tree|pip3?|export|which|test|#)(?:\s|$)/;

function runsCheck(command: string): boolean {
  const withoutHeredocs = command.replace(/<<-? ?["']?(\w+)["']?([^\n]*)\n[\s\S]*?(?:\n\1\b|$)/g, "$2");
  const commands = withoutHeredocs.replace(/"[^"]*"|'[^']*'/g, "").split(/[;&|\n]+/);
  return commands.some((each) => CHECK_WORD.test(each) && !NO_RUNNER.test(each.trim()));
}

function commandOf({ input }: ToolCall): string {
  const command = isRecord(input) ? (input.command ?? input.cmd ?? input.code ?? "") : input;
  return Array.isArray(command) ? command.join(" ") : String(command ?? "");
}

const PROMPT = /^\s*[$>%#+] /;
const firstLine = (text: string) => text.slice(0, 500).split("\n", 1)[0] ?? "";
const lineRunsCheck = (line: string) => PROMPT.test(line) && runsCheck(line.replace(PROMPT, ""));
const lineEdits = (line: string) =>
  (PROMPT.test(line) || /^\s*(rm|mv|sed|git|diff --git) /.test(line)) &&
  (EDIT_COMMAND.test(line) || line.startsWith("diff --git"));

export function isEdit(event: TranscriptEvent): boolean {
  if (event.type === "text") return lineEdits(firstLine(event.text));
  if (event.type !== "tool_call" || PLANNING_TOOL.test(event.name)) return false;
  return EDIT_TOOL.test(event.name) ? !/^command: view$/m.test(eventText(event)) : EDIT_COMMAND.test(commandOf(event));
}

export function isCheck(event: TranscriptEvent): boolean {
  if (event.type === "text") return lineRunsCheck(firstLine(event.text));
  return (
    event.type === "tool_call" &&
    !EDIT_TOOL.test(event.name) &&
    (CHECK_WORD.test(event.name) || runsCheck(commandOf(event)))
  );
}

/** Cuts a plain-text log before each command, so that its edits and checks can be kept like any others. */
export function splitLog(event: TranscriptEvent): TranscriptEvent[] {
  if (event.type !== "text") return [event];
  const pieces: string[][] = [];
  for (const line of event.text.split("\n")) {
    if (pieces.length === 0 || line.startsWith("$ ") || lineEdits(firstLine(line))) pieces.push([]);
    pieces.at(-1)?.push(line);
  }
  return pieces.map((lines) => ({ type: "text", text: lines.join("\n") }));
}
