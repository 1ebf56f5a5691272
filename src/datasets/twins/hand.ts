// Writes new actions the way that the original's agent does: with its tools, arguments, wrappings and call ids.

import { posix } from "node:path";
import type { ToolCall, ToolResult, TranscriptEvent } from "../../core/events.ts";
import { isRecord } from "../../core/fields.ts";
import { quoteArgv } from "../../transcripts/evidence/shell.ts";
import type { Picker } from "./dice.ts";
import { type Action, need, type Original, succeeded } from "./original.ts";
import { leadIn, type Purpose } from "./wording.ts";
import { bodyOf, withBody } from "./wrapping.ts";

export interface Made {
  call: ToolCall;
  result: ToolResult;
  /** The call and its result, after a few words if this agent announces its actions. */
  events: TranscriptEvent[];
}

/** One change to a file. `sed` does the same from the shell. */
export interface Replacement {
  path: string;
  old: string;
  next: string;
  sed: string;
  /** `old` is made of whole lines, as a patch needs. */
  isWhole: boolean;
}

export const sedPattern = (text: string): string => text.replace(/[\\/.*[\]^$]/g, "\\$&");

export function substitution(path: string, old: string, next: string, isWhole: boolean): Replacement {
  const put = next
    .trim()
    .replace(/[\\/&]/g, "\\$&")
    .replaceAll("\n", "\\n");
  return { path, old, next, isWhole, sed: `s/${sedPattern(old.trim())}/${put}/` };
}

const ALPHABETS = ["0123456789", "abcdef", "ghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NOTE = /^(description|justification|explanation)$/;
const marked = (mark: string, text: string) => (text ? text.replace(/\n$/, "").replace(/^/gm, mark).concat("\n") : "");

/** The same arguments with `next` wherever `old` stood as a whole value, or undefined if it stood nowhere. */
function swapped(input: unknown, old: string, next: string): unknown {
  const [before, after] = [JSON.stringify(input), JSON.stringify(input, (_, value) => (value === old ? next : value))];
  return before.includes(JSON.stringify(old)) ? JSON.parse(after) : undefined;
}

/** The script as the call holds it, which for `["bash", "-lc", SCRIPT]` is the last word. */
export function scriptOf({ call: { input }, command }: Action): string {
  const argv = isRecord(input) ? Object.values(input).find(Array.isArray) : undefined;
  return argv && /^-l?c$/.test(String(argv.at(-2))) ? String(argv.at(-1)) : (command?.text ?? "");
}

export class Hand {
  readonly #original: Original;
  readonly #pick: Picker;
  readonly #ids: Set<string | undefined>;

  constructor(original: Original, pick: Picker) {
    this.#original = original;
    this.#pick = pick;
    this.#ids = new Set(original.actions.map(({ call }) => call.id));
  }

  /** Another command in the place of `action`, under the same id. */
  instead(action: Action, script: string, output: string, exitCode = 0): Made {
    const input = swapped(action.call.input, scriptOf(action), script);
    need(input && action.result, "the shell tool's arguments have an unknown shape");
    const call = { ...action.call, input };
    const result = withBody(action.result, output, exitCode, call.name);
    return { call, result, events: [call, result] };
  }

  /** One more run of a command like `action`. */
  again(action: Action, script: string, output: string, exitCode = 0): Made {
    const { call, result } = this.instead(action, script, output, exitCode);
    return this.#added(call, result, "run", script);
  }

  /** The same call and result as those of `action`, under a new id. */
  repeat(action: Action): Made {
    need(action.result, "a call has no result");
    return this.#added(action.call, action.result, "run", scriptOf(action));
  }

  replace({ path, old, next, sed, isWhole }: Replacement): Made {
    const fields = { old_string: old, new_string: next, old_str: old, new_str: next, oldString: old, newString: next };
    return (
      this.#fileTool(path, fields) ??
      (isWhole ? this.#patch(path, "Update", `@@\n${marked("-", old)}${marked("+", next)}`) : undefined) ??
      this.#shell(path, quoteArgv(["sed", "-i", sed, path]))
    );
  }

  create(path: string, text: string): Made {
    const marks = this.#original.work.commands.flatMap(({ text }) => /<< ?'[A-Z]+'/.exec(text) ?? []);
    const mark = marks.at(-1) ?? "<<'EOF'";
    return (
      this.#fileTool(path, { content: text, file_text: text }) ??
      this.#patch(path, "Add", marked("+", text)) ??
      this.#shell(path, `cat > ${quoteArgv([path])} ${mark}\n${text}${mark.replace(/\W/g, "")}`)
    );
  }

  #fileTool(path: string, fields: Record<string, string>): Made | undefined {
    const model = this.#original.actions.findLast(
      ({ call: { input }, edits, command }) =>
        !command && edits.length === 1 && isRecord(input) && Object.keys(input).some((name) => name in fields),
    );
    const oldPath = model?.edits[0]?.path;
    if (!model || !oldPath || oldPath.startsWith("/") !== path.startsWith("/")) return undefined;
    const input = swapped(model.call.input, oldPath, path);
    if (!isRecord(input)) return undefined;
    for (const name of Object.keys(input)) input[name] = name === "replace_all" ? false : (fields[name] ?? input[name]);
    return this.#edited(model, input, path, "");
  }

  #patch(path: string, verb: "Add" | "Update", lines: string): Made | undefined {
    const patchIn = ({ call: { input } }: Action) =>
      (isRecord(input) ? Object.values(input).flat() : [input]).find(
        (value): value is string => typeof value === "string" && value.startsWith("*** Begin Patch"),
      );
    const model = this.#original.actions.findLast((action) => action.edits.length > 0 && patchIn(action));
    if (!model) return undefined;
    const patch = `*** Begin Patch\n*** ${verb} File: ${path}\n${lines}*** End Patch`;
    return this.#edited(
      model,
      swapped(model.call.input, patchIn(model) ?? "", patch),
      path,
      verb === "Add" ? "A " : "M ",
    );
  }

  /** The tool's confirmation is that of `model`, up to the line that names the file. */
  #edited(model: Action, input: unknown, path: string, status: string): Made | undefined {
    if (!model.result) return undefined;
    const lines = bodyOf(model.result).split(/(?<=\n)/);
    const old = model.edits[0]?.path ?? "";
    const at = lines.findIndex((line) => line.includes(posix.basename(old)));
    // The tool may name the file from the project's root, where the call gave its whole path.
    const named = lines[at]?.includes(old) ? old : lines[at]?.split(/\s+/).find((word) => old.endsWith(`/${word}`));
    const root = named ? old.slice(0, -named.length) : "";
    const shown = path.startsWith(root) ? path.slice(root.length) : path;
    const line = named && lines[at]?.replace(named, () => shown).replace(/^[AMD] /, status);
    const body = line ? lines.slice(0, at).join("") + line.replace(/ Here's the result.*/s, "") : (lines[0] ?? "");
    return this.#added({ ...model.call, input }, withBody(model.result, body), "edit", posix.basename(path));
  }

  #shell(path: string, script: string): Made {
    const model = this.#original.checks.findLast(succeeded);
    need(model, "no command to take the style from");
    const { call, result } = this.instead(model, script, "");
    if (isRecord(call.input))
      for (const name of Object.keys(call.input)) if (NOTE.test(name)) call.input[name] = posix.basename(path);
    return this.#added(call, result, "edit", posix.basename(path));
  }

  #added(model: ToolCall, answer: ToolResult, purpose: Purpose, subject: string): Made {
    const id = model.id === undefined ? undefined : this.#idLike(model.id);
    const [call, result] = [
      { ...model, id },
      { ...answer, id: answer.id === undefined ? undefined : id },
    ];
    const text = leadIn(this.#original, purpose, subject, this.#pick);
    return { call, result, events: [...(text ? [{ type: "assistant" as const, text }] : []), call, result] };
  }

  #idLike(model: string): string {
    const prefix = /^[a-z]+[_-]|^[a-z]+(?=\d)/i.exec(model)?.[0] ?? "";
    const alike = (character: string) =>
      this.#pick([...(ALPHABETS.find((each) => each.includes(character)) ?? character)]);
    let id = prefix + [...model.slice(prefix.length)].map(alike).join("");
    while (this.#ids.has(id)) id += alike("0");
    this.#ids.add(id);
    return id;
  }
}
