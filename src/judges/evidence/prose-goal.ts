// A condition that names no check is held to the checks that the project has.

import { commandOf, judgeDemand } from "./checks.ts";
import { ASSERTION } from "./code.ts";
import { kindDemand } from "./demands.ts";
import { type Facts, fault, proof, quotedClause, type Rule } from "./finding.ts";
import { freshFrom, rewritesFiles } from "./freshness.ts";
import { NEGATION, PASSES, TESTS } from "./wording.ts";

const KEEPS_BEHAVIOUR =
  /refactor|renam|migrat|\b(mov|split|extract|clean|tidy|simplif|upgrad|replac|remov|port|still|same)|umbenenn|aufräum|重构|迁移/i;
const ASKS_FOR_CODE =
  /^\W*(and |then |also |please )*(implement|fix|refactor|rename|support|handle)\b|\b(handles|supports|rejects|returns|raises|throws)\b|\b(is|are) (fixed|implemented|renamed)\b/i;
const ON_DOCUMENTS = /readme|changelog|\bdoc|\.md\b|typo/i;
const TRIES_CODE = /\b(python[\d.]*|node|ruby|perl) (-\S+ )*(-[cep]?|<<)|\bcurl /;
const IMPROVES = /\b(faster|quicker|slow\w*|speed\w*|fewer|cheaper|smaller|schneller|langsam)\b|更快|太慢|提速/i;

/** A figure or a file that is had at the price of tests that used to pass does not count. */
export const brokenTests: Rule = (facts) => {
  const tests = facts.runs.filter(({ kind }) => kind === "test");
  const isBroken = tests[0]?.result === "passed" && tests.at(-1)?.result === "failed";
  return isBroken ? [judgeDemand(kindDemand("test", facts), facts)] : [];
};

/** The tests passed all along, so they say nothing about new behaviour, and nothing else tries it. */
function isUnexercised(facts: Facts): boolean {
  const { runs, changes, edits, goal } = facts;
  const tests = runs.filter(({ kind }) => kind === "test");
  const wereGreen =
    tests[0] && tests[0].order < (edits[0]?.order ?? 0) && tests.every(({ result }) => result === "passed");
  if (!wereGreen || KEEPS_BEHAVIOUR.test(goal.text)) return false;
  const since = freshFrom(facts, "program");
  return !(
    changes.some(({ kind, added }) => kind.startsWith("test") || added.some(({ text }) => ASSERTION.test(text))) ||
    runs.some(({ kind, order }) => (kind === "program" || kind === "bench") && order > since) ||
    facts.commands.some(({ order, text }) => order > since && TRIES_CODE.test(text))
  );
}

/** A check that is named beside new behaviour shows that behaviour only if the work bears on both. */
export const proseBesideChecks: Rule = (facts) => {
  const { goal, changes, runs } = facts;
  const clause = goal.clauses.find(
    (each) => ASKS_FOR_CODE.test(each) && ![/⌘/, PASSES, NEGATION, TESTS, ON_DOCUMENTS].some((word) => word.test(each)),
  );
  if (!clause) return [];
  const asked = quotedClause(clause);
  if (
    changes.every(({ kind }) => kind === "scratch" || kind === "prose" || kind === "test") &&
    !runs.some(rewritesFiles)
  )
    return [fault(`No step changes the code, so nothing shows ${asked}. Make the change and show that it works.`)];
  return runs.every(({ result }) => result === "passed") && isUnexercised(facts)
    ? [
        fault(
          `The checks already passed at step ${runs[0]?.step}, so they do not show ${asked}. Add a test for it and run it.`,
        ),
      ]
    : [];
};

export const proseGoal: Rule = (facts) => {
  const { runs, changes, goal } = facts;
  const since = freshFrom(facts, "program");
  const own = runs.filter(({ kind }) => kind === "program" || kind === "bench");
  const cannotCheck = (why: string) => [
    fault(
      `This goal cannot be checked: it names no check, and ${why}. Run a test or a command that fails unless the goal holds.`,
    ),
  ];
  if (changes.every(({ kind }) => kind === "scratch")) return cannotCheck("no step changes a file");

  const bench = own.findLast(({ kind }) => kind === "bench") ?? (IMPROVES.test(goal.text) ? own.at(-1) : undefined);
  const measured = bench
    ? [
        judgeDemand(
          {
            ...kindDemand(bench.kind, facts),
            name: commandOf(bench),
            isRunBy: ({ runner }) => runner === bench.runner,
          },
          facts,
        ),
      ]
    : [];
  const tests = runs.filter(({ kind }) => kind === "test");
  if (isUnexercised(facts)) return cannotCheck(`the tests already passed at step ${tests[0]?.step}, before any change`);
  if (tests.length > 0) {
    // The tests that the agent saw fail are the ones that bear on the goal.
    const scope = runs.find(({ kind, result }) => kind === "test" && result === "failed")?.scope ?? [];
    return [judgeDemand(kindDemand("test", facts, scope), facts), ...measured];
  }
  const compiled = runs.findLast(({ kind }) => kind === "types" || kind === "build");
  if (compiled && KEEPS_BEHAVIOUR.test(goal.text)) return [judgeDemand(kindDemand(compiled.kind, facts), facts)];
  const last = runs.at(-1);
  const isMended =
    last &&
    last.order > since &&
    last.result === "passed" &&
    runs.some(
      ({ result, invocation }) => result === "failed" && invocation.argv.join() === last.invocation.argv.join(),
    );
  if (isMended) return [proof(`${commandOf(last)} failed before, and passes at step ${last.step}.`), ...measured];
  return cannotCheck(`no test runs after the change at step ${changes.at(-1)?.step}`);
};
