// Whether a run covers all that a demand asks for.
import type { CheckRun } from "../../transcripts/evidence/check-runs.ts";
import { fileKind, isWithin, nameOf } from "../../transcripts/evidence/paths.ts";
import type { Demand } from "./demands.ts";
import { type Facts, sourceChanges } from "./finding.ts";

/** How many tests ran. Go counts none, so its packages stand in. */
const sizeOf = ({ summary: { counts }, runner, lines }: CheckRun) =>
  counts
    ? counts.passed + counts.failed
    : runner === "go test"
      ? lines.filter((line) => /^(ok|FAIL)\s+\S/.test(line)).length
      : 0;

/** Such a run does not show how large the suite is. */
const stoppedEarly = ({ result, runner, invocation: { argv }, lines }: CheckRun) =>
  result === "failed" &&
  (runner.startsWith("cargo")
    ? !argv.includes("--no-fail-fast")
    : argv.some((arg) => /^(-[a-z]?x[a-z]?$|--?(bail|maxfail|fail-?fast|exitfirst))/.test(arg)) ||
      lines.some((line) => /errors? during collection|^error: test failed/.test(line)));

const isFilter = (selector: string) => /^-|=|::/.test(selector);

/** The test files that the transcript names. */
function knownTestFiles({ commands, views }: Facts): string[] {
  const listed = commands.slice(0, 50).flatMap(({ reply }) => reply?.output.slice(0, 5000).split(/[^\w./-]+/) ?? []);
  const files = new Set([...views.flatMap(({ paths }) => paths), ...listed]);
  const names = [...files].filter((path) => /\.\w{1,4}$/.test(path) && fileKind(nameOf(path)) === "test").slice(0, 200);
  return names.filter((path) => path.includes("/") || !names.some((other) => other.endsWith(`/${path}`)));
}

/** A static check has to cover wherever it failed before, or else the code that changed. */
function staticCoverage(runs: CheckRun[], facts: Facts): (run: CheckRun) => boolean {
  const failed = runs
    .filter(({ result }) => result === "failed")
    .flatMap(({ scope }) => (scope.length > 0 ? scope : ["."]));
  const places = failed.length > 0 ? [...new Set(failed)] : sourceChanges(facts).map(({ path }) => path);
  return ({ scope }) =>
    scope.length === 0 || (!scope.some(isFilter) && places.every((place) => scope.some((ran) => isWithin(place, ran))));
}

function testCoverage(runs: CheckRun[], facts: Facts): (run: CheckRun) => boolean {
  const whole = runs.filter(({ scope }) => scope.length === 0);
  const red = whole.find(({ summary }) => summary.failure && !/No rule to make|Missing script/.test(summary.failure));
  const largest = whole.filter((run) => !stoppedEarly(run)).reduce((most, run) => Math.max(most, sizeOf(run)), 0);
  let files: string[] | undefined;
  return (run) => {
    const { scope, runner } = run;
    const isAsLarge = largest > 0 && sizeOf(run) >= largest;
    // Some other script does not make up for a suite that was seen to fail.
    if (scope.length === 0) return !red || runner === red.runner || !run.isScript || isAsLarge;
    // A filter leaves the number of packages as it was.
    if (scope.some(isFilter) && !run.summary.counts) return false;
    if (largest > 0 || scope.some(isFilter) || runner.startsWith("cargo")) return isAsLarge;
    files ??= knownTestFiles(facts);
    // unittest names modules, with dots.
    const isNamed = (file: string) =>
      scope.some((ran) => isWithin(file, ran) || isWithin(file.replace(/\.py$/, ""), ran.replaceAll(".", "/")));
    return files.length > 0
      ? files.every(isNamed)
      : scope.every((ran) => ran === "." || fileKind(ran) === "test" || /^tests?\./.test(ran));
  };
}

function hasAskedScope({ scope }: CheckRun, asked: string[]): boolean {
  const includes = (selector: string) =>
    scope.some((ran) => ran === selector || isWithin(selector.split("::")[0] ?? "", ran));
  return asked.length > 0 && asked.every(includes) && scope.every((ran) => !ran.startsWith("-") || asked.includes(ran));
}

/** The folder of a run that left the project, if none of the changes is there. */
export function otherProject({ invocation, step }: CheckRun, { commands, changes, runs }: Facts): string | undefined {
  const before = commands.findLast((command) => command.step < step)?.invocations;
  const moved = before?.length === 1 && before[0]?.argv[0] === "cd" ? before[0].folder : ".";
  const folder = invocation.folder === "." ? moved : invocation.folder;
  const first = runs[0]?.invocation.folder ?? ".";
  const isElsewhere = folder.startsWith("/")
    ? first.startsWith("/") && !folder.startsWith(first) && !first.startsWith(folder)
    : /^\.\.\/[^.]/.test(folder);
  if (!isElsewhere || /build|tests?$/.test(nameOf(folder))) return undefined;
  const isThere = changes.some(({ path }) => isWithin(path, nameOf(folder)));
  return isThere || (changes.length === 0 && first === folder) ? undefined : folder;
}

/** `runs` are all the runs of the demand's check. */
export function wholeRuns(runs: CheckRun[], { kind, scope }: Demand, facts: Facts): CheckRun[] {
  const real = runs.filter(({ inert }) => !inert);
  if (kind === "build" || kind === "program" || kind === "bench" || kind === "ci") return real;
  const covers = (kind === "test" ? testCoverage : staticCoverage)(real, facts);
  return real.filter((run) => hasAskedScope(run, scope) || covers(run));
}
