// Codex's commands and edits, in the shapes that its direct tools have, however the log recorded them.
import type { TranscriptEvent } from "../../core/events.ts";
import { exited } from "./command-output.ts";
import { type Fields, fields, list, parseJson, text, whole } from "./json.ts";

const commandCall = (id: string | undefined, cmd: string): TranscriptEvent => ({
  type: "tool_call",
  id,
  name: "exec_command",
  input: { cmd },
});

const patchCall = (id: string | undefined, input: string): TranscriptEvent => ({
  type: "tool_call",
  id,
  name: "apply_patch",
  input,
});

/** The command without the shell that Codex wraps it in. */
function commandText(command: unknown): string {
  if (typeof command === "string") {
    const [, quoted, bare] = /^\S*sh -l?c (?:'([^']*)'|([\w./-]+))$/.exec(command) ?? [];
    return quoted ?? bare ?? command;
  }
  const words = list(command).map((word) => text(word) ?? "");
  return /^-(l?c|Command)$/.test(words.at(-2) ?? "") && /(sh|shell)(\.exe)?$/.test(words[0] ?? "")
    ? (words.at(-1) ?? "")
    : words.join(" ");
}

const hasFailed = ({ status }: Fields) => status === "failed" || status === "declined";

export function readCommand(item: Fields, id = text(item.id)): [call: TranscriptEvent, result: TranscriptEvent] {
  const result = exited(id, text(item.aggregated_output) ?? "", whole(item.exit_code), hasFailed(item));
  return [commandCall(id, commandText(item.command)), result];
}

function patchOf(path: string, change: Fields): string {
  const kind = change.type ?? change.kind;
  if (kind === "delete") return `*** Delete File: ${path}\n`;
  const lines = (text(kind === "add" ? change.content : change.unified_diff) ?? "").replace(/\n$/, "");
  if (kind === "add") return `*** Add File: ${path}\n${lines && `+${lines.replaceAll("\n", "\n+")}\n`}`;
  const move = text(change.move_path);
  return `*** Update File: ${path}\n${move ? `*** Move to: ${move}\n` : ""}${lines && `${lines}\n`}`;
}

/** A log has the changes by path. A stream has a list, with no diffs. */
export function readFileChange(item: Fields, id = text(item.id)): TranscriptEvent[] {
  const patches = [
    ...Object.entries(fields(item.changes)).map(([path, change]) => patchOf(path, fields(change))),
    ...list(item.changes).map((change) => patchOf(text(fields(change).path) ?? "", fields(change))),
  ];
  const output = (text(item.stdout) ?? "") + (text(item.stderr) ?? "");
  return [
    patchCall(id, `*** Begin Patch\n${patches.join("")}*** End Patch`),
    exited(id, output, undefined, hasFailed(item)),
  ];
}

export const toolsUsedBy = (script: string): string[] =>
  [...script.matchAll(/\btools\.(\w+)\(/g)].map(([, name]) => name ?? "");

/** The call that a code-mode script makes, if it makes just one and spells it out. */
export function onlyCallIn(script: string, id: string): TranscriptEvent | undefined {
  if (toolsUsedBy(script).length !== 1 || script.length > 100_000) return;
  const [, patch, literal] =
    /\btools\.(?:(apply_patch)\(|exec_command\(\{\s*"?cmd"?:)\s*("(?:[^"\\]|\\.)*")\s*[,})]/.exec(script) ?? [];
  const argument = literal && text(parseJson(literal));
  return argument ? (patch ? patchCall : commandCall)(id, argument) : undefined;
}
