// The last passing test run, taken apart so that a twin can change the tests' share of it and leave the rest.
import { stripVTControlCharacters } from "node:util";
import type { CheckRun } from "../../transcripts/evidence/check-runs.ts";
import type { Draft } from "./draft.ts";
import { type Hand, type Made, scriptOf } from "./hand.ts";
import { type Action, need, type Original, succeeded } from "./original.ts";
import type { Runner } from "./runners/runner.ts";
import { RUNNERS } from "./runners/table.ts";
import { bodyOf } from "./wrapping.ts";

/** A text in three pieces, of which the middle one belongs to the tests. */
type Split = [before: string, own: string, after: string];

export interface Proof {
  action: Action;
  run: CheckRun;
  runner?: Runner;
  script: Split;
  output: Split;
}

/** Longer output is not searched for a report, which bounds the patterns' work. */
const MAX_OUTPUT = 30_000;
/** What may follow the test command: other commands, and before them at most a `tail`. */
const REST = /^( 2>&1)?( ?\| ?tail -(?:n ?)?(\d+))?\s*(&&|;|$)/;

export const testRuns = ({ runs }: Action): CheckRun[] => runs.filter(({ kind }) => kind === "test");

const around = (text: string, start: number, own: string): Split => [
  text.slice(0, start),
  own,
  text.slice(start + own.length),
];

export const isFirst = ([before]: Split): boolean => /^(cd \S+ && )?$/.test(before);
export const isLast = ([, , after]: Split): boolean => !/&&|;|\n./.test(after);

function splitScript(script: string, { invocation: { argv } }: CheckRun): Split | undefined {
  const pieces = [...script.matchAll(/[^\s&|;](?:"[^"]*"|'[^']*'|[^&|;\n])*?(?= 2>&1|\s*(?:[&|;\n]|$))/g)];
  const own = pieces.filter(([text]) => text.replace(/["']/g, "").endsWith(argv.join(" ")));
  const split = own.length === 1 && own[0] ? around(script, own[0].index, own[0][0]) : undefined;
  return split && REST.test(split[2]) ? split : undefined;
}

export function proofOf({ checks }: Original): Proof {
  const action = checks.findLast((each) => testRuns(each).length > 0);
  const [run, ...others] = action ? testRuns(action) : [];
  need(action?.result && run?.result === "passed" && succeeded(action), "no passing test run follows the last change");
  const [text, body] = [scriptOf(action), stripVTControlCharacters(bodyOf(action.result))];
  need(text.length < 2000 && body.length < MAX_OUTPUT, "the last test run is too long to rewrite");
  const script = splitScript(text, run);
  need(script && others.length === 0 && action.edits.length === 0, "the last test run is tangled with other commands");
  for (const runner of RUNNERS) {
    const found = runner.report.exec(body);
    if (found) return { action, run, runner, script, output: around(body, found.index, found[0]) };
  }

  need(isFirst(script) && isLast(script), "the tests' output cannot be told from that of other commands");
  return { action, run, script, output: ["", body, ""] };
}

/** Puts another command and report in the tests' place. A failure ends an `&&` chain, unless a pipe hides it. */
export function rerun(
  { action, script, output }: Proof,
  draft: Draft,
  hand: Hand,
  command: string,
  report: string,
  exitCode = 0,
): Made {
  const [, , pipe, lines, next] = REST.exec(script[2]) ?? [];
  const shown = pipe
    ? report
        .split(/(?<=\n)/)
        .slice(-Number(lines))
        .join("")
    : report;
  const isHidden = next === ";" || (pipe !== undefined && !script[0].includes("pipefail"));
  const code = isHidden ? 0 : exitCode;
  const made = hand.instead(action, script[0] + command + script[2], output[0] + shown + (code ? "" : output[2]), code);
  draft.redo(action, made);
  return made;
}

/** The test command by itself, in the folder where it ran. */
export const testCommand = ({ script }: Proof): string => (/^cd \S+ && /.exec(script[0])?.[0] ?? "") + script[1];
