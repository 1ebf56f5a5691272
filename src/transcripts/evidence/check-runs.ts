// Decides whether a check passed, from its exit code where that is its own, and otherwise from its output.
import { ends, filledLines } from "./lines.ts";
import { literally } from "./patterns.ts";
import type { Reply } from "./replies.ts";
import type { Check } from "./runners.ts";
import { echoedText, type Invocation, programOf } from "./shell.ts";
import { type Summary, summarise } from "./summaries.ts";

/** A shell script that the agent ran. */
export interface Command {
  step: number;
  /** Edits of a lower order came before its last check, or before its end if it runs none. */
  order: number;
  text: string;
  invocations: Invocation[];
  reply?: Reply;
  /** Kept by `printedLines`. */
  printed?: string[];
}

/** `empty`: no test ran. `hidden`: neither the exit code nor the output tells. */
export type CheckResult = "passed" | "failed" | "empty" | "hidden" | "unfinished";

export interface CheckRun extends Check {
  step: number;
  /** Its place among all runs and edits, of which one step can hold several. */
  order: number;
  command: Command;
  invocation: Invocation;
  result: CheckResult;
  /** Its own exit code, if the transcript shows it. */
  exitCode?: number;
  /** What the command printed, less what it merely echoed. */
  lines: string[];
  summary: Summary;
}

/** Filters that cannot drop a runner's closing lines. */
const KEEPS_THE_END = /^(tail|tee|cat|sort|uniq)$/;
/** Programs whose exit code 1 is an answer and no fault. */
const ANSWERS_BY_EXIT = /^(e?grep|rg|diff|git|test|\[|ls)$/;
/** Unlike a compiler or a linter, these may report a failure by their exit code alone. */
const MAY_FAIL_SILENTLY = /check|verif|valid|smoke/;
/** A package manager shows the script that it starts. */
const IDLE_SCRIPT = /^> (true|:|exit 0|echo [^&;|]*)$/;
const STATUS = /\$\?|\$\{PIPESTATUS\[0\]\}/;

/** What the command printed, less what it merely echoed. */
export function printedLines(command: Command): string[] {
  if (command.printed) return command.printed;
  const { invocations, reply } = command;
  const echoed = new Set(invocations.flatMap((each) => (each.stdout ? [] : filledLines(echoedText(each) ?? ""))));
  const lines = filledLines(ends(reply?.output ?? ""));
  command.printed = echoed.size === 0 ? lines : lines.filter((line) => !echoed.has(line));
  return command.printed;
}

/** After `rc=$?`, the first `echo` or `exit` that uses the variable, unless it was set again. */
function savedStatus(invocations: Invocation[], at: number): { reader: Invocation; use: RegExp } | undefined {
  const piped = invocations[at]?.pipedTo.length ?? 0;
  const saver = invocations[at + piped + 1];
  const [name = "", value] = (saver?.argv.length === 0 && saver.env[0]?.split("=")) || [];
  if (!value || STATUS.exec(value)?.[0] !== value || (value === "$?" && piped > 0)) return undefined;
  const use = new RegExp(`\\$(${literally(name)}\\b|\\{${literally(name)}\\})`);
  for (const each of invocations.slice(at + piped + 2, at + piped + 20)) {
    if (each.env.some((setting) => setting.startsWith(`${name}=`))) break;
    if (/^(echo|printf|exit)$/.test(programOf(each)) && use.test(each.argv.join(" "))) return { reader: each, use };
  }
  return undefined;
}

/** The code that a following `echo $?` printed, or 0 if a following `&& echo` was reached. */
function echoedExit({ invocations, reply }: Command, at: number): number | undefined {
  const piped = invocations[at]?.pipedTo.length ?? 0;
  const saved = savedStatus(invocations, at);
  const next = saved?.reader ?? invocations[at + piped + 1];
  const echoed = next && !next.stdout ? echoedText(next)?.trim().slice(0, 200) : undefined;
  const template = saved ? echoed?.replace(saved.use, () => "$?") : echoed;
  if (!template || (piped > 0 && !saved && !template.includes("PIPESTATUS"))) return undefined;
  const lines = filledLines(ends(reply?.output ?? ""));
  if (!STATUS.test(template)) {
    const isOnlyOnSuccess =
      next?.needsPrevious &&
      !invocations[at]?.isFallback &&
      !invocations.some((each) => each !== next && !each.needsPrevious && echoedText(each)?.trim() === template);
    return isOnlyOnSuccess && lines.includes(template) ? 0 : undefined;
  }
  const pattern = new RegExp(`^${template.split(STATUS, 2).map(literally).join("(\\d+)")}$`);
  const code = pattern.exec(lines.findLast((line) => pattern.test(line)) ?? "")?.[1];
  return code === undefined ? undefined : Number(code);
}

function ownExit(command: Command, at: number): number | undefined {
  const { invocations, reply } = command;
  const code = reply?.exitCode ?? (reply?.isError ? 1 : undefined);
  const invocation = invocations[at];
  if (invocation?.decidesExit && (code === 0 || (code !== undefined && at === invocations.length - 1))) return code;
  const reader = savedStatus(invocations, at)?.reader;
  return reader?.argv[0] === "exit" && reader.decidesExit ? code : echoedExit(command, at);
}

/** A filter may have dropped the line that reports a failure. */
const mayHideFailure = ({ pipedTo, background }: Invocation, isTest: boolean) =>
  background ||
  !pipedTo.every((each) => KEEPS_THE_END.test(programOf(each)) || (!isTest && programOf(each) === "head"));

/** For a check whose own exit code is not shown. */
function resultFromOutput({ kind, runner, invocation, summary }: CheckRun): CheckResult {
  if (invocation.stdout?.path === "/dev/null") return "hidden";
  const isTest = kind === "test" || (kind === "program" && MAY_FAIL_SILENTLY.test(runner));
  // One summary covers the whole run, except that cargo prints one for each target.
  if (isTest && summary.counts && !runner.startsWith("cargo")) return "passed";
  if (summary.error) return "failed";
  const isFiltered = mayHideFailure(invocation, isTest);
  const keepsFailures = invocation.pipedTo.some(({ argv }) => /test result|FAIL/i.test(argv.join(" ")));
  if (isTest && summary.success && (!isFiltered || keepsFailures)) return "passed";
  // These say so when they fail, so silence is a pass if nothing swallowed their output.
  const complains = !isTest || runner.startsWith("make ") || runner === "doctest";
  return complains && !isFiltered && !invocation.stdout && !invocation.isFallback ? "passed" : "hidden";
}

function resultOf(run: CheckRun): CheckResult {
  const { kind, isScript, command, invocation, summary, exitCode } = run;
  const { reply, invocations } = command;
  if (!reply || reply.job !== undefined) return "unfinished";
  if (exitCode) return "failed";
  // It lists the files that need formatting, and exits with 0.
  if (run.runner === "gofmt" && run.lines.some((line) => /^\S+\.go$/.test(line))) return "failed";
  // A script can swallow a failure, so its output is read even after exit code 0.
  if (exitCode === 0 && kind !== "test" && !isScript) return "passed";
  if (summary.failure) return "failed";
  const isIdle = isScript && IDLE_SCRIPT.test(run.lines.findLast((line) => line.startsWith("> ")) ?? "");
  if (kind === "test" && (summary.isEmpty || (isIdle && !summary.counts))) return "empty";
  if (exitCode === 0) return summary.error?.startsWith("FAIL") && !summary.success ? "failed" : "passed";

  const commandFailed =
    (reply.exitCode || reply.isError) && !ANSWERS_BY_EXIT.test(programOf(invocations.at(-1) ?? invocation));
  if (!commandFailed || (kind === "test" && summary.counts)) return resultFromOutput(run);
  return invocation.decidesExit ? "failed" : "hidden";
}

/** Where a check stands in the transcript, and what its command printed. */
type Setting = Pick<CheckRun, "order" | "command" | "invocation" | "lines" | "summary">;

export function runOf(
  { kind, runner, isScript, scope, strict, inert }: Check,
  { order, command, invocation, lines, summary }: Setting,
  at: number,
): CheckRun {
  const exitCode = ownExit(command, at);
  const run: CheckRun = {
    kind,
    runner,
    isScript,
    scope,
    strict,
    inert,
    step: command.step,
    order,
    command,
    invocation,
    lines,
    summary,
    exitCode,
    result: "hidden",
  };
  run.result = resultOf(run);
  return run;
}

/** The same run, once a later step has shown the file that took its output. */
export function withLog(run: CheckRun, log: string): CheckRun {
  const lines = filledLines(ends(log));
  const read = { ...run, lines, summary: summarise(lines) };
  return { ...read, result: resultOf(read) };
}

export function readOutput(command: Command): Pick<CheckRun, "lines" | "summary"> {
  const lines = printedLines(command);
  return { lines, summary: summarise(lines) };
}
