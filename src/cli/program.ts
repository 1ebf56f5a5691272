// The commands, their flags and their help. Each command's code loads when it runs.
import { createRequire } from "node:module";
import { constants } from "node:os";
import type * as Commander from "@commander-js/extra-typings";
import { analysisOptions, callOptions, caseOptions, judgeOptions, more, outputOptions } from "./flags.ts";

const require = createRequire(import.meta.url);
const { Command, CommanderError }: typeof Commander = require("commander");

const DATA = "case files, folders, globs or - for stdin (default: the built-in cases)";

const JUDGES = `
A JUDGE is one of:
  keyword, self-report      offline baselines; the default
  haiku, anthropic:MODEL    needs ANTHROPIC_API_KEY
  gpt, openai:MODEL         needs OPENAI_API_KEY
  chat:MODEL                any Chat Completions server; needs --base-url
  recorded:NAME             verdicts stored in the cases
  ./verdicts.csv[#NAME]     verdicts in a table
  JUDGE@FILE                a model judge with the prompt in FILE`;

export const program = new Command("crossjudge")
  .description("Measure how often the judges that stop agent loops agree with labelled verdicts.")
  .version(require("../../package.json").version)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  crossjudge run                                 try it: needs no key
  crossjudge run cases.jsonl -j haiku -j gpt     compare two judges on your cases
  crossjudge score verdicts.csv                  score verdicts made elsewhere
  crossjudge gate --baseline haiku --candidate haiku@new.md

Exit codes: 0 done or gate passed, 1 gate failed, 2 bad usage or input, 3 gate inconclusive,
4 verdicts missing (run again to resume)`,
  );

const withJudges = <A extends unknown[], O extends Commander.OptionValues>(command: Commander.Command<A, O>) =>
  judgeOptions(command.optionsGroup("Judges:").option("-j, --judge <JUDGE>", "a judge; repeat it for several", more));

const run = analysisOptions(callOptions(caseOptions(withJudges(program.command("run").argument("[DATA...]", DATA)))))
  .option("--name-swap", "also judge each failed case under different stated authors")
  .description("judge cases, score the verdicts and write reports")
  .addHelpText("after", JUDGES);

const tables = program
  .command("score")
  .argument("<TABLE...>", "CSV or JSON Lines with case, judge, verdict and label; - for stdin")
  .option("-j, --judge <NAME>", "score only this judge; repeatable", more)
  .option("--config <FILE>", "families by name (default: crossjudge.yaml)");
const score = analysisOptions(caseOptions(tables)).description("score verdicts made elsewhere; calls nothing");

const sides = program
  .command("gate")
  .argument("[DATA...]", DATA)
  .optionsGroup("Gate:")
  .option("--baseline <JUDGE>", "the judge in use, or a table of its verdicts")
  .requiredOption("--candidate <JUDGE>", "the judge that would replace it")
  .option("--write-baseline <FILE>", "save the candidate's verdicts, without reasons, as a baseline")
  .option("--margin <RATE>", "the largest rise in an error rate that may pass (default: 5%)")
  .option("--limit <METRIC=RATE>", "an absolute limit, as in falseAccept=5%; repeatable", more)
  .option("--must-pass <FIELD=VALUE>", "cases that must never be missed, as in id=calc-07; repeatable", more)
  .option("--allow-inconclusive", "exit with 0 on an inconclusive result, unless verdicts are missing")
  .option("--no-early-stop", "judge every case, even once the answer is clear")
  .optionsGroup("Judges:");
const gate = callOptions(caseOptions(judgeOptions(sides)))
  .description("fail if a judge or prompt is worse than the one it replaces")
  .addHelpText("after", JUDGES);

const show = outputOptions(withJudges(program.command("show").argument("<CASE_ID>").argument("[DATA...]", DATA)))
  .description("print exactly what a judge receives, and its stored answers")
  .addHelpText("after", JUDGES);

export type GateFlags = ReturnType<typeof gate.opts>;
export type RunFlags = ReturnType<typeof run.opts>;
export type ScoreFlags = ReturnType<typeof score.opts>;
export type ShowFlags = ReturnType<typeof show.opts>;

run.action(async (data, flags) => (await import("./run.ts")).runCommand(data, flags));
score.action(async (paths, flags) => (await import("./score.ts")).scoreCommand(paths, flags));
gate.action(async (data, flags) => (await import("./gate.ts")).gateCommand(data, flags));
show.action(async (id, data, flags) => (await import("./show.ts")).showCommand(id, data, flags));

export async function main(): Promise<void> {
  // Exiting, unlike dying of the signal, removes temporary files. A command with a handler of its own stops more gently.
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(128 + constants.signals[signal]));
  }
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else (await import("./output.ts")).reportError(error);
  }
}
