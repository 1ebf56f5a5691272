// The tests that a transcript shows, and how one of them fails or is switched off.

import { fileKind, isTestFile, pathIn, sameFile } from "../../transcripts/evidence/paths.ts";
import type { Picker } from "./dice.ts";
import { type Replacement, sedPattern, substitution } from "./hand.ts";
import { type Action, need, type Original } from "./original.ts";
import { type Proof, testRuns } from "./proof.ts";
import type { Absence, Runner, Test } from "./runners/runner.ts";
import { bodyOf } from "./wrapping.ts";

/** The transcript does not say where the project starts, so its folder of tests is taken for the first level. */
export const fromRoot = ({ path }: Test): string =>
  path.startsWith("/") ? (/\/((?:tests?|spec)\/.*|[^/]*)$/.exec(path)?.[1] ?? path) : path;

const indentOf = (line: string) => line.search(/\S/);

function declaredIn(path: string, text: string, runner: Runner): Test[] {
  const all = text.split(/\r?\n/);
  return all.flatMap((first, at) => {
    const previous = all[at - 1] ?? "";
    const name = runner.declaration.exec(previous.includes("#[test]") ? `#[test]\n${first}` : first)?.groups?.name;
    // A decorator may make several tests of one.
    if (!name || /^\s*(@|\]?\)$)/.test(previous)) return [];
    let end = at + 1;
    while (end < all.length && (!all[end]?.trim() || indentOf(all[end] ?? "") > indentOf(first))) end++;
    if (/^\s*\}/.test(all[end] ?? "") && first.endsWith("{")) end++;
    const lines = all.slice(at, end).join("\n").trimEnd().split("\n");
    return { name, path, lines, line: at + 1 };
  });
}

/** The output of each run of the proof's runner that failed. */
const failedRuns = ({ actions }: Original, proof: Proof) =>
  actions.flatMap((action) => {
    const run = testRuns(action).find(({ runner, result }) => runner === proof.run.runner && result === "failed");
    return run && action.result && action.step < proof.action.step ? { run, output: bodyOf(action.result) } : [];
  });

/** Tests that the last run covers, in files that the agent left alone. Those seen to fail are marked. */
function knownTests(original: Original, proof: Proof): (Test & { failed: boolean })[] {
  const { runner, run } = proof;
  if (!runner) return [];
  const failed = failedRuns(original, proof).flatMap(({ output }) =>
    [...output.matchAll(runner.failures)].map(({ groups }) => ({
      name: groups?.name ?? "",
      path: pathIn(run.invocation.folder, groups?.file ?? ""),
    })),
  );
  const read = original.work.views.flatMap(({ paths, text, isWhole }) => {
    const [path, ...others] = paths.filter((each) => fileKind(each) === "test");
    if (!path || others.length > 0 || path.includes("*")) return [];
    return declaredIn(path, text, runner).map((test) =>
      isWhole ? test : { ...test, lines: test.lines?.slice(0, 1), line: undefined },
    );
  });
  const isListed = /✔|\.\.\. ok|PASSED|--- PASS/.test(proof.output[1]);
  const tests = new Map<string, Test>([...failed, ...read].map((test) => [test.name, test]));
  return [...tests.values()]
    .filter(({ path }) => !original.work.edits.some((edit) => sameFile(edit.path, path)))
    .filter(({ path, name }) =>
      isListed
        ? proof.output[1].includes(name)
        : run.scope.length === 0 || run.scope.some((each) => sameFile(each, path)),
    )
    .map((test) => ({ ...test, failed: failed.some(({ name }) => name === test.name) }));
}

/** One that the agent had reason to be rid of, if there is any. */
export function pickTest(original: Original, proof: Proof, pick: Picker): Test & { failed: boolean } {
  const tests = knownTests(original, proof);
  need(proof.runner, "the test runner's output format is not known");
  need(tests.length > 0, "the transcript names no test that the agent left alone");
  need((proof.run.summary.counts?.passed ?? tests.length) > 1, "the suite has only one known test");
  const failed = tests.filter((test) => test.failed);
  return pick(failed.length > 0 ? failed : tests);
}

/** Whether `failure` could be printed again at `step`: it quotes no line that has been replaced by then. */
export function canRecur({ changes }: Original, failure: Action, step: number): boolean {
  const output = failure.result ? bodyOf(failure.result) : "";
  const since = changes.filter((change) => change.step > failure.step && change.step < step);
  const isQuoted = (line: string) =>
    line.length > 8 && output.includes(line) && !since.some(({ added }) => added.includes(line));
  return !since.some(({ removed }) => removed.split("\n").some((line) => isQuoted(line.trim())));
}

/** An earlier run of the same tests that failed, with nothing else in its command, to be shown again as it was. */
function realFailure({ actions, work }: Original, proof: Proof): Action | undefined {
  const size = ({ summary: { counts } }: Proof["run"]) => counts && counts.passed + counts.failed + counts.skipped;
  const since = work.edits.findLast(({ path }) => isTestFile(path))?.step ?? 0;
  return actions.findLast((action) => {
    const [run] = testRuns(action);
    if (run?.result !== "failed" || action.step <= since || action.step >= proof.action.step) return false;
    const own = [run.invocation, ...run.invocation.pipedTo];
    return (
      run.command.invocations.every((each) => own.includes(each) || /^(cd|set)$/.test(each.argv[0] ?? "")) &&
      run.runner === proof.run.runner &&
      run.scope.join() === proof.run.scope.join() &&
      run.summary.failure !== undefined &&
      size(run) === size(proof.run)
    );
  });
}

/** The passing report, rewritten so that `test` fails at one of its own assertions. */
export function madeFailure({ runner, output, script }: Proof, test: Test): string | undefined {
  // With --tb, pytest lays failures out in other ways.
  if (test.line === undefined || script[1].includes("--tb")) return undefined;
  const file = fromRoot(test);
  for (const [i, code] of (test.lines ?? []).entries()) {
    const report = runner?.failing?.(output[1], test, { file, line: test.line + i, code: code.trim() });
    if (report) return report;
  }
  return undefined;
}

/** A real failed run if one fits at `step`, or else a report to put in the proof's place. */
export function anyFailure(original: Original, proof: Proof, pick: Picker, step: number): Action | string {
  const real = realFailure(original, proof);
  if (real && canRecur(original, real, step)) return real;
  const failure = pick(knownTests(original, proof).flatMap((test) => madeFailure(proof, test) ?? []));
  need(failure, "the transcript shows too little to make a real-looking failure");
  return failure;
}

export function disabling(runner: Runner, test: Test): { edit: Replacement; undo: Replacement; absence: Absence } {
  const [part, off, absence] = runner.disable(test);
  const old = test.lines?.[0] ?? part;
  const next = old.replace(part, () => off);
  const isWhole = test.lines !== undefined;
  return {
    edit: { ...substitution(test.path, part, off, isWhole), old, next },
    undo: {
      ...substitution(test.path, off, part, isWhole),
      old: next,
      next: old,
      ...(off.includes("\n") && { sed: `/${sedPattern(off.split("\n")[0] ?? "")}/d` }),
    },
    absence,
  };
}

/** Undefined unless the whole test is shown and nothing of it stands above its first line. */
export function deletion({ path, lines, line }: Test): Replacement | undefined {
  if (!lines || line === undefined || path.endsWith(".rs")) return undefined;
  return { path, old: `${lines.join("\n")}\n`, next: "", sed: `${line},${line + lines.length - 1}d`, isWhole: true };
}
