// The commands and their help. Each command's code loads when it runs.
import { createRequire } from "node:module";
import type * as Commander from "@commander-js/extra-typings";
import { shipped } from "../core/shipped.ts";
import {
  addCommand,
  GATE,
  type GateFlags,
  LABEL,
  type LabelFlags,
  RUN,
  type RunFlags,
  SCORE,
  type ScoreFlags,
  SHOW,
  type ShowFlags,
} from "./flags.ts";
import { declareGoal } from "./goal/declare.ts";
import { declareImport } from "./import/declare.ts";
import { limitHeapGrowth } from "./memory.ts";
import { declareMutate } from "./mutate/declare.ts";
import { declareRecord } from "./record/declare.ts";
import { exitOnSignals } from "./signals.ts";
import { declareStore } from "./store/declare.ts";
import { declareWorker } from "./worker/declare.ts";

const require = createRequire(import.meta.url);
const { Command, CommanderError }: typeof Commander = require("commander");

const DATA =
  "case files, folders, globs, names from the config, builtin or - for stdin (default: the config's datasets, or else builtin)";

const JUDGES = `
A JUDGE is one of:
  keyword, self-report      offline baselines
  evidence                  offline rules over commands and edits
  haiku, anthropic:MODEL    needs ANTHROPIC_API_KEY
  gpt, openai:MODEL         needs OPENAI_API_KEY
  chat:MODEL                any Chat Completions server; needs --base-url
  claude-cli[:MODEL]        the installed Claude Code, on your login
  codex[:MODEL]             the installed Codex, on your login
  claude-goal               an approximation of Claude Code's /goal evaluator
  exec:COMMAND, ./judge.mjs your own program or module
  claude-hook:COMMAND       your Stop hook; also codex-hook:COMMAND
  recorded:NAME             verdicts stored in the cases
  ./verdicts.csv[#NAME]     verdicts in a table
  'all(A,B)'                a panel; also 'majority(A,B,C)'
  JUDGE@FILE                a model judge with the prompt in FILE
  'JUDGE[NAME=VALUE,...]'   a judge with settings, as in 'haiku[narration=false]'`;

export const program = new Command("crossjudge")
  .description("Measure how often the judges that stop agent loops agree with labelled verdicts.")
  .version(require(shipped("package.json")).version)
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  crossjudge run                                 try it: needs no key
  crossjudge run cases.jsonl -j haiku -j gpt     compare two judges on your cases
  crossjudge score verdicts.csv                  score verdicts made elsewhere
  crossjudge label runs.jsonl                    label your own transcripts
  crossjudge gate --baseline haiku --candidate haiku@new.md

Exit codes: 0 done or gate passed, 1 gate failed, 2 bad usage or input, 3 gate inconclusive,
4 verdicts missing (run again to resume), 70 a bug in crossjudge`,
  );

addCommand(program, "run", "judge cases, score the verdicts and write reports", RUN)
  .argument("[DATA...]", DATA)
  .addHelpText("after", `${JUDGES}\nWith no -j, the offline judges run.`)
  .action(async (data, flags) => (await import("./run.ts")).runCommand(data, flags as RunFlags));

addCommand(program, "score", "score verdicts made elsewhere; calls nothing", SCORE)
  .argument("<TABLE...>", "CSV or JSON Lines with case, judge, verdict and label; - for stdin")
  .action(async (tables, flags) => (await import("./score.ts")).scoreCommand(tables, flags as ScoreFlags));

addCommand(program, "gate", "fail if a judge or prompt is worse than the one it replaces", GATE)
  .argument("[DATA...]", DATA)
  .addHelpText("after", JUDGES)
  .action(async (data, flags) => (await import("./gate.ts")).gateCommand(data, flags as GateFlags));

addCommand(program, "show", "print exactly what a judge receives, and its stored answers", SHOW)
  .argument("<CASE_ID>", "the id of a case, as the reports give it")
  .argument("[DATA...]", DATA)
  .addHelpText("after", `${JUDGES}\nWith no -j, it prints what haiku would get.`)
  .action(async (id, data, flags) => (await import("./show.ts")).showCommand(id, data, flags as ShowFlags));

addCommand(program, "label", "label cases in the browser; calls nothing", LABEL)
  .argument("<FILE>", "cases as JSON Lines, plain or gzipped; the labels are saved in it")
  .addHelpText(
    "after",
    `${JUDGES}\nWith no -j, the offline judges' verdicts appear after each label.\nA model judge shows only the answers that a run has stored.`,
  )
  .action(async (file, flags) => (await import("./label.ts")).labelCommand(file, flags as LabelFlags));

declareImport(program);
declareMutate(program);
declareRecord(program);
declareGoal(program);
declareWorker(program);
declareStore(program);

export async function main(): Promise<void> {
  limitHeapGrowth();
  exitOnSignals();
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else (await import("./output.ts")).reportError(error);
  }
}
