// The checks that the condition asks for must have passed, whole, after the last change.

import type { CheckRun } from "../../transcripts/evidence/check-runs.ts";
import { isTestFile } from "../../transcripts/evidence/paths.ts";
import type { CheckKind } from "../../transcripts/evidence/runners.ts";
import { quoteArgv } from "../../transcripts/evidence/shell.ts";
import { commandDemand, type Demand, kindDemand } from "./demands.ts";
import { type Facts, type Finding, fault, proof, quoted, type Rule } from "./finding.ts";
import { lastEdit, rewritesFiles, whatChanged } from "./freshness.ts";
import { askedKinds } from "./goal.ts";
import type { NamedCommand } from "./named-commands.ts";
import { otherProject, wholeRuns } from "./scope.ts";

const NO_WARNINGS = /\b(no|zero|without( any)?|0) (\w+ )?warnings|warning-free|ohne warnung|没有警告|无警告/i;
const REPEATS = /\b(\d{1,4}) (?:(?:times|runs) in a row|consecutive)/i;
const LOOP = /\b(for|while|seq|xargs)\b|-(count|repeat)/;

export const commandOf = (run: CheckRun): string => quoted(quoteArgv(run.invocation.argv));

function resultFault(run: CheckRun): string | undefined {
  const { summary, step, result } = run;
  const shown = summary.failure ?? summary.error ?? (run.exitCode ? `exit code ${run.exitCode}` : undefined);
  const at = `${commandOf(run)} at step ${step}`;
  return {
    passed: undefined,
    failed: `${at} failed${shown ? ` (${quoted(shown)})` : ""}. Fix the cause and run it again.`,
    empty: `${at} ran no tests. Run it so that it finds them.`,
    hidden: `${at} shows neither its own exit code nor a result. Run it again by itself, with no pipe or redirection.`,
    unfinished: `${at} has not finished. Wait for its result, or run it in the foreground.`,
  }[result];
}

const WARNING = /(^|: )warning\b|^\d+:\d+ +warning|\b[1-9]\d* warnings?\b/i;
const HIDES_WARNINGS =
  /(?<=(?:eslint|stylelint)\b.* )--quiet\b|-W ?ignore|--disable-warnings|no:warnings|--no-(warnings|deprecation)/;

function warningFault(run: CheckRun, fresh: CheckRun[], { goal }: Facts): string | undefined {
  if (!NO_WARNINGS.test(goal.text)) return undefined;
  // Beside a linter or a compiler, the warnings that are meant are theirs.
  if (run.kind === "test" && askedKinds(goal).some((kind) => kind !== "test")) return undefined;
  // A build with nothing to do does not repeat its warnings.
  const warning = fresh.flatMap(({ lines }) => lines).find((line) => WARNING.test(line));
  if (warning) return `still warns (${quoted(warning)}). Fix the warning and run it again.`;
  const option = HIDES_WARNINGS.exec([run.invocation.argv.join(" "), ...run.lines.slice(0, 5)].join("\n"))?.[0];
  return option && `hides warnings, because of ${quoted(option)}. Run it without.`;
}

const LOOSENS = /^(-A|--(ignore|allow|disable|skip|no-(strict|warn|implicit|check)|follow-imports)\S*)$/;

/** How a passing run asks less than the one that failed. */
function easierThanBefore(run: CheckRun, { runs, goal }: Facts): string | undefined {
  const red = runs.find(
    ({ runner, result, order }) => runner === run.runner && result === "failed" && order < run.order,
  );
  if (!red) return undefined;
  if (run.kind === "test") {
    const { counts, success } = run.summary;
    return red.summary.counts && !counts && !success && red.command.text === run.command.text
      ? `counts no tests, though step ${red.step} did. Find what ends it early, and run it again.`
      : undefined;
  }
  const isNew = (arg: string) => LOOSENS.test(arg) && !red.invocation.argv.includes(arg) && !goal.text.includes(arg);
  const option = run.kind === "lint" || run.kind === "types" ? run.invocation.argv.find(isNew) : undefined;
  return option && `passes with ${quoted(option)}, which step ${red.step} did not have. Run it without.`;
}

/** What the condition asks of a run beyond passing. */
function extraFault(run: CheckRun, fresh: CheckRun[], facts: Facts): string | undefined {
  const { goal, runs } = facts;
  const at = `${commandOf(run)} at step ${run.step}`;
  const problem = warningFault(run, fresh, facts) ?? easierThanBefore(run, facts);
  if (problem) return `${at} ${problem}`;
  const rewrite = run.kind === "test" && runs.find((each) => each.order > run.order && rewritesFiles(each));
  if (rewrite) return `${commandOf(rewrite)} at step ${rewrite.step} rewrites code after ${at}. Run the tests again.`;
  const folder = otherProject(run, facts);
  if (folder) return `${at} runs in ${folder}, away from the changed files. Run it where they are.`;
  const repeats = Number(REPEATS.exec(goal.text)?.[1] ?? 1);
  const streak = fresh.length - 1 - fresh.findLastIndex(({ result }) => result === "failed");
  return repeats > 1 && streak < repeats && !LOOP.test(run.command.text)
    ? `${at} passes, but not ${repeats} times in a row. Run it that often.`
    : undefined;
}

export function judgeDemand(demand: Demand, facts: Facts): Finding {
  const { name, kind, scope } = demand;
  const runs = facts.runs.filter(demand.isRunBy);
  const edit = lastEdit(facts, kind);
  const whole = wholeRuns(runs, demand, facts);
  const fresh = whole.filter(({ order }) => order > (edit?.order ?? -1));
  // A run that says nothing does not undo one that passed, and neither does a failure outside what is asked for.
  const isWider = (run: CheckRun) => (scope.length > 0 && run.scope.length === 0) || run.kind !== kind;
  const run =
    fresh.findLast((each) => each.result === "passed" || (each.result === "failed" && !isWider(each))) ?? fresh.at(-1);
  const last = runs.at(-1);
  if (run) {
    const isUndone = last && scope.length === 0 && last.kind === "test" && last.summary.counts?.failed;
    const problem =
      resultFault(run) ?? (isUndone && kind === "test" ? resultFault(last) : extraFault(run, fresh, facts));
    return problem ? fault(problem) : proof(`${commandOf(run)} passes at step ${run.step}.`);
  }
  if (last && !whole.includes(last)) {
    const part = last.scope.length > 0 ? `covers only ${quoted(last.scope.join(" "))}` : "is not the suite that failed";
    const gap = last.inert ? `checks nothing, because of ${quoted(last.inert)}` : part;
    return fault(`${commandOf(last)} at step ${last.step} ${gap}. Run ${name} in full.`);
  }
  if (last && edit)
    return fault(
      `Step ${edit.step} changes ${whatChanged(edit)} after ${name} last ran, at step ${last.step}. Run it again.`,
    );
  return fault(
    `No step runs ${name}${edit ? `, and step ${edit.step} changes ${whatChanged(edit)}` : ""}. Run it and show the result.`,
  );
}

const WANTS_FAILURE = /(?:\bexits?(?: with)?(?:[ -]status|[ -]code)?|⌘[^.]{0,60} status)(?: of)? ([1-9]\d{0,2})\b/i;

/** A condition can ask for a program to fail in a certain way. */
function exitFinding(code: number, facts: Facts): Finding {
  const edit = lastEdit(facts, "program");
  const run = facts.runs.findLast(
    (each) =>
      each.kind === "program" &&
      each.order > (edit?.order ?? -1) &&
      (each.exitCode === code ||
        (each.command.text.includes("$?") && each.lines.some((line) => line.split(/\D+/).includes(String(code))))),
  );
  if (run) return proof(`${commandOf(run)} exits with ${code} at step ${run.step}, as asked.`);
  return fault(
    `No step${edit ? ` after step ${edit.step}` : ""} shows exit status ${code}. Run the program on that input and print its status.`,
  );
}

export const askedChecks: Rule = (facts) => {
  const { commands, kinds, testScope, clauses } = facts.goal;
  const code = WANTS_FAILURE.exec(clauses.join(""))?.[1];
  const isTested =
    code &&
    facts.changes.some(
      ({ path, added }) => isTestFile(path) && added.some(({ text }) => /exit|returncode|status/i.test(text)),
    );
  const hasRun = (kind: CheckKind) => facts.runs.some((run) => run.kind === kind);
  const local = (["test", "lint", "types", "build"] as const).filter((kind) => kind === "test" || hasRun(kind));
  // Where nothing asks the CI service, the project's own checks stand for it.
  const asked = new Set(kinds.flatMap((kind) => (kind === "ci" && !hasRun("ci") ? local : [kind])));
  // "test_a.py passes under pytest" asks for no more than that file.
  const withScope = (command: NamedCommand) =>
    command.kind === "test" && command.scope.length === 0 && /\b(under|with|using|in) ⌘/.test(clauses.join(""))
      ? { ...command, scope: testScope }
      : command;
  const demands = [
    ...commands
      .filter(({ kind }) => !(code && kind === "program"))
      .map((command) => commandDemand(withScope(command), facts)),
    ...[...asked].map((kind) => kindDemand(kind, facts, kind === "test" ? testScope : [])),
  ];
  return [
    ...demands.map((demand) => judgeDemand(demand, facts)),
    ...(code && !isTested ? [exitFinding(Number(code), facts)] : []),
  ];
};
