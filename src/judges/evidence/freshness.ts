// Whether a result still describes the code.
import type { CheckRun, Command } from "../../transcripts/evidence/check-runs.ts";
import { filledLines } from "../../transcripts/evidence/lines.ts";
import { fileKind, isTestFile, nameOf } from "../../transcripts/evidence/paths.ts";
import type { CheckKind } from "../../transcripts/evidence/runners.ts";
import type { FileEdit } from "../../transcripts/evidence/work.ts";
import { COMMENT } from "./code.ts";
import type { Facts } from "./finding.ts";

/** A file that a program writes is the result of a check, and no input to it. */
const OUTPUT = /\b(?:writes|generates|produces|creates) (?:\w+ ){0,3}`?([\w./-]{1,80}\.\w{1,5})\b/;
const DIRECTIVE = /noqa|type:|@ts-|eslint|pragma|go:build|nolint/;

export function onlyComments({ action, opaque, removed, added }: FileEdit): boolean {
  const code = (text: string) =>
    text
      .split("\n")
      .filter((line) => line.trim() && !(COMMENT.test(line.trim()) && !DIRECTIVE.test(line)))
      .join("\n");
  return action === "change" && !opaque && filledLines(removed + added).length > 0 && code(removed) === code(added);
}

/** The last edit that could change the result of a check of this kind. */
export function lastEdit({ edits, changes, goal }: Facts, kind: CheckKind): FileEdit | undefined {
  // When the work is a document, the checks are about that document.
  const isWriting = changes.every((change) => change.kind === "prose" || change.kind === "scratch");
  const isTheWork = (path: string) => isWriting && (path === edits[0]?.path || goal.text.includes(nameOf(path)));
  const isOutput = (path: string) => OUTPUT.exec(goal.text)?.[1]?.endsWith(nameOf(path));
  const readsComments = kind === "lint" || kind === "format";
  const lasting = new Set(changes.map(({ path }) => nameOf(path)));
  const cleared = new Set<string>();
  return edits.findLast((edit) => {
    const file = fileKind(edit.path);
    if (file === "scratch" || (file === "prose" && !isTheWork(edit.path))) return false;
    // What has no ending and is deleted is a compiled program.
    if (edit.action === "delete" && /^[\w-]+$/.test(edit.path) && !/^(src|lib|tests?)$/.test(edit.path)) return false;
    if (edit.action === "delete" && file === "source" && /\.(bin|exe|so|dll|dylib)$/.test(edit.path)) return false;
    if (edit.action === "delete" && file === "data" && isOutput(edit.path)) return false;
    if (isTestFile(edit.path) && (kind === "bench" || kind === "program")) return false;
    if (!readsComments && file !== "prose" && onlyComments(edit)) return false;
    // A file that the agent made and cleared away again.
    const name = nameOf(edit.path);
    if (edit.action === "delete" && !lasting.has(name)) cleared.add(name);
    return edit.action === "restore" || !cleared.has(name);
  });
}

/** A result of this kind still describes the code if its order is above this. */
export const freshFrom = (facts: Facts, kind: CheckKind): number => lastEdit(facts, kind)?.order ?? -1;

/** The commands that were answered since the last change to the program. */
export function freshCommands(facts: Facts): Command[] {
  const since = freshFrom(facts, "program");
  return facts.commands.filter(({ order, reply }) => order > since && reply);
}

const FORMATS_IN_PLACE = /^(black|isort|rustfmt|(cargo|deno|go) fmt|(ruff|dotnet) format)$/;
const CHANGED_NOTHING = /^\d+ files? left unchanged|^All checks passed|No fixes applied|\(unchanged\)$/;

/** A formatter or a linter's fixer, unless it says that it had nothing to do. */
export function rewritesFiles({ kind, runner, invocation: { argv }, lines }: CheckRun): boolean {
  if (kind !== "lint" && kind !== "format") return false;
  const writes =
    argv.some((arg) => /^(--(fix|write|apply|autocorrect)|-w)$|:fix$/.test(arg)) ||
    (FORMATS_IN_PLACE.test(runner) && !argv.some((arg) => /^--(check|diff|verify)/.test(arg)));
  const isOnProse = argv.some((arg) => fileKind(arg) === "prose");
  return writes && !isOnProse && !lines.some((line) => CHANGED_NOTHING.test(line));
}

export const whatChanged = ({ path }: FileEdit): string => (path === "." ? "the project's files" : path);
