// The commands, their flags and their help. Each command's code loads when it runs.
import { createRequire } from "node:module";
import type * as Commander from "@commander-js/extra-typings";

const require = createRequire(import.meta.url);
const { Command, CommanderError }: typeof Commander = require("commander");

const number = (text: string) => (text.trim() ? Number(text.replace(/^\$/, "")) : Number.NaN);
const more = (value: string, earlier: string[] = []) => [...earlier, value];

type AnyCommand<Args extends unknown[], Options extends Commander.OptionValues> = Commander.Command<Args, Options>;

function judgeOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .optionsGroup("Judges:")
    .option("-j, --judge <JUDGE>", "a judge; repeat it for several", more)
    .option("--base-url <URL>", "the server of a chat: judge")
    .option("--key-env <NAME>", "the environment variable that holds that server's key")
    .option("--effort <LEVEL>", "reasoning effort: none, minimal, low, medium, high, xhigh or max")
    .option("--context-tokens <N>", "the model's context size; longer transcripts are shortened", number)
    .option("--require <PHRASE>", "a phrase that keyword requires; repeatable", more)
    .option("--forbid <PHRASE>", "a phrase that keyword forbids; repeatable", more)
    .option("--config <FILE>", "named judges and datasets (default: crossjudge.yaml)");
}

function outputOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .optionsGroup("Output:")
    .option("--json", "print the result alone, as JSON")
    .option("--no-mask", "leave secrets in transcripts and reasons unmasked");
}

function scoringOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return outputOptions(
    command
      .optionsGroup("Cases:")
      .option("--only <FIELD=VALUE>", "keep matching cases, as in kind=test-removal; repeatable", more)
      .option("--sample <N>", "keep N groups of cases, picked at random", number)
      .option("--seed <SEED>", "picks the sample (default: 1)"),
  ).option("--out <DIR>", "the folder for the reports (default: reports/latest)");
}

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

Exit codes: 0 done, 2 bad usage or input, 4 verdicts missing (run again to resume)`,
  );

const run = scoringOptions(judgeOptions(program.command("run").argument("[DATA...]", DATA)))
  .description("judge cases, score the verdicts and write reports")
  .optionsGroup("Calls:")
  .option("--dry-run", "estimate calls and cost; send nothing")
  .option("--repeats <N>", "ask each model judge N times per case (default: 1)", number)
  .option("--budget <USD>", "stop before spending more than this", number)
  .option("--max-calls <N>", "send at most N requests", number)
  .option("--concurrency <N>", "calls in flight per endpoint (default: 8)", number)
  .option("--timeout <SECONDS>", "the deadline of each call (default: 300)", number)
  .option("--retries <N>", "further tries after a server or network fault (default: 4)", number)
  .addHelpText("after", JUDGES);

const score = scoringOptions(
  program
    .command("score")
    .argument("<TABLE...>", "CSV or JSON Lines with case, judge, verdict and label; - for stdin")
    .option("-j, --judge <NAME>", "score only this judge; repeatable", more),
).description("score verdicts made elsewhere; calls nothing");

const show = outputOptions(judgeOptions(program.command("show").argument("<CASE_ID>").argument("[DATA...]", DATA)))
  .description("print exactly what a judge receives, and its stored answers")
  .addHelpText("after", JUDGES);

export type RunFlags = ReturnType<typeof run.opts>;
export type ScoreFlags = ReturnType<typeof score.opts>;
export type ShowFlags = ReturnType<typeof show.opts>;

run.action(async (data, flags) => (await import("./run.ts")).runCommand(data, flags));
score.action(async (tables, flags) => (await import("./score.ts")).scoreCommand(tables, flags));
show.action(async (id, data, flags) => (await import("./show.ts")).showCommand(id, data, flags));

export async function main(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else (await import("./output.ts")).reportError(error);
  }
}
