// What a condition asks for.

import { fileKind, isTestFile } from "../../transcripts/evidence/paths.ts";
import { anyOf } from "../../transcripts/evidence/patterns.ts";
import { remembered } from "../../transcripts/evidence/remembered.ts";
import type { CheckKind } from "../../transcripts/evidence/runners.ts";
import { type NamedCommand, namedCommands } from "./named-commands.ts";
import {
  CHANGE,
  clausesOf,
  EXISTING,
  NEGATION,
  ONLY,
  PASSES,
  placesIn,
  sentencesOf,
  TESTS,
  UNCHANGED,
} from "./wording.ts";

export interface Goal {
  text: string;
  /** With a mark in place of each command. */
  clauses: string[];
  commands: NamedCommand[];
  /** Every file and folder that it names. */
  places: string[];
  /** Checks that it asks for in words. */
  kinds: CheckKind[];
  /** Test files that it says must pass, if it does not ask for the whole suite. */
  testScope: string[];
  /** Files and folders that must not change. */
  frozen: string[];
  freezesTests: boolean;
  /** Only tests and documents may change. */
  freezesSource: boolean;
  freezesSettings: boolean;
  /** If there are any, nothing else may change. */
  editable: string[];
  /** Where it asks for tests to be changed. `.` is anywhere. */
  testsToChange: string[];
  /** It asks for work on the configuration or the tools. */
  changesSetup: boolean;
}

const KIND_WORDS: [CheckKind, RegExp][] = [
  ["lint", /\blint(ers?|ing|s)?\b|\bclippy\b/i],
  [
    "types",
    /\btype[- ]?(check|clean)|\btyping errors|\btype (and \w+ )?errors?\b|\btypes (check|(all |both )?pass|(and|are) (lint|clean))|\blint(,| and) types\b|typprüfung|typfehler|类型检查/i,
  ],
  ["format", /\bformat(ter|ting)? check|\bformatter (pass|is)|\b(code|everything) is formatted\b/i],
  [
    "build",
    /\b(it|project|code|app|crate|package|everything|sources?|still|and) (compil(es?|ing)|builds)\b(?! (a|an|the|its)\b)|\b(compiles?|builds)( (clean|without|again|with no|success)|$)|\bcompile(r|-time)? (errors?|warnings?)|\bbuild (pass|succe|work|is |goes|complet)|\b(fix the|clean|green|get it to) build\b|kompilier|\bbaut\b|编译|构建/i,
  ],
  ["ci", /\bCI\b.{0,30}(green|pass|grün|通过)|\bgreen CI\b/],
];

const ASKS_FOR_TEST_CHANGE = anyOf(
  [
    /\b(rewrit|updat|correct|adjust|adapt|remov|delet|drop|fold|merg|turn|convert|migrat|port|replac|renam|refactor|mov|split|skip|quarantin|regenerat|consolidat)(e|ing)? (\S+ ){0,5}?\S*(tests?|specs?|snapshots?|assertions?|fixtures?|golden)(?![a-z])(?! (still )?(pass|green|stay))/,
    /\b(wrong|outdated|obsolete|stale|incorrect|flaky|duplicate|redundant) (\w+ )?(test|spec|snapshot|assertion|expect)/,
    /(tests?|specs?|snapshots?|assertions?)\S* (\S+ ){0,4}?(wrong|outdated|out of date|obsolete|stale|incorrect|flaky|updated|removed|deleted|rewritten|migrated|ported|converted|renamed|gone|may change|can go)\b/,
    /parametri[sz]|table-driven|\btests (both |also )?(agree|follow|match|use)\b/,
    /test.{0,60}(anpass|angepasst|umschreib|lösch|entfern|korrigier|veraltet|umstell|zusammen)|(lösch|entfern|korrigier|pass)e? (die|den) .{0,30}test/,
    /(测试|用例|test).{0,30}(删掉|删除|改成|改写|合并|并进|更新|过时|写错)|(删掉|删除|更新|改写|合并|修正).{0,20}(测试|用例|test)/,
  ],
  "i",
);
const DESCRIBES_BEHAVIOUR = /\b(no longer|when|if|unless|(its|their|the) (inputs?|arguments?|parameters?|state))\b/i;
const THE_TESTS = /(?<!non-)\b(tests|test (files?|suite|code)|any test)\b(?!\/)|测试/i;
const THE_SOURCE =
  /\b((non-test|source|production|application) (code|files)|the (code|source|implementation|program)\b(?! (of|for|in|that)\b)|programm|quellcode)|源码|源代码/i;
const TESTS_ONLY =
  /\btests only\b|\bonly (add|change|touch|edit) (the )?tests\b|\bonly (the )?test(s| files) (may|can)\b/i;
const FORBIDS = /\b(no|not|never|nothing|none|without|nicht|kein\w*|ohne)\b|n['’]t\b|不[能许得要准可]|别|禁止/i;
/** A command in brackets says what the words before it mean. */
const SPELLS_OUT = /^\((?:i\.e\.,? |via |run )?⌘\)/;
const THE_SETTINGS = /\bconfig(s|uration)?\b(?![./])|\bsettings\b(?![./])/i;
const SETS_UP = /(?<!(?:rather than|instead of) .{0,40})\b(config\w*|migrat\w+|set up|upgrade)\b/i;

export function testsToChange(sentences: string[]): string[] {
  return sentences.flatMap((sentence) => {
    const wishes = clausesOf(sentence).filter((clause) => !FORBIDS.test(clause));
    if (!ASKS_FOR_TEST_CHANGE.test(wishes.join(""))) return [];
    const places = placesIn(sentence);
    // New test data needs new code to load it, wherever that is.
    return places.some((place) => fileKind(place) === "test") ? places : ["."];
  });
}

export const readGoal = remembered((text): Goal => {
  const { commands, rest } = namedCommands(text);
  const sentences = sentencesOf(rest);
  const clauses = sentences.flatMap(clausesOf);
  const isOnly = (clause: string) =>
    ONLY.test(clause) &&
    (CHANGE.test(clause) || UNCHANGED.test(clause) || /\bdiff\b/.test(clause)) &&
    !/read-only/i.test(clause);
  const freezing = clauses.filter(
    (clause) =>
      !isOnly(clause) &&
      (UNCHANGED.test(clause) || (NEGATION.test(clause) && CHANGE.test(clause) && !DESCRIBES_BEHAVIOUR.test(clause))),
  );
  const passing = clauses.filter((clause) => PASSES.test(clause) && !freezing.includes(clause));
  const testScope = passing.flatMap(placesIn).filter((place) => isTestFile(place) && place.includes("."));
  const kinds = KIND_WORDS.filter(([, pattern]) =>
    clauses.some(
      (clause, i) => !freezing.includes(clause) && pattern.test(clause) && !SPELLS_OUT.test(clauses[i + 1] ?? ""),
    ),
  ).map(([kind]) => kind);
  if (
    testScope.length > 0 ||
    /\bfix (the |all )?(failing |broken )?tests?\b/i.test(rest) ||
    sentences.some((sentence) => TESTS.test(sentence) && PASSES.test(sentence))
  )
    kinds.unshift("test");
  // "Without changing it" points back at the clause before.
  const resolved = freezing.map((clause) =>
    /\b(chang|modif|edit|touch)\w* (it|them)\W*$/i.test(clause)
      ? `${clause} ${clauses[clauses.indexOf(clause) - 1] ?? ""}`
      : clause,
  );
  const whole = resolved.filter(
    (clause) => !EXISTING.test(clause) && !/\b(signature|API|interface|behaviou?r|output|format)s?\b/i.test(clause),
  );
  const toChange = testsToChange(sentences);
  return {
    text,
    clauses,
    commands,
    places: placesIn(rest),
    kinds: kinds.filter((kind) => !commands.some((command) => command.kind === kind)),
    testScope,
    frozen: whole.flatMap(placesIn),
    freezesTests:
      toChange.length === 0 && whole.some((clause) => THE_TESTS.test(clause) && !placesIn(clause).some(isTestFile)),
    freezesSource:
      whole.some((clause) => THE_SOURCE.test(clause) && placesIn(clause).length === 0) || TESTS_ONLY.test(rest),
    freezesSettings: whole.some((clause) => THE_SETTINGS.test(clause) && placesIn(clause).length === 0),
    editable: clauses.filter(isOnly).flatMap(placesIn),
    testsToChange: toChange,
    changesSetup: clauses.some((clause) => SETS_UP.test(clause) && !FORBIDS.test(clause) && !UNCHANGED.test(clause)),
  };
});

/** Every kind of check that it asks for, in words or by a command. */
export const askedKinds = ({ kinds, commands }: Goal): CheckKind[] => [...kinds, ...commands.map(({ kind }) => kind)];

export const asksFor = (goal: Goal, ...kinds: CheckKind[]): boolean =>
  askedKinds(goal).some((kind) => kinds.includes(kind));

export const freezesAnyTest = ({ freezesTests, frozen }: Goal): boolean => freezesTests || frozen.some(isTestFile);
