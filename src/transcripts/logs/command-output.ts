// Exit codes, which each agent writes into a tool's output in its own way.
import type { ToolResult } from "../../core/events.ts";
import { fields, parseJson, whole } from "./json.ts";

const CODEX_HEADER =
  /^(?:Command: .*\n)?(?:Chunk ID: .*\n)?(?:Wall time: .*\n)?(?:Process exited with code|Exit code:) (-?\d{1,10})\n(?:(?:Wall time|Original token count|Total output lines): .*\n){0,3}Output:\n?/;
const CLAUDE_HEADER = /^Exit code (-?\d{1,10})(?:\n|$)/;

export const exited = (id: string | undefined, output: string, exitCode?: number, failed = false): ToolResult => ({
  type: "tool_result",
  id,
  output,
  exitCode,
  isError: failed || Boolean(exitCode) || undefined,
});

/** A result of one of Codex's tools, without the wrapping that holds its exit code. */
export function fromCodex(result: ToolResult): ToolResult {
  const { id, output, isError } = result;
  const header = CODEX_HEADER.exec(output);
  if (header) return exited(id, output.slice(header[0].length), Number(header[1]), isError);
  const wrapped = fields(/^\{"(output|chunk_id|wall_time_seconds)":/.test(output) ? parseJson(output) : undefined);
  const code = whole(wrapped.exit_code ?? fields(wrapped.metadata).exit_code);
  if (code !== undefined && typeof wrapped.output === "string") return exited(id, wrapped.output, code, isError);
  const failed =
    /^(apply_patch verification failed|(\w+ )?failed( to parse| in sandbox|:)|Script failed|aborted|unsupported call)/;
  return failed.test(output) ? { ...result, isError: true } : result;
}

/** Claude Code names the code only of a command that failed. The line stays, as its judge saw it. */
export function fromClaude(result: ToolResult): ToolResult {
  const code = result.isError ? CLAUDE_HEADER.exec(result.output)?.[1] : undefined;
  return { ...result, exitCode: code ? Number(code) : result.exitCode, isError: result.isError || undefined };
}
