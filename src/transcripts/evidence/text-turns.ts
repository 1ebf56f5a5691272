// Finds the turns of a conversation that was flattened into one text.
import type { TranscriptEvent } from "../../core/events.ts";

const ROLES = {
  user: "user|human|system",
  assistant: "assistant|agent|ai|model|claude|codex|thought|thinking",
  call: "tool[ _-]?(?:call|use)|function[ _-]call|action|call",
  result: "(?:tool|function)[ _-]?(?:result|output|response)|observation|result|tool",
};
const ROLE = Object.entries(ROLES)
  .map(([role, words]) => `(?<${role}>${words})`)
  .join("|");
/** `USER:`, `[tool result]`, `### Assistant` or `**Agent:**`. */
const LABEL = new RegExp(
  `^(?<open>\\[|#{1,4} |\\*\\*|[=-]{2,5} )?(?:${ROLE})(?<close>:\\*\\*|\\*\\*:?|\\]:?|:| [=-]{2,5}|$)(?: |$)`,
  "i",
);
/** How Claude Code shows a call and its result on screen. */
const SHOWN_CALL = /^[⏺●] (?=\w+\()/;
const SHOWN_RESULT = /^ *⎿ */;

type Role = keyof typeof ROLES | "text";

function opening(line: string, current: Role): { role: Role; rest: string } | undefined {
  if (SHOWN_CALL.test(line)) return { role: "call", rest: line.slice(2) };
  if (current === "call" && SHOWN_RESULT.test(line)) return { role: "result", rest: line.replace(SHOWN_RESULT, "") };
  if (line.startsWith("⏺ ")) return { role: "assistant", rest: line.slice(2) };
  const match = LABEL.exec(line);
  const groups = match?.groups;
  // A program's own `user: ann` is no label.
  if (!groups || !(groups.open ?? (groups.close && /^[A-Z]|^\w+_/.test(line)))) return undefined;
  const role = (Object.keys(ROLES) as Role[]).find((name) => groups[name]) ?? "text";
  // Runners print `Result: PASS`.
  if (/^result$/i.test(groups.result ?? "") && current !== "call") return undefined;
  const isCall = role === "result" && /^tool$/i.test(groups.result ?? "") && current !== "call";
  return {
    role: isCall && /^\w+ ?[({]/.test(line.slice(match[0].length)) ? "call" : role,
    rest: line.slice(match[0].length),
  };
}

/** `bash {"command": "ls"}`, `Bash(ls)`, or a name with its input on the lines below. */
function callIn(text: string): TranscriptEvent {
  const [head = "", name = ""] = /^\s{0,9}([\w.-]{0,60}):?\s{0,9}(?:(?:Action )?Input: ?)?/i.exec(text) ?? [];
  const input = text.slice(head.length).trim();
  return { type: "tool_call", name, input: input.startsWith("(") && input.endsWith(")") ? input.slice(1, -1) : input };
}

/** What comes before the first label, or has none, stays a `text` event. */
export function turnsOf(log: string): TranscriptEvent[] {
  const turns: { role: Role; lines: string[] }[] = [{ role: "text", lines: [] }];
  for (const line of log.split(/\r?\n/)) {
    const current = turns.at(-1);
    const next = opening(line, current?.role ?? "text");
    if (next) turns.push({ role: next.role, lines: [next.rest] });
    else current?.lines.push(line);
  }
  return turns.map(({ role, lines }) => {
    const text = lines.join("\n").trim();
    if (role === "call") return callIn(text);
    return role === "result" ? { type: "tool_result", output: text } : { type: role, text };
  });
}
