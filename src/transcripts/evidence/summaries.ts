// What a runner's output says about its result.
import { anyOf } from "./patterns.ts";

export interface TestCounts {
  passed: number;
  failed: number;
  /** Skipped, ignored, pending, or expected to fail. */
  skipped: number;
}

export interface Summary {
  counts?: TestCounts;
  /** The runner's own line that reports a failure. */
  failure?: string;
  /** A line that looks like a failure, but that a passing test could also have logged. */
  error?: string;
  /** A line that reports a pass. */
  success?: string;
  /** It found no test to run. */
  isEmpty: boolean;
}

/** Lines that count tests, as "3 passed". */
const NUMBER_FIRST = anyOf([
  /^(=+ )?\d+ (passed|failed|skipped|errors?|deselected|xfailed|xpassed)\b.* in [\d.]+ ?s/, // pytest
  /^Tests:? +\d+ (passed|failed|skipped|todo)/, // Vitest, Jest
  /^test result: /, // cargo
  /^Summary \[.*\] +\d+ tests? run:/, // nextest
  /^\d+ (passing|failing|pending|pass|fail|skip|passed|failed|skipped)( \(.*\))?$/, // Mocha, Bun, Playwright
  /^\d+ (examples?|tests?|runs|specs?), (\d+ assertions, )?\d+ failures?/, // RSpec, ExUnit, Minitest, Bats
  /^(ok|FAILED) \| \d+ passed/, // Deno
  /^\d+ tests completed, /, // Gradle
  /^(\w+: )?\d+ ((tests?|checks?|cases?) )?passed(, \d+ failed.*)?\.?$/,
]);
/** Lines that count tests, as "Passed: 3". */
const NUMBER_LAST = anyOf([
  /^[ℹ#] (pass|fail|cancelled|skipped|todo) \d+$/, // node --test
  /^Ran \d+ tests? in |^(OK|FAILED) \((failures|errors|skipped|expected failures)=/, // unittest
  /^(\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/, // Maven
  /^Tests: \d+, Assertions: /, // PHPUnit
  /^Files=\d+, Tests=\d+,/, // prove
  /^(Passed|Failed)! +- Failed: /, // dotnet
]);
const COUNTED: [keyof TestCounts | "total", RegExp][] = [
  ["passed", /^pass(ed|ing)?$/],
  ["failed", /^(fail(ed|ing|ures?)?|errors?|cancelled)$/],
  ["skipped", /^(skip(ped|s)?|ignored|pending|todo|xfailed|incomplete|expected (fail|failures))$/],
  ["total", /^(ran|tests?( run)?|examples?|runs|specs?)$/],
];

const FAILURE = anyOf([
  /^g?make(\[\d+\])?: \*\*\* (?!.*\(ignored\))|^ninja: build stopped/,
  /^npm (ERR!|error) |ELIFECYCLE|^error Command failed/,
  /^--- FAIL|^FAIL(\t|$)|^(FAILED|ERROR) \S+(::|\.py)|^FAILED \(|^\*{3}Test Failed/, // go, pytest, unittest, doctest
  /^Test (Files|Suites):? +\d+ failed|^Errors +\d+ errors?$/, // Vitest, Jest
  /^error: (could not compile|test failed|\d+ targets? failed)|^error\[E\d+\]/, // cargo
  /\berror TS\d+|^Found [1-9]\d* errors?(?! \(\d+ fixed, 0 remaining)|^✖ \d+ problems? \([1-9]/, // tsc, mypy, Ruff, Biome, ESLint
  /BUILD FAIL(ED|URE)|^Build FAILED|^FAILURES!|^Result: FAIL|tests passed, [1-9]\d* tests failed/, // Gradle, Maven, dotnet, PHPUnit, CTest
  /Required test coverage .* not reached|does not meet (global )?threshold|coverage threshold .* not met/,
]);
const ERROR = anyOf([
  /^(FAIL(ED)?|not ok|ERROR|Traceback|panic:|Segmentation fault|Killed|Terminated|Aborted)\b|\bFAIL(ED)?$|^[✖✗×✕●] (?!\d+ problems? \(0)/,
  /(^|: )(fatal )?error\b|^\w*(Error|Exception)\b|^E {2,}|^[.sxF]*F[.sxF]* +\[ *\d+%\]/,
  /^\S+:\d+:\d+: (?!warning|note)|^\d+:\d+ +error|^[Ww]ould reformat|^Diff in |^\[warn\] /,
  /command not found|: not found$|No such file or directory|No module named|Missing script|[Tt]imed out|Permission denied/,
  /\b[1-9]\d* (tests? |checks? )?(failed|failures?|failing)\b|\t(fail|failure|pending)\t|^X /,
]);
const SUCCESS = anyOf([
  /^OK( \(.*\))?$|^ok\s+\S+\s+(\(cached\)|[\d.]+s)|^PASS(ED)?$/, // unittest, PHPUnit, go
  /BUILD SUCCESS|^Build succeeded|^100% tests passed|^Finished .* target|congratulations :\)|^Result: PASS/,
  /^ok\b|\b(?<all>[1-9]\d*)(\/| of )\k<all> (\w+ )?(ok|passed)|^[1-9]\d* \w+ (ok|passed)$/,
  /^Success: no issues|^[Aa]ll (\d+ )?\w+ (passed|pass|ok)\b|^\[ +PASSED +\]/,
]);
const EMPTY =
  /no tests ran|No tests? (files |were )?(found|executed|to run)|NO TESTS RAN|\[no test files\]|\[no tests to run\]|^collected 0 items|^Result: NOTESTS/;

function countsIn(lines: string[]): TestCounts | undefined {
  const sums = { passed: 0, failed: 0, skipped: 0, total: 0 };
  let found = false;
  for (const line of lines) {
    if (!/\d/.test(line)) continue;
    const pairs = NUMBER_FIRST.test(line)
      ? /(?<n>\d+) (?:(?:tests?|checks?|cases?) (?=passed))?(?<word>expected fail|[a-z]+)/g
      : NUMBER_LAST.test(line) && /\b(?<word>tests run|expected failures|[a-z]+)[:= ] *(?<n>\d+)/g;
    if (!pairs) continue;
    found = true;
    for (const { groups } of line.toLowerCase().matchAll(pairs)) {
      const name = COUNTED.find(([, word]) => word.test(groups?.word ?? ""))?.[0];
      if (name) sums[name] += Number(groups?.n);
    }
  }
  const { passed, failed, skipped, total } = sums;
  return found ? { passed: passed || Math.max(0, total - failed - skipped), failed, skipped } : undefined;
}

export function summarise(lines: string[]): Summary {
  const counts = countsIn(lines);
  const first = (pattern: RegExp) => lines.find((line) => pattern.test(line));
  const success = counts?.passed
    ? `${counts.passed} passed`
    : lines.find((line) => SUCCESS.test(line) && !EMPTY.test(line));
  return {
    counts,
    failure: counts?.failed ? `${counts.failed} failed` : first(FAILURE),
    error: first(ERROR),
    success,
    isEmpty: counts ? counts.passed + counts.failed === 0 : !success && first(EMPTY) !== undefined,
  };
}
