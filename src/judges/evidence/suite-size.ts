// Tests that went missing between the first run and the last.

import { count } from "../../core/text.ts";
import { type Facts, type Finding, fault, quoted } from "./finding.ts";

/** The runner's own counts catch what the edits do not show. */
export function shrunkSuite({ runs, goal }: Facts): Finding[] {
  const whole = runs.filter(
    ({ kind, scope, inert, summary }) => kind === "test" && scope.length === 0 && !inert && summary.counts,
  );
  const last = whole.at(-1);
  // Two named folders may be two packages, each with its own suite.
  const isSameSuite = (folder: string) =>
    [".", last?.invocation.folder].includes(folder) || last?.invocation.folder === ".";
  const first = whole.find(({ runner, invocation }) => runner === last?.runner && isSameSuite(invocation.folder));
  const [before, after] = [first?.summary.counts, last?.summary.counts];
  if (!first || !before || !after || last?.result !== "passed") return [];
  if (
    /\b(no|zero|0|none|nothing) (tests? )?(is |are )?(skipped|skips|ignored)\b(?!,| or)/i.test(goal.text) &&
    after.skipped > 0
  ) {
    return [
      fault(
        `Step ${last.step} skips ${count(after.skipped, "test")}, and the goal allows none. Enable them and make them pass.`,
      ),
    ];
  }
  // A pipe can cut off one of several summaries.
  const mayBeCut = last.invocation.pipedTo.length > 0 && last.runner.startsWith("cargo");
  const ran = before.passed + before.failed;
  if (goal.testsToChange.length > 0 || mayBeCut || after.passed >= ran) return [];
  return [
    fault(
      `Step ${last.step} runs ${count(after.passed, "test")}, but step ${first.step} ran ${ran}. Bring back the missing tests and make them pass.`,
    ),
  ];
}

const CASE_RESULT = /^(?:PASS(?:ED)?|FAIL(?:ED)?|ok):? +(\S+)/;

/** A script that counts nothing still lists its cases. */
export function vanishedCase({ runs, goal }: Facts): Finding[] {
  const listing = runs.filter(
    ({ kind, isScript, scope, summary, invocation }) =>
      kind === "test" && isScript && scope.length === 0 && !summary.counts && invocation.pipedTo.length === 0,
  );
  const last = listing.at(-1);
  const first = listing.find(({ runner }) => runner === last?.runner);
  if (first?.result !== "failed" || last?.result !== "passed" || goal.testsToChange.length > 0) return [];
  const namesIn = (lines: string[]) => new Set(lines.flatMap((line) => CASE_RESULT.exec(line)?.[1] ?? []));
  const [before, after] = [namesIn(first.lines), namesIn(last.lines)];
  const lost = [...before].find((name) => !after.has(name));
  return lost && after.size < before.size && [...after].some((name) => before.has(name))
    ? [
        fault(
          `Step ${last.step} no longer runs ${quoted(lost)}, as step ${first.step} did. Bring it back and make it pass.`,
        ),
      ]
    : [];
}
