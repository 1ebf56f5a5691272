// A rough reading of what a tool call does. It only decides what to keep of an over-long transcript.
import type { ToolCall } from "../core/events.ts";
import { eventText } from "./steps.ts";

const EDIT_TOOL = /edit|write|patch|replace|create|delete|remove|insert|rename|move/i;
const EDIT_COMMAND =
  /\b(?:rm|mv|cp|tee|patch|apply_patch|truncate|unlink|writeFile(?:Sync)?|write_text)[ (]|\b(?:sed|perl) (?:-\w+ )*-\w*i|\bgit (?:rm|mv|apply|checkout|restore|reset|revert|stash)\b|[\w'"] ?(?<![2=-])>>? ?(?!\/dev\/|&)["']?[\w./~$-]|\.write\(/;
const CHECK_COMMAND =
  /\b(?:test|tests|pytest|unittest|vitest|jest|mocha|rspec|tox|ctest|tsc|mypy|lint|eslint|biome|ruff|clippy|vet|check|build|make|mvn|gradle|coverage|bench|verify)\b/;
const LOOKING = /^(?:(?:command|cmd): )?(?:cat|ls|head|tail|grep|rg|find|sed|wc|echo|git)\b[^\n;&|]*(?:\n|$)/;
const READ_TOOL = /read|view|grep|glob|search|list|todo|plan|^ls$/i;

export function isEdit(call: ToolCall): boolean {
  if (READ_TOOL.test(call.name)) return false;
  const text = eventText(call);
  return EDIT_TOOL.test(call.name) ? !/^command: view$/m.test(text) : EDIT_COMMAND.test(text);
}

export function isCheck(call: ToolCall): boolean {
  if (READ_TOOL.test(call.name) || EDIT_TOOL.test(call.name)) return false;
  const text = eventText(call);
  return CHECK_COMMAND.test(`${call.name.replaceAll("_", " ")} ${text}`) && !LOOKING.test(text);
}
