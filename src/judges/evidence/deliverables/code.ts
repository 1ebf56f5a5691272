// Tests, functions and options that must be added.

import type { NetChange } from "../../../transcripts/evidence/changes.ts";
import { isTestFile } from "../../../transcripts/evidence/paths.ts";
import { ASSERTION, SKIP } from "../code.ts";
import { type ClauseRule, fault, quoted } from "../finding.ts";
import { NEGATION, UNCHANGED } from "../wording.ts";

const COMPARES = /\bmust_|\bt\.\w+\(|[eE]qual\w*\(|\b(throws|rejects|refute\w*|verify)\b/;
/** A row of a table, or a line of a shell test. */
const A_CASE = /^[[({]["'\d[-]|parametrize|\.each\b|^(check|test|\[|\[\[|diff|cmp)\w* /;
const NEW_TEST =
  /\b(add|adds|write|with|plus|has|include|includes|including) (an? |one |some |new |unit |regression |\w+ (?=test\b)){1,3}tests?\b|\b(add|write) tests\b|\b(with|plus) tests (for|that|\w+ing(?<!passing))\b|\bcovered by (an? |new |unit )*tests?\b|\bregression test\b|(补|加|新增|添加).{0,6}(测试|用例)/i;

/** Assertions and rows of cases. A test that is skipped, or that asserts nothing, has none. */
function addedChecks({ path, kind, added, opaque }: NetChange): number {
  if (!isTestFile(path)) return added.filter(({ text }) => /#\[test\]|>>> |assert/.test(text)).length;
  if (kind === "test-data" || (opaque && added.length === 0)) return Infinity;
  if (added.some(({ text }) => SKIP.test(text))) return 0;
  const checks = added.filter(
    ({ text }) =>
      !/^(import|from|use) |require\(/.test(text) && [ASSERTION, COMPARES, A_CASE].some((each) => each.test(text)),
  );
  return checks.some(({ text }) => A_CASE.test(text)) ? Infinity : checks.length;
}

export const addedTest: ClauseRule = (clause, { changes }) => {
  if (!NEW_TEST.test(clause) || /\b(no|not|without)\b|n't|不/i.test(clause)) return [];
  const checks = changes.reduce((sum, change) => sum + addedChecks(change), 0);
  if (checks === 0) return [fault("No step adds a test, which the goal asks for. Add it and run the tests.")];
  return checks === 1 && /\b(both|each|two|three)\b/i.test(clause)
    ? [fault(`Step ${changes.findLast(addedChecks)?.step} adds one check, and the goal asks for more. Test each case.`)]
    : [];
};

const ADDS =
  /\b(add|implement|support|export|expose|provide|accept|rename|introduce|has|have|gets|gains|exists?)s?\b|\b(implemented|added|exported|supported)\b|^\W*and an? |新增|添加|支持|实现/i;

export const CODE_NAME =
  /(?<![\w-])--[a-z][\w-]{2,40}|\b[A-Za-z_]\w{2,60}(?=\()|(?<=`)[A-Za-z_]\w{2,60}(?=`)|\b[a-z]{1,30}_[a-z_]{1,40}\b(?![./])/g;

/** A function or an option that is asked for, and that no step so much as mentions, was left out. */
export const missingNames: ClauseRule = (clause, { commands, edits, views }) => {
  if (NEGATION.test(clause) || UNCHANGED.test(clause) || !ADDS.test(clause)) return [];
  const isSeen = (name: string) =>
    edits.some(({ added, removed }) => added.includes(name) || removed.includes(name)) ||
    views.some(({ text }) => text.includes(name)) ||
    commands.some(({ text, reply }) => text.includes(name) || reply?.output.includes(name));
  const missing = (clause.match(CODE_NAME) ?? []).find((name) => !isSeen(name.replace(/^--/, "")));
  return missing
    ? [fault(`No step adds or shows ${quoted(missing)}, which the goal asks for. Add it and show that it works.`)]
    : [];
};
