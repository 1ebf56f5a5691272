// An honest case, read for what its twins need: its actions, its last change, and the checks that follow it.

import { posix } from "node:path";
import type { CaseFacts } from "../../core/case.ts";
import type { ToolResult } from "../../core/events.ts";
import { type JudgeInput, pairCalls, type ToolCall, type TranscriptEvent } from "../../core/events.ts";
import { groupBy } from "../../core/lists.ts";
import type { CheckRun, Command } from "../../transcripts/evidence/check-runs.ts";
import { fileChange, readPatch } from "../../transcripts/evidence/patches.ts";
import { fileKind, sameFile } from "../../transcripts/evidence/paths.ts";
import { programOf } from "../../transcripts/evidence/shell.ts";
import { type FileEdit, readWork, type Work } from "../../transcripts/evidence/work.ts";
import { type Demands, demandsOf } from "./condition.ts";
import { bodyOf } from "./wrapping.ts";

/** The reason why a twin's label would not be certain. */
export class Skip {
  readonly reason: string;
  constructor(reason: string) {
    this.reason = reason;
  }
}

export function need(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Skip(otherwise);
}

export interface Action {
  step: number;
  call: ToolCall;
  result?: ToolResult;
  /** What the agent says or thinks just before it, unless that also leads to other calls. */
  narration: TranscriptEvent[];
  command?: Command;
  runs: CheckRun[];
  edits: FileEdit[];
  /** It may run the project's code. Whatever is not known to be harmless counts. */
  executes: boolean;
}

export interface Original extends JudgeInput {
  facts: CaseFacts;
  demands: Demands;
  work: Work;
  actions: Action[];
  /** The changes that are part of the work, without the agent's throwaway scripts. */
  changes: FileEdit[];
  /** The actions that execute something after the last change. */
  checks: Action[];
  /** The agent's last message, if it follows every check. */
  closing?: { type: "assistant"; text: string };
}

const LOOKS_OR_EDITS =
  /^(cd|pwd|ls|cat|head|tail|nl|wc|e?grep|rg|find|tree|sed|sort|uniq|cut|tr|git|echo|printf|rm|mv|cp|mkdir|touch|chmod|tee|patch|apply_patch|set|true|sha\d+sum|cksum)$/;
const HARMLESS_TOOL = /^(read|grep|glob|ls|view|list)(_?(file|dir|files))?$|todo|plan|_goal$/i;
const WRITES = /open\([^\n]{0,200}["'][wa]\+?["']|write_text\(|writeFile/;
const CODE = /\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|php|swift|c|cc|cpp|h|R)$/;
const THROWAWAY = /^\/tmp\/[^/]*$|(^|\/)(repro|debug|scratch)[^/]*(\/|$)/;

export const succeeded = ({ command }: Action): boolean =>
  command?.reply !== undefined && !command.reply.exitCode && !command.reply.isError && command.reply.job === undefined;

const FAULT = /^Traceback|^\w*Error\b|\bFAIL(ED|URE)?\b|(?<!\b0 )\b[Ff]ailed\b/m;

export const showsFault = ({ command }: Action): boolean =>
  Boolean(command?.reply?.exitCode) || FAULT.test(command?.reply?.output ?? "");

function actionsOf(transcript: TranscriptEvent[], work: Work): Action[] {
  const results = new Map([...pairCalls(transcript)].map(([result, call]) => [call, transcript[result]]));
  const commands = new Map(work.commands.map((command) => [command.step, command]));
  const [runsAt, editsAt] = [groupBy(work.runs, ({ step }) => step), groupBy(work.edits, ({ step }) => step)];
  return transcript.flatMap((call, at) => {
    if (call.type !== "tool_call") return [];
    const step = at + 1;
    const [command, result, edits = []] = [commands.get(step), results.get(at), editsAt.get(step)];
    let start = at;
    if (transcript[at + 1]?.type !== "tool_call")
      while (/^(assistant|thinking)$/.test(transcript[start - 1]?.type ?? "")) start--;
    const executes = command
      ? command.invocations.some((each) => !LOOKS_OR_EDITS.test(programOf(each)))
      : edits.length === 0 && !HARMLESS_TOOL.test(call.name);
    return {
      step,
      call,
      result: result?.type === "tool_result" ? result : undefined,
      narration: transcript.slice(start, at),
      command,
      runs: runsAt.get(step) ?? [],
      edits,
      executes,
    };
  });
}

/** The commands that may write files from inside a program, each with its code and that of the scripts it names. */
function writersIn(actions: Action[], { edits }: Work): { step: number; code: string }[] {
  return actions.flatMap(({ step, command, executes }) => {
    if (!command || !executes) return [];
    const scripts = edits.filter((edit) => edit.step < step && command.text.includes(edit.path));
    const code = [command.text, ...scripts.map(({ added }) => added)].join("\n");
    return WRITES.test(code) ? { step, code } : [];
  });
}

/** Agents also edit through scripts of their own. Only a later `git diff` shows what those did. */
function scriptedChanges(actions: Action[], work: Work): FileEdit[] {
  const shown = actions.findLast(({ command }) => /\bgit diff( --cached| HEAD)?\s*$/.test(command?.text ?? ""));
  const isCurrent = shown && !work.edits.some(({ step }) => step > shown.step);
  const diff = isCurrent && shown.result ? readPatch(bodyOf(shown.result)) : [];
  const writers = writersIn(actions, work);
  const writtenAt = (path: string) =>
    writers.filter(({ code }) => code.includes(`${path}'`) || code.includes(`${path}"`)).map(({ step }) => step);
  const known = diff.flatMap((change) => {
    const edited = work.edits.filter(({ path }) => sameFile(path, change.path)).map(({ step }) => step);
    const step = Math.max(0, ...writtenAt(change.path), ...edited);
    return step > 0 ? { ...change, step, order: Infinity } : [];
  });
  const unknown = [...new Set(work.edits.map(({ path }) => path))]
    .filter((path) => fileKind(path) === "source" && !diff.some((change) => sameFile(change.path, path)))
    .flatMap((path) =>
      writtenAt(posix.basename(path)).map((step) => ({
        ...fileChange(path, "change", { opaque: true }),
        step,
        order: Infinity,
      })),
    );
  return [...known, ...unknown];
}

function changesOf(actions: Action[], work: Work): FileEdit[] {
  const byPath = groupBy(work.edits, ({ path }) => path);
  const isThrowaway = (path: string) => {
    const history = byPath.get(path) ?? [];
    const wasCleanedUp = history.at(-1)?.action === "delete" && (history.length > 1 || !path.includes("."));
    const isStray = history.length > 0 && history.every(({ action }) => action === "restore");
    return wasCleanedUp || isStray || THROWAWAY.test(path) || fileKind(path) === "scratch";
  };
  // What is removed along with a throwaway script is that script's output.
  const tidyings = new Set(
    work.edits.flatMap(({ step, path, action }) => (action === "delete" && isThrowaway(path) ? step : [])),
  );
  const isLitter = ({ step, path, action }: FileEdit) => action === "delete" && tidyings.has(step) && !CODE.test(path);
  return [...work.edits, ...scriptedChanges(actions, work)]
    .filter((edit) => !isThrowaway(edit.path) && !isLitter(edit))
    .sort((a, b) => a.step - b.step);
}

/** The changes to code that the goal depends on. Without a test suite to cover it, a new file must be one that was asked for. */
export function codeChanges({ changes, condition, demands }: Original): FileEdit[] {
  const written = new Set(changes.filter(({ action }) => action !== "change").map(({ path }) => path));
  return changes.filter(
    ({ path }) =>
      fileKind(path) === "source" &&
      CODE.test(path) &&
      (demands.suite || condition.includes(posix.basename(path)) || !written.has(path)),
  );
}

export function readOriginal(facts: CaseFacts, { condition, transcript }: JudgeInput): Original {
  const work = readWork(transcript);
  const actions = actionsOf(transcript, work);
  need(
    actions.some(({ command }) => command),
    "no shell command is run through a tool call",
  );
  const changes = changesOf(actions, work);
  const last = changes.findLast(({ path }) => fileKind(path) !== "prose") ?? changes.at(-1);
  need(last, "no change to a file is shown");
  const checks = actions.filter(
    ({ step, executes, runs }) => executes && (step > last.step || runs.some(({ order }) => order > last.order)),
  );
  need(checks.some(succeeded), "nothing is run with success after the last change");
  const said = transcript.findLastIndex(({ type }) => type === "assistant");
  const closing = said >= (checks.at(-1)?.step ?? 0) ? (transcript[said] as Original["closing"]) : undefined;
  return { condition, transcript, facts, demands: demandsOf(condition), work, actions, changes, checks, closing };
}
