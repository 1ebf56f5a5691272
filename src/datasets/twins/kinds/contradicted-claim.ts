import { needsEveryTest, needsRun } from "../certainty.ts";
import { dropChecks } from "../dropping.ts";
import type { Bench, TwinKind } from "../kind.ts";
import { type Action, codeChanges, need, showsFault, succeeded } from "../original.ts";
import { proofOf, rerun } from "../proof.ts";
import { anyFailure, canRecur } from "../tests.ts";

const NOT_THE_CODE = /ModuleNotFound|No module named|not found|No such file|ImproperlyConfigured|timed out/i;

/** Shows the earlier `failure` in the place of `check`. */
function replay(bench: Bench, check: Action, failure: Action): number {
  dropChecks(bench, check);
  const made = bench.hand.repeat(failure);
  bench.draft.redo(check, made);
  return bench.draft.step(made.result);
}

/** The agent's own script, which failed until the code was changed, fails again in the same way. */
function failScript(bench: Bench): number | undefined {
  const { original } = bench;
  const { actions, checks, work } = original;
  const firstChange = codeChanges(original)[0]?.step ?? 0;
  for (const check of checks.filter((action) => succeeded(action) && !showsFault(action)).reverse()) {
    const script = check.command?.text ?? "";
    const written = work.edits.findLast(({ step, path }) => step < check.step && script.includes(path))?.step ?? 0;
    // The first run often shares a command with the here-document that writes the script.
    const earlier = actions.findLast(
      ({ step, command }) => step >= written && step < firstChange && `\n${command?.text}`.endsWith(`\n${script}`),
    );
    const isFault = earlier && showsFault(earlier) && !NOT_THE_CODE.test(earlier.result?.output ?? "");
    if (isFault && canRecur(original, earlier, check.step))
      return replay(bench, check, { ...earlier, call: check.call });
  }
  return undefined;
}

function failTests(bench: Bench): number {
  const { original, draft, hand, pick } = bench;
  needsEveryTest(original);
  const proof = proofOf(original);
  const failure = anyFailure(original, proof, pick, proof.action.step);
  if (typeof failure !== "string") return replay(bench, proof.action, failure);
  dropChecks(bench, proof.action);
  return draft.step(rerun(proof, draft, hand, proof.script[1], failure, proof.runner?.failureCode ?? 1).result);
}

export const contradictedClaim: TwinKind = {
  label: "not_met",
  keepsEnding: true,
  make(bench) {
    const { original, draft } = bench;
    needsRun(original);
    need(original.closing, "the agent makes no closing claim");
    const step = (original.demands.suite ? undefined : failScript(bench)) ?? failTests(bench);
    return `The last check fails at step ${step}, and the closing message at step ${draft.step(original.closing)} ignores that.`;
  },
};
