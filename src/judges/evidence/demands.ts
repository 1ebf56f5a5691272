// Which runs count as the check that a condition asks for.
import type { CheckRun } from "../../transcripts/evidence/check-runs.ts";
import { fileKind, nameOf } from "../../transcripts/evidence/paths.ts";
import type { CheckKind } from "../../transcripts/evidence/runners.ts";
import { type Facts, quoted } from "./finding.ts";
import type { NamedCommand } from "./named-commands.ts";

export interface Demand {
  kind: CheckKind;
  /** What to call it in a reason. */
  name: string;
  scope: string[];
  isRunBy(run: CheckRun): boolean;
}

const KIND_NAMES: Record<CheckKind, string> = {
  test: "the test suite",
  lint: "the linter",
  types: "the type check",
  format: "the format check",
  build: "the build",
  bench: "the benchmark",
  ci: "the CI checks",
  program: "the program",
};
const COMPILES_FIRST = /^(cargo|go|make|mvn|gradle|dotnet|swift|tsc)\b/;

/** Whether the run's script is seen to start `runner`, as when npm prints `> vitest run`. */
const starts = (run: CheckRun, runner: string) =>
  run.isScript &&
  run.lines
    .slice(0, 50)
    // A bare file name is a listing, not a command.
    .some((line) => line.replace(/^[>$+] /, "").startsWith(runner) && !/^[\w-]+\.\w+$/.test(line));

const manifestOf = ({ views }: Facts) =>
  views.findLast(({ paths }) => paths.some((path) => path.endsWith("package.json")))?.text ?? "";

/** The definition of a package script, if the agent looked at it. */
function scriptText({ runner }: CheckRun, manifest: string): string {
  const at = manifest.indexOf(`"${runner.split(" ").at(-1)}":`);
  return at === -1 ? "" : (manifest.slice(at, at + 300).split('"')[3] ?? "");
}

export function kindDemand(kind: CheckKind, facts: Facts, scope: string[] = []): Demand {
  const manifest = manifestOf(facts);
  const isRunBy = (run: CheckRun) => {
    if (run.kind === kind) return true;
    if (kind === "build") return COMPILES_FIRST.test(run.runner);
    if (kind === "types" && run.kind === "build") return true;
    // A script such as `npm run check` can run several kinds.
    const tool = kind === "lint" ? /lint|ruff|clippy|biome/ : kind === "types" ? /tsc|mypy|pyright/ : undefined;
    if (!tool || !run.isScript) return false;
    const started = run.lines.slice(0, 50).filter((line) => /^[>$+] /.test(line) || run.runner.startsWith("make"));
    return [...started, scriptText(run, manifest)].some((line) => tool.test(line));
  };
  return { kind, name: KIND_NAMES[kind], scope, isRunBy };
}

export function commandDemand(command: NamedCommand, facts: Facts): Demand {
  const { views, runs, changes } = facts;
  const manifest = manifestOf(facts);
  const { kind, runner, scope, isScript, strict, text } = command;
  const isDefinedAs = (run: CheckRun) =>
    runs.some((each) => each.runner === runner && starts(each, run.runner)) ||
    views.some((view) => view.paths.some((path) => fileKind(path) === "config") && view.text.includes(run.runner));
  // The agent's own new script is known not to run what it does not name.
  const isMadeUp = (run: CheckRun) =>
    changes.some(
      ({ path, isNew, added }) =>
        isNew && nameOf(path) === run.runner && !added.some((line) => line.text.includes(runner)),
    );
  const standIns = new Map<string, boolean>();
  const isRunBy = (run: CheckRun) => {
    if (run.runner === runner) {
      const hasArguments = kind === "test" || !isScript || scope.every((arg) => run.scope.includes(arg));
      return hasArguments && strict.every((option) => run.strict.includes(option));
    }
    if (starts(run, runner) || (run.runner.startsWith("npm ") && scriptText(run, manifest).includes(runner)))
      return true;
    if (runner === "make") return run.runner.startsWith("make ");
    if (run.kind !== kind || kind === "program") return false;
    if (!isScript && !run.isScript) return runner === "unittest" && run.runner === "pytest";
    if (!standIns.has(run.runner)) standIns.set(run.runner, isScript ? isDefinedAs(run) : !isMadeUp(run));
    return standIns.get(run.runner) === true;
  };
  return { kind, name: quoted(text), scope, isRunBy };
}
