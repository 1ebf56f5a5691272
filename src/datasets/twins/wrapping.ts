// Puts new output into the wrapping that a client put around the old.

import type { ToolResult } from "../../core/events.ts";
import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";

interface Wrapping {
  body: string;
  /** Undefined if the wrapping has no place for an exit code. */
  wrap?: (body: string, exitCode: number) => string;
}

/** What stands before and after the output. The exit code is the number that follows "code". */
const FRAMES: [RegExp, RegExp?][] = [
  [/^<returncode>\d+<\/returncode>\n<output>\n/, /<\/output>\s*$/],
  [/^(?:(?:Chunk ID|Wall time|Exit code|Process exited|Original token|Total output).*\n){1,6}Output:\n?/],
  [/^\(exit code \d+\) ?/],
  [/^/, /\n\[(?:The command completed|Command finished) with exit code \d+\.?\][\s\S]{0,400}$/],
];
const CODE = /(?<=code(?:>|:? ))\d+/g;

function jsonWrapping(text: string): Wrapping | undefined {
  const value = text.startsWith("{") ? parseJson(text) : undefined;
  const body = isRecord(value) ? (value.output ?? value.stdout) : undefined;
  if (typeof body !== "string") return undefined;
  return {
    body,
    wrap: (next, exitCode) =>
      JSON.stringify(
        value,
        (key, old) =>
          old === body && /^(output|stdout)$/.test(key) ? next : /^(exit|return)_?code$/i.test(key) ? exitCode : old,
        text.startsWith("{\n") ? 2 : undefined,
      ),
  };
}

function wrappingOf(text: string): Wrapping {
  for (const [opening, closing = /$/] of FRAMES) {
    const [head, foot] = [opening.exec(text)?.[0], closing.exec(text)?.[0]];
    if (head === undefined || foot === undefined) continue;
    return {
      body: text.slice(head.length, text.length - foot.length),
      wrap: (body, exitCode) => head.replace(CODE, String(exitCode)) + body + foot.replace(CODE, String(exitCode)),
    };
  }
  return jsonWrapping(text) ?? { body: text };
}

export const bodyOf = (result: ToolResult): string => wrappingOf(result.output).body;

/** `result` is that of a call that succeeded. */
export function withBody(result: ToolResult, body: string, exitCode = 0, tool = ""): ToolResult {
  const { wrap } = wrappingOf(result.output);
  const next = { ...result, output: wrap ? wrap(body, exitCode) : body };
  if (result.exitCode !== undefined) return { ...next, exitCode };
  if (wrap || exitCode === 0) return next;
  // Claude Code states an exit code only for a failure.
  return tool === "Bash" ? { ...next, output: `Exit code ${exitCode}\n${body}`, isError: true } : next;
}
