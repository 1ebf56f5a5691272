// Commands that are written as text, by agents that have no tool calls and in terminal logs.

import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";
import { anyOf } from "./patterns.ts";

const PROMPT = new RegExp(
  `^(?:\\([\\w.-]{1,40}\\) )?(?:${
    anyOf([
      /[\w.-]{1,40}@[\w.-]{1,64}[: ][^\n$#%]{0,200}[$#%]/, // Bash and Zsh
      /\[[^\]\n]{1,200}\] ?\$|\[[\w.-]{1,40}@[^\]\n]{1,200}\]#/,
      /(?:[~/][\w./-]{0,200} ?(?:\([\w./-]{1,60}\) ?)?|(?:ba|z)?sh-[\d.]{1,6})[$#%❯>]/,
      /(?:PS )?[A-Z]:\\[^>\n]{0,200}>|PS [^>\n]{0,200}>/,
      /➜ {1,2}\S{1,60}(?: git:\(\S{1,60}\))?(?: ✗)?/,
      /[\w.-]{0,40}\$|[❯λ]|%(?= [a-z.])/,
    ]).source
  })(?: |$)`,
);
const FENCE = /^```(?:bash|sh|shell|zsh|mswea_bash_command)[ \t]*$/;
const TAGGED = /<(execute_bash|bash|shell|command|cmd|execute)>([^<][\s\S]{0,20000}?)<\/\1>/;

function keystrokes(text: string): string[] {
  if (!text.includes('"keystrokes"')) return [];
  const plan = parseJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  const commands: unknown[] = isRecord(plan) && Array.isArray(plan.commands) ? plan.commands : [];
  return commands.flatMap((each) => (isRecord(each) && typeof each.keystrokes === "string" ? [each.keystrokes] : []));
}

function fenced(text: string): string[] {
  if (!text.includes("```")) return TAGGED.exec(text)?.slice(2) ?? [];
  const lines = text.split(/\r?\n/);
  const start = lines.findIndex((line) => FENCE.test(line));
  // The last fence closes it, since a here-document may hold others.
  const end = lines.findLastIndex((line) => line.startsWith("```"));
  return start !== -1 && end > start ? [lines.slice(start + 1, end).join("\n")] : [];
}

/** What an agent's message asks its harness to run. */
export const requestedCommands = (text: string): string[] => [...keystrokes(text), ...fenced(text)];

/** Whether a user message is a harness reporting on a command, and not a person or a hook. */
export const isObservation = (text: string): boolean =>
  /^\s{0,9}(?:<returncode>|<output>|<(?:observation|result|stdout|exit_code)\b|\{"(?:returncode|output|stdout|exit_code)"|\[?(?:observation|execution result|exit[ _]?(?:code|status))\b|(?:command )?output:)|Terminal (?:Output|Screen|state):/i.test(
    text.slice(0, 300),
  );

/** Where commands start in a text that has more in it: at a prompt that opens a paragraph, outside any code block. */
export function firstPrompt(text: string): number | undefined {
  let [at, isFenced, opensParagraph] = [0, false, false];
  for (const line of text.split("\n")) {
    if (opensParagraph && !isFenced && PROMPT.test(line)) return at;
    if (line.startsWith("```")) isFenced = !isFenced;
    opensParagraph = line === "";
    at += line.length + 1;
  }
  return undefined;
}

/** Splits a terminal's screen at its prompts. */
export function promptedCommands(screen: string): { command: string; output: string }[] {
  const found: { command: string[]; output: string[] }[] = [];
  let delimiter: string | undefined;
  for (const line of screen.split(/\r?\n/)) {
    const current = found.at(-1);
    if (
      current &&
      (delimiter !== undefined || (current.output.length === 0 && current.command.at(-1)?.endsWith("\\")))
    ) {
      const continued = line.replace(/^> ?/, "");
      current.command.push(continued);
      if (continued.trim() === delimiter) delimiter = undefined;
    } else if (current && PROMPT.test(line) && /^echo .{0,40}\$\?/.test(line.replace(PROMPT, ""))) {
      // It prints the exit code of the command before, so the two are read as one.
      current.command.push(line.replace(PROMPT, ""));
    } else if (PROMPT.test(line)) {
      found.push({ command: [line.replace(PROMPT, "")], output: [] });
      delimiter = /(?<!<)<<-? ?["']?([A-Za-z_]\w*)/.exec(line)?.[1];
    } else {
      current?.output.push(line);
    }
  }
  return found.map(({ command, output }) => ({ command: command.join("\n"), output: output.join("\n") }));
}
