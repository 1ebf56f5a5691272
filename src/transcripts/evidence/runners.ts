// Which check a command line runs, and on how much of the project.
import { posix } from "node:path";
import { tidyPath } from "./paths.ts";
import { anyOf } from "./patterns.ts";
import { type Invocation, programOf } from "./shell.ts";

/** `program` is any other run of the project's own code. */
export type CheckKind = "test" | "lint" | "types" | "format" | "build" | "bench" | "ci" | "program";

export interface Check {
  kind: CheckKind;
  /** The same for every way to write it: `pytest`, `cargo test`, `npm run lint`, `make check`, `evaluate.py`. */
  runner: string;
  /** The project says what it runs, as with a package script, a make target or a shell script. */
  isScript: boolean;
  /** The files, names and filters that it is limited to. Empty for a whole run. */
  scope: string[];
  /** The options that make it stricter, such as `--strict` or `-race`. */
  strict: string[];
  /** The option that makes it list, or pass, without checking. */
  inert?: string;
}

/** Each pattern matches the first words of a command line. */
const RUNNERS: [CheckKind, RegExp][] = [
  ["test", /^(pytest|py\.test|unittest( discover)?|nose2|doctest|tox|nox|behave|manage\.py test)/],
  ["test", /^(vitest( run)?|jest|mocha|ava|tap|jasmine|(node|tsx) --test|playwright test|cypress run)/],
  [
    "test",
    /^(cargo|go|bun|deno|dotnet|swift|mix|dart|flutter|bazel|meson|sbt|stack|cabal|lein|rails|zig build|zig|dune|rebar3|gleam|nimble|forge|elm|ng|hatch|artisan) test/,
  ],
  [
    "test",
    /^(cargo (nextest run|llvm-cov|tarpaulin)|gotestsum|ctest|rspec|phpunit|pest|bats|prove|busted|shellspec|cucumber|karma start|dune runtest|crystal spec)/,
  ],
  ["types", /^(tsc|tsgo|vue-tsc|mypy|(based)?pyright|ty check|deno check|flow check|phpstan( analyse)?|srb tc)/],
  ["format", /^(prettier|black|isort|gofmt|rustfmt|clang-format|(cargo|deno|go) fmt|(ruff|biome|dotnet) format)/],
  [
    "lint",
    /^(eslint|oxlint|stylelint|biome( (lint|check|ci))?|deno lint|ruff( check)?|flake8|pylint|pyflakes|pre-commit run)/,
  ],
  [
    "lint",
    /^(cargo clippy|go vet|golangci-lint( run)?|staticcheck|rubocop|shellcheck|clang-tidy|cppcheck|phpcs|markdownlint|yamllint|luacheck|perlcritic|hadolint|ktlint|swiftlint|standardrb|sqlfluff lint|mix credo|(dart|flutter) analyze)/,
  ],
  [
    "build",
    /^((cargo|go|dotnet|swift|zig|bazel|vite|next|docker|mkdocs) build|cargo check|cmake --build|ninja|webpack)/,
  ],
  ["build", /^(gcc|g\+\+|cc|c\+\+|clang|clang\+\+|javac|rustc|sphinx-build)/],
  ["bench", /^(cargo bench|hyperfine)/],
  ["ci", /^(gh (pr checks|run (watch|view|list))|glab ci status)/],
  ["program", /^((cargo|go|dotnet) run|coverage report|go tool cover)/],
].map(([kind, pattern]) => [kind as CheckKind, new RegExp(`${(pattern as RegExp).source}(?= |$)`)]);

/** What a script or a target does, going by its name. */
const SCRIPT_NAMES: [CheckKind, RegExp][] = [
  ["types", /type[-_:]?check|check[-_:]?types|^(types|tsc|mypy)$/i],
  ["lint", /lint|clippy|^vet$|checkstyle/i],
  ["format", /^(fmt|format|prettier)|spotless/i],
  ["bench", /bench|(^|[^a-z])perf/i],
  ["test", /(^|[^a-z])(run|unit|self)?(tests?|specs?|ci|cov|coverage|e2e)($|[^a-z])/i],
  // `check-version` checks one thing, and is not the suite.
  ["test", /^((run|all|full)[-_:]?)?(checks?|verify|validate)([-_:]all)?$/i],
  ["test", /[a-z]Tests?$/],
  ["build", /^(build|compile|all|assemble|package|bundle|dist|release)($|[^a-z])/i],
];
const CHORE =
  /^(\w*clean|i|install|uninstall|add|remove|update|upgrade|init|ls|list|view|info|why|outdated|config|link|help|version)$/;

export const HANDLES_FILES =
  /^(cat|head|tail|sed|nl|e?grep|rg|git|ls|cd|find|echo|printf|tee|patch|apply_patch|sort|rm|mv|cp|mkdir)$/;

const FILTER =
  /^(-k|-m|-t|-g|-R|-E|-run|-skip|-Dtest|--(tests?|filter|grep|fgrep|deselect|ignore|ignore-glob|ignore-pattern|extend-ignore|extend-exclude|select|disable|exclude|skip|lib|bin|package|project|example|tag|shard|spec|test-(name|skip)-pattern|test(Name|Path|PathIgnore)Patterns?))$/;
const SWITCH_FILTER =
  /^(-short|--(lf|last-failed|sw|lib|doc|bins|changed|onlyChanged|only-failures|test-only|ignored))$/;
const TAKES_VALUE =
  /^(-[ACDIWcfjnoprs]|-(count|timeout|tags|coverprofile|covermode|coverpkg|shuffle)|--(tb|maxfail|cov|cov-report|cov-fail-under|reporter|test-reporter|config|rootdir|timeout|import|require|features|target|test-dir|manifest-path|prefix|max-warnings|format|output-format|durations|color|test-threads|outDir|preset|junit-?xml|outputFile|maxWorkers|pool|ext|configuration|logger|exclude-dir|ui|profile|target-dir|message-format|target-version|python-version|cache-dir|basetemp|log-level|log-cli-level|dist|capture|import-mode|environment|verbosity))$/;
/** Other runners filter by these letters. Here they set a reporter, a time limit or a folder. */
const IS_NO_FILTER = /^(mocha -[Rt]|tap -[Rt]|unittest -t)$/;
const TAKES_NO_VALUE = /^(pytest -s|prove -[rs]|unittest -[cf])$/;
const INERT =
  /^(-h|-list|-DskipTests|-Dmaven\.test\.(skip|failure\.ignore)|--(help|version|collect-only|co|no-run|list|listTests|list-tests|dry-run|just-print|ignore-errors|exit-zero|noCheck|showConfig|setup-plan|show-only|updateSnapshot|update|snapshot-update|test-update-snapshots))$/;
const LENIENT =
  /^\w*FLAGS=(.*(-w\b|-Wno-|-A ?warnings|cap-lints|NDEBUG)|$)|^CC=true|^--(cov-fail-under=0|ignore-errors|disable-error-code.*|rule|no-eslintrc|no-config-lookup)$|^UPDATE_\w+=/;
const STRICT =
  /^(-race|-[DW]|--(strict|max-warnings|all-targets|all-features|workspace|release|cov-fail-under|error-on-warnings))/;
const WHOLE =
  /^(\.|(\.\/)?\.\.\.|(src|lib|t|tests?|spec|__tests__)(\/\*[*/.a-z]*)?|\/(?!.*(test_|_test|\.test|\.spec|::)).*)$/;

function scopeOf(runner: string, args: string[], env: string[]): string[] {
  const scope = env.filter((setting) => /^(PYTEST_ADDOPTS|\w*SKIP\w*|TESTS?)=/.test(setting));
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] ?? "";
    const [name = "", value] = arg.split("=", 2);
    const isPackage = name === "-p" && /^(cargo|unittest)/.test(runner) && !args[i + 1]?.includes("*");
    if (IS_NO_FILTER.test(`${runner} ${arg}`)) i++;
    else if (SWITCH_FILTER.test(name)) scope.push(name);
    else if (FILTER.test(name) || isPackage) scope.push(`${name} ${value ?? args[++i] ?? ""}`);
    else if (TAKES_VALUE.test(arg) && !args[i + 1]?.startsWith("-") && !TAKES_NO_VALUE.test(`${runner} ${arg}`)) i++;
    else if (value !== undefined && !/test|case|skip|only|suite/i.test(name)) continue;
    else if (!/^(-|\d+$|$)/.test(arg) && !WHOLE.test(tidyPath(arg))) scope.push(tidyPath(arg));
  }
  return scope;
}

function checkOf(kind: CheckKind, runner: string, isScript: boolean, args: string[], env: string[]): Check {
  const switches = runner.startsWith("make")
    ? /^-[a-z]{0,3}[niqt][a-z]{0,3}$/
    : /jest|vitest|npm/.test(runner)
      ? /^-u$/
      : undefined;
  const inert = [...args, ...env].find(
    (arg) => INERT.test(arg.split("=", 1)[0] ?? "") || LENIENT.test(arg) || switches?.test(arg),
  );
  const scope = scopeOf(runner, args, env);
  // Without `./...`, Go tests only the package that it stands in.
  if (runner === "go test" && scope.length === 0 && !args.some((arg) => arg.endsWith("..."))) scope.push(".");
  return { kind, runner, isScript, scope, strict: args.flatMap((arg) => STRICT.exec(arg)?.[0] ?? []), inert };
}

const kindOfName = (name: string): CheckKind =>
  SCRIPT_NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? "program";

const ANY_RUNNER = anyOf(RUNNERS.map(([, pattern]) => pattern));

function direct(words: string[], env: string[]): Check[] {
  const line = words.slice(0, 4).join(" ");
  if (!ANY_RUNNER.test(line)) return [];
  for (const [kind, pattern] of RUNNERS) {
    const name = pattern.exec(line)?.[0];
    if (!name) continue;
    const args = words.slice(name.split(" ").length);
    const runner = /^(cargo|go|dotnet) run$/.test(name)
      ? name
      : name.replace(/ (run|discover)$|(?<=ruff|biome) (check|lint|ci)$/, "");
    const check = checkOf(kind, runner, false, args, env);
    if (runner === "go test" && args.some((arg) => arg.startsWith("-bench"))) check.kind = "bench";
    if (args.includes("-fsyntax-only")) check.inert = "-fsyntax-only";
    return [check];
  }
  return [];
}

function packageScript(args: string[], env: string[], manager: string): Check[] {
  const at = args.findIndex(
    (arg, i) =>
      !/^(-|run(-script)?$|task$)/.test(arg) && !/^(--(prefix|filter|workspace|cwd)|-[wC])$/.test(args[i - 1] ?? ""),
  );
  const name = args[at] === "t" ? "test" : args[at];
  if (name === undefined || CHORE.test(name) || (name === "ci" && at === 0)) return [];
  const tool = manager === "npm" ? [] : direct(args.slice(at), env);
  if (tool.length > 0) return tool;
  return [checkOf(kindOfName(name), name === "test" ? "npm test" : `npm run ${name}`, true, args.slice(at + 1), env)];
}

function targets(tool: string, args: string[], env: string[]): Check[] {
  const isTarget = (arg: string, i: number) =>
    !/^(-|\d+$|run$)|=/.test(arg) && !/^(-[Cfx]|-pl|--tests)$/.test(args[i - 1] ?? "");
  const names = args.filter(isTarget).slice(0, 20);
  const options = args.filter((arg, i) => !isTarget(arg, i));
  if (names.length === 0) return [{ ...checkOf("build", tool, true, options, env), scope: [] }];
  return names.flatMap((name) => {
    // In Maven and Gradle, these phases run the tests on the way.
    const runsTests =
      /^(mvn|gradle)$/.test(tool) &&
      /^(build|package|install)$/.test(name) &&
      !options.some((option) => /^-x$|skip/i.test(option));
    if (runsTests) return [checkOf("test", `${tool} ${name}`, true, options, env)];
    return CHORE.test(name) ? [] : [checkOf(kindOfName(name), `${tool} ${name}`, true, options, env)];
  });
}

function ownProgram(path: string, args: string[], env: string[]): Check[] {
  const name = posix.basename(path);
  const check = checkOf(kindOfName(posix.parse(name).name), name, true, args, env);
  // A test file that is run by itself is one part of the suite.
  if (/^test_.+\.py$|[._](test|spec)\.\w+$/.test(name)) check.scope.push(tidyPath(path));
  return [check.kind === "program" ? { ...check, inert: undefined } : check];
}

/** A program that no table knows, taken as a check because a condition names it. */
export function unlistedCheck({ argv }: Pick<Invocation, "argv">): Check {
  const runner = argv.join(" ");
  return { kind: kindOfName(argv.slice(0, 2).join(" ")), runner, isScript: false, scope: [], strict: [] };
}

function readChecks({ argv, env }: Pick<Invocation, "argv" | "env">): Check[] {
  const program = programOf({ argv });
  if (HANDLES_FILES.test(program)) return [];
  const args = argv.slice(1).filter((arg, i) => i > 0 || !arg.startsWith("+"));
  if (/^(node|tsx)$/.test(program) && args.includes("--test"))
    return direct(["node", "--test", ...args.filter((arg) => arg !== "--test")], env);
  const known = direct([program, ...args], env);
  if (known.length > 0) return known;
  if (/^(npm|pnpm|yarn|bun|composer)$/.test(program) || (program === "deno" && args[0] === "task"))
    return packageScript(args, env, program);
  if (/^(g?make|just|task|rake|turbo|nx|poe|invoke|mvnw?|gradlew?)$/.test(program))
    return targets(program.replace(/^g(?=make)|w$/, ""), args, env);
  if (/^(python[\d.]*|py|node|tsx|ts-node|deno|ruby|perl|php|lua|java|Rscript|(ba|z|da)?sh)$/.test(program)) {
    const at = args.findIndex(
      (arg, i) => !/^(-.|run$)/.test(arg) && !/^(-[WXr]|--import|-cp)$/.test(args[i - 1] ?? ""),
    );
    const script = args[at];
    const onlyParses =
      args.slice(0, at).some((arg) => /^(--check|-[nl])$/.test(arg)) ||
      /^(py_compile|compileall|pip|venv|json\.tool)$/.test(script ?? "");
    if (script === undefined || script === "-" || onlyParses || /^-[cep]$/.test(args[at - 1] ?? "")) return [];
    const module = direct([posix.basename(script), ...args.slice(at + 1)], env);
    return module.length > 0 ? module : ownProgram(script, args.slice(at + 1), env);
  }
  return /^(?!\/(usr|bin)\/).*\//.test(argv[0] ?? "") ? ownProgram(argv[0] ?? "", args, env) : [];
}

const checksRead = new WeakMap<Invocation, Check[]>();

/** One check for each that the command runs: `make lint test` is two. A script that recurs shares its invocations. */
export function checksIn(invocation: Invocation): Check[] {
  const checks = checksRead.get(invocation) ?? readChecks(invocation);
  checksRead.set(invocation, checks);
  return checks;
}
