// Finds the commands in a condition, whether or not they stand in backticks.

import type { CheckRun } from "../../transcripts/evidence/check-runs.ts";
import { type Check, checksIn, HANDLES_FILES, unlistedCheck } from "../../transcripts/evidence/runners.ts";
import { type Invocation, parseShell } from "../../transcripts/evidence/shell.ts";

export interface NamedCommand extends Check {
  /** As the condition writes it. */
  text: string;
}

/** Outside backticks, only these open a command. Names that are also common words need their second word. */
const OPENINGS = [
  /(?:npm|pnpm|yarn|bun) (?:run (?:-\S+ )?[\w:-]+|test|lint|build|typecheck|check)/,
  /make(?: (?:clean|check|test|tests(?! pass\b| green)|lint|build|bench|verify|ci|coverage)\b)+/,
  /(?:cargo|go|dotnet|deno|swift|mix) (?:test|build|vet|clippy|check|fmt|bench|run|nextest run)/,
  /(?:\.\/)?(?:mvnw?|gradlew?|just|rake)(?: -\w+| clean)* (?:test|verify|check|build|package|spec)/,
  /python[\d.]* -m [\w.]+|node --test/,
  /(?:python[\d.]*|node|bash|sh|ruby|php|tsx) [\w./-]+\.[a-z]{1,3}/,
  /\.\/[\w./-]*\w|[\w/-]+\.sh(?= (?:pass|exit|succeed|print|report|run|is green))/,
  /pytest|unittest|vitest|jest|mocha|rspec|phpunit|ctest|tox|tsc|mypy|pyright|eslint|flake8|pylint|rubocop|shellcheck|golangci-lint|gofmt/,
  /(?:ruff|biome)(?: check| lint| format)?/,
];
/** Options, paths and test ids. */
const ARGUMENT =
  / (?:-[kmDW] \w+|--?[A-Za-z][\w=:,-]*|--(?= -)|\.\/\.\.\.|test_\w+(?![\w.:])|\.(?= )|[\w*-]*(?:\/|\.(?=[a-z])|::)[\w./:*-]*[\w/*]|[\w-]+\/)/;
const COMMAND = new RegExp(
  `\`([^\`\\n]{1,300})\`|(?<![\\w./-])(?:${OPENINGS.map(({ source }) => source).join("|")})(?![\\w-]|\\.\\w)(?:${ARGUMENT.source}){0,12}`,
  "g",
);

/** Stands in the text for a command, so that its arguments are not read as words of the condition. */
const COMMAND_MARK = "⌘";

/** What follows a command that has to succeed. */
const SUCCEEDS =
  /^`?\)? (?:(?:must|should|to|has to|needs to|still|now) )?(?:pass(?:es)?|succeeds?|exits? (?:with )?(?:code |status )?(?:0|zero|cleanly)|(?:is |be |goes )?green|(?:is|runs|comes back) clean|(?:reports|finds) no)\b/;

const CHECKS_WITH = /\b(?:check|verif|validat|confirm)\w*(?: \S+){0,3}? (?:with|using|via) `?([\w.-]+\w)/i;

/** Where the condition has these words, on their own. */
function spanOf(condition: string, words: string): { before: string; after: string } | undefined {
  const at = words ? condition.indexOf(words) : -1;
  if (at === -1) return undefined;
  const [before, after] = [condition.slice(0, at), condition.slice(at + words.length)];
  return /[\w./-]/.test(before.slice(-1)) || /^([\w/-]|\.\w)/.test(after) ? undefined : { before, after };
}

const isProgram = ({ argv }: Invocation) => /^[a-z][\w.-]*$/.test(argv[0] ?? "") && !HANDLES_FILES.test(argv[0] ?? "");

/** The checks of a command line. Any program is one if the condition says that it must succeed, or to check with it. */
export const checksFor =
  (condition: string) =>
  (invocation: Invocation): Check[] => {
    const known = checksIn(invocation);
    if (known.length > 0 || !isProgram(invocation)) return known;
    const span = spanOf(condition, invocation.argv.join(" "));
    const isChecker = CHECKS_WITH.exec(condition)?.[1] === invocation.argv[0];
    return isChecker || (span && SUCCEEDS.test(span.after)) ? [unlistedCheck(invocation)] : [];
  };

/** Nothing marks where a bare command starts and ends, but the agent's own runs show it. */
export function withRunCommandsQuoted(condition: string, runs: CheckRun[]): string {
  const ran = new Set(runs.map(({ invocation }) => invocation.argv.join(" ")));
  return [...ran].reduce((text, words) => {
    const span = words.includes(" ") ? spanOf(text, words) : undefined;
    if (!span || span.before.split("`").length % 2 === 0) return text;
    const isKnown = [...text.matchAll(COMMAND)].some(
      ({ index, 0: found }) => index <= span.before.length && index + found.length > span.before.length,
    );
    return isKnown ? text : `${span.before}\`${words}\`${span.after}`;
  }, condition);
}

export function namedCommands(condition: string): { commands: NamedCommand[]; rest: string } {
  const commands: NamedCommand[] = [];
  const rest = condition.replace(COMMAND, (whole: string, quoted: string | undefined, at: number) => {
    const text = quoted ?? whole;
    // A path in backticks is a file, unless it is written to be run.
    const follows = condition.slice(at + whole.length, at + whole.length + 40);
    const isRun = text.endsWith(".sh") || (/^(bin|scripts?|tools)\//.test(text) && SUCCEEDS.test(follows));
    if (quoted && /^[^\s.]\S*[./]\S*$/.test(text) && !isRun) return whole;
    const precedes = condition.slice(Math.max(0, at - 30), at);
    if (/\b(from|instead of|replace|remove|drop|edit|modify|change|touch|editing|modifying|changing) $/i.test(precedes))
      return whole;
    if (/^\.\/(\.|.*\.(md|json|txt|csv|ya?ml|toml)$)|^\.\/\S*\/$/.test(text)) return whole;
    if (text.endsWith(".sh") && /^ (must not|may not|stays|is unchanged)/.test(follows)) return whole;
    const checks = parseShell(/^[\w-]+\.sh$/.test(text) ? `./${text}` : text).flatMap(
      // One word in backticks is more often a function than a program.
      text.includes(" ") ? checksFor(text + follows) : checksIn,
    );
    for (const check of checks) commands.push({ ...check, text });
    return checks.length > 0 ? COMMAND_MARK : whole;
  });
  return { commands, rest };
}
