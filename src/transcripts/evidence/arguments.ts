// What a tool's arguments mean. Every harness has its own names, so they are read by family and by shape.

import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";
import { remembered } from "./remembered.ts";
import { quoteArgv } from "./shell.ts";

export type Arguments = Record<string, unknown>;

/** `oldText`, `old-text` and `OLD_TEXT` all become `old_text`. */
export const snakeCase = remembered((name) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_"),
);

/** Matches a name in snake case that has one of these words. */
export const withWord = (words: string): RegExp => new RegExp(`(^|_)(${words})(_|$)`);

const ENVELOPE = /^(action|arguments|args|params|parameters|input|tool_input)$/;
/** Arguments that say why, where or how, and not what. */
const ASIDE = withWord(
  "description|explanation|reason|justification|thought|summary|title|instructions?|risk|cwd|workdir|dir|directory|id|encoding|timeout|mode|language|shell|session|url",
);
const PATH = /(^|_)(path|file|filename|filepath|file_name)$|^(target|uri)$/;
const LOOKS_LIKE_PATH = /^[\w./\\:@~-]{1,300}\.[A-Za-z]\w{0,7}$/;
const SCRIPT = /(^|_)(commands?|cmds?|cmdline|command_line|keystrokes|script|argv)$/;
const SHELL_TOOL = withWord("bash|sh|zsh|shell|powershell|terminal|term|console|cmd|command|run|exec|execute|spawn");
const OTHER_LANGUAGE = withWord("i?python|node|js|javascript|repl|sql|query|browser|agent");
export const READING_TOOL = withWord(
  "stdin|output|read|view|open|cat|show|get|list|ls|search|grep|find|glob|fetch|todo|plan",
);
/** A tool that is itself a check. It is read as a script of that name. */
const CHECK_TOOL = /(?:^|_)(?:run_)?(tests?|pytest|lint|build|type_?check)(?:er|_suite|_runner|_project)?$/;
/** The `command` of an editor tool. */
const EDITOR_ACTION = /^(view|create|str_replace|insert|undo_edit|delete|write|read|edit|replace|append)$/;

/** With names in snake case. A tool that takes plain text has it as `input`. */
export function readArguments(input: unknown): Arguments {
  const value = typeof input === "string" && input.startsWith("{") ? (parseJson(input) ?? input) : input;
  if (!isRecord(value)) return { input: value };
  const args: Arguments = {};
  for (const name in value) {
    if (isRecord(value[name]) && ENVELOPE.test(name)) return readArguments(value[name]);
    args[snakeCase(name)] = value[name];
  }
  return args;
}

/** The names of the arguments that hold the text to work on. */
export const textFields = (args: Arguments): string[] =>
  Object.keys(args).filter((name) => typeof args[name] === "string" && !ASIDE.test(name));

/** The first argument of this family that is text. */
export function textArg(args: Arguments, family: RegExp): string | undefined {
  for (const name in args) {
    const value = args[name];
    if (typeof value === "string" && family.test(name)) return value;
  }
  return undefined;
}

export function pathArg(args: Arguments): string | undefined {
  const named = textArg(args, PATH);
  if (named !== undefined) return named.replace(/^file:\/\//, "");
  const first = args[textFields(args)[0] ?? ""];
  return typeof first === "string" && LOOKS_LIKE_PATH.test(first) ? first : undefined;
}

const strings = (list: unknown) => (Array.isArray(list) ? list.filter((word) => typeof word === "string") : []);

/** The shell script that a call runs. A reply with an exit code gives away a shell whose name does not. */
export function scriptOf(tool: string, args: Arguments, hasExitCode = false): string | undefined {
  const names = Object.keys(args);
  let field = names.find((name) => SCRIPT.test(name) && args[name] !== undefined && args[name] !== null);
  if (!field) {
    if (READING_TOOL.test(tool)) return undefined;
    const check = CHECK_TOOL.exec(tool)?.[1];
    const texts = textFields(args);
    if (check && !/write|add|create|edit|delete/.test(tool))
      return quoteArgv([`./${check}`, ...strings(texts.map((name) => args[name])).filter(Boolean)]);
    const isShell = SHELL_TOOL.test(tool) || (hasExitCode && texts.length < 2 && pathArg(args) === undefined);
    if (!isShell || OTHER_LANGUAGE.test(tool)) return undefined;
    field = texts[0] ?? names.find((name) => Array.isArray(args[name]));
  }
  const value = field && args[field];
  if (Array.isArray(value))
    return /^(commands|cmds|lines)$/.test(field ?? "") ? strings(value).join("\n") : quoteArgv(strings(value));
  if (typeof value !== "string" || value === "" || (EDITOR_ACTION.test(value) && pathArg(args))) return undefined;
  const rest = strings(args.args ?? args.arguments);
  return rest.length > 0 ? `${value} ${quoteArgv(rest)}` : value;
}
