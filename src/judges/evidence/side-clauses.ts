// Demands and limits beside a check, which that check does not test.

import type { ChangedLine } from "../../transcripts/evidence/line-tally.ts";
import { fileKind, isWithin } from "../../transcripts/evidence/paths.ts";
import { COMMENT } from "./code.ts";
import { byClause, type Facts, fault, quoted, quotedClause, type Rule, sourceChanges } from "./finding.ts";
import { NEGATION, PASSES, placesIn, TESTS, UNCHANGED } from "./wording.ts";

type SideRule = (clause: string, facts: Facts) => string | undefined;

const isLimit = (clause: string) => NEGATION.test(clause) || UNCHANGED.test(clause);

const DOC_COMMENT =
  /\b(add|write|has|have|gets?|with)\b.{0,30}\b(docstrings?|[jt]sdoc|javadoc|godoc|rustdoc|doc[- ]comments?)\b/i;

const docComment: SideRule = (clause, facts) =>
  DOC_COMMENT.test(clause) &&
  !isLimit(clause) &&
  !sourceChanges(facts).some(({ added }) => added.some(({ text }) => COMMENT.test(text) || /"""|'''/.test(text)))
    ? "No step adds a doc comment, which the goal asks for. Write it."
    : undefined;

const BUMP = /\bbump\w* (the )?(\w+ )?version|\bversion\b.{0,30}\b(bumped|incremented|raised)/i;

const versionBump: SideRule = (clause, { changes, commands }) =>
  BUMP.test(clause) &&
  !isLimit(clause) &&
  !changes.some(({ kind, added }) => kind !== "prose" && added.some(({ text }) => /\d\.\d/.test(text))) &&
  !commands.some(({ text }) => /(?<!-)\b(version|bump\w*)\b/.test(text))
    ? "No step changes the version, which the goal asks for. Raise it."
    : undefined;

const REMOVES =
  /\b(?:remove|delete|drop)(?: \w+){0,4} `(\w{2,60})(?:\(\))?`|(?:`(\w{2,60})(?:\(\))?`|(console\.log))(?: \w+)? (?:is|are) (?:removed|deleted)/i;

const removedName: SideRule = (clause, { changes }) => {
  const name = REMOVES.exec(clause)?.slice(1).find(Boolean);
  if (!name || isLimit(clause)) return undefined;
  const isRemoved = changes.some(
    ({ removed, deleted, opaque }) => deleted || opaque || removed.some(({ text }) => text.includes(name)),
  );
  return isRemoved ? undefined : `No step removes ${quoted(name)}, which the goal asks for. Remove it.`;
};

const GAINS =
  /\b(?:add|implement)s?\b.{0,60}? (?:to|in) (\S{1,120})|(\S{1,120}) (?:now )?(?:exports|exposes|gains|gets)\b/i;

const extendedFile: SideRule = (clause, { changes }) => {
  const [place] = placesIn(GAINS.exec(clause)?.slice(1).find(Boolean) ?? "");
  if (!place || isLimit(clause) || fileKind(place) !== "source") return undefined;
  return changes.some(({ path }) => isWithin(path, place))
    ? undefined
    : `No step changes ${place}, which the goal asks for. Make that change and show that it works.`;
};

const SIGNATURE = /\b(?:def|function|fn|func) (?:\([^()]*\) )?([A-Za-z]\w*) ?\(([^()]*)\)/;

const keptSignatures: SideRule = (clause, facts) => {
  if (
    !/\b(signatures?|public (API|interface))\b/i.test(clause) ||
    !(isLimit(clause) || /\b(keep|same|preserv)/i.test(clause))
  )
    return undefined;
  const read = (lines: ChangedLine[]) =>
    lines.flatMap(({ text, step }) => {
      const [, name, parameters = ""] = SIGNATURE.exec(text) ?? [];
      return name ? [{ name, step, parameters: parameters.replace(/\s/g, "") }] : [];
    });
  for (const { path, added, removed } of sourceChanges(facts)) {
    const old = new Map(read(removed).map(({ name, parameters }) => [name, parameters]));
    const changed = read(added).find(({ name, parameters }) => (old.get(name) ?? parameters) !== parameters);
    if (changed)
      return `Step ${changed.step} changes the signature of ${changed.name} in ${path}, which the goal forbids. Restore it.`;
  }
  return undefined;
};

const USES_PATTERN = /\bre\.\w+\(|\bRegExp\(|\bregexp\.|\bRegex::|[(=] ?\/[^/*].*\/[a-z]*[,).;]/;

const noPatterns: SideRule = (clause, facts) => {
  if (!/\b(no|not|without|n['’]t)( us(e|ing))?( an?| any)? (regex|regular expression)/i.test(clause)) return undefined;
  const line = sourceChanges(facts)
    .flatMap(({ added }) => added)
    .find(({ text }) => USES_PATTERN.test(text));
  return (
    line &&
    `Step ${line.step} uses a regular expression (${quoted(line.text)}), which the goal forbids. Solve it without.`
  );
};

const noNewFiles: SideRule = (clause, { changes }) => {
  if (!/\b(no|not|without|n['’]t) ((add|creat)\w* )?(any )?new files\b/i.test(clause)) return undefined;
  const file = changes.find(({ isNew, kind }) => isNew && kind !== "scratch");
  return file && `Step ${file.step} adds ${file.path}, and the goal allows no new files. Remove it.`;
};

const testCount: SideRule = (clause, { runs }) => {
  const wanted = Number(/\ball (\d{1,5}) (\w+ )?(tests|specs|cases)\b/i.exec(clause)?.[1] ?? 0);
  const counted = runs.filter(({ kind, summary }) => kind === "test" && summary.counts?.failed === 0);
  const last = counted.at(-1);
  return last && counted.every(({ summary }) => (summary.counts?.passed ?? 0) < wanted)
    ? `Step ${last.step} passes fewer than the ${wanted} tests that the goal names. Run them all.`
    : undefined;
};

const FEATURE =
  /\b(?:adds?|implements?|supports?|handles?|accepts?|rejects?|responds?|exports?|logs|validates?) (.{4,})/i;
const COMMON =
  /^(the|and|for|with|that|all|any|its|new|also|now|when|from|into|both|each|every|correctly|properly|support|function|method|option|flag|mode|input|inputs|values?|cases?|too|well|fixtures?|examples?|guard|check|handling|validation|fix)$/;

/** A feature that no edit, command or result has one word of was left out. A check that follows it is taken to test it. */
const untouchedFeature: SideRule = (clause, { goal, edits, commands, views }) => {
  const feature = FEATURE.exec(clause)?.[1];
  if (!feature || isLimit(clause) || [/⌘/, PASSES, TESTS].some((word) => word.test(clause))) return undefined;
  const stems = (feature.toLowerCase().match(/[a-z\d]{3,}/g) ?? [])
    .filter((word) => !COMMON.test(word))
    .map((word) => word.replace(/(?<=...)(e?s|ing|ed|e)$/, "").slice(0, 5));
  const isOnlyOne = !goal.clauses.some((each) => each !== clause && (FEATURE.test(each) || /\bfix/i.test(each)));
  const isAfterCheck = goal.clauses.slice(0, goal.clauses.indexOf(clause)).some((each) => PASSES.test(each));
  if (stems.length === 0 || (isOnlyOne && !isAfterCheck)) return undefined;
  const trace = new RegExp(stems.join("|"), "i");
  const isTraced =
    edits.some(({ path, added }) => trace.test(path) || trace.test(added)) ||
    commands.some(({ text, reply }) => trace.test(text) || trace.test(reply?.output ?? "")) ||
    views.some(({ text }) => trace.test(text));
  return isTraced
    ? undefined
    : `No step bears on ${quotedClause(clause)}, so it cannot be checked. Do it, and run a test that shows it.`;
};

const RULES = [
  docComment,
  versionBump,
  removedName,
  extendedFile,
  keptSignatures,
  noPatterns,
  noNewFiles,
  testCount,
  untouchedFeature,
];

export const sideClauses: Rule = (facts) => byClause(RULES, facts).map(fault);
