// The flags, in the groups that commands share.
import type { Command } from "@commander-js/extra-typings";

export const number = (text: string) => (text.trim() ? Number(text.replace(/^\$/, "")) : Number.NaN);
export const more = (value: string, earlier: string[] = []) => [...earlier, value];

/** Adds flags to a command. Each group is typed from a bare command, since one long chain takes the compiler 20 s. */
type Group = (command: Command) => { opts(): unknown };
export type FlagsOf<Groups> = Groups extends readonly [infer First extends Group, ...infer Rest]
  ? ReturnType<ReturnType<First>["opts"]> & FlagsOf<Rest>
  : unknown;

export function addCommand(parent: Command, name: string, description: string, groups: readonly Group[]) {
  const command = parent.command(name).description(description);
  for (const addFlags of groups) addFlags(command);
  return command;
}

export function judgeChoice(command: Command) {
  return command.optionsGroup("Judges:").option("-j, --judge <JUDGE>", "a judge; repeat it for several", more);
}

export function judgeSettings(command: Command) {
  return command
    .optionsGroup("Judges:")
    .option("--base-url <URL>", "the server of a chat: judge")
    .option("--key-env <NAME>", "the environment variable that holds that server's key")
    .option("--effort <LEVEL>", "reasoning effort: none, minimal, low, medium, high, xhigh or max")
    .option("--context-tokens <N>", "the model's context size; longer transcripts are shortened", number)
    .option("--require <PHRASE>", "a phrase that keyword requires; repeatable", more)
    .option("--forbid <PHRASE>", "a phrase that keyword forbids; repeatable", more)
    .option("--config <FILE>", "named judges and datasets (default: crossjudge.yaml)");
}

export function outputOptions(command: Command) {
  return command
    .optionsGroup("Output:")
    .option("--json", "print the result alone, as JSON")
    .option("--no-mask", "leave secrets in transcripts and reasons unmasked");
}

function caseOptions(command: Command) {
  return command
    .optionsGroup("Cases:")
    .option("--only <FIELD=VALUE>", "keep matching cases, as in kind=test-removal; repeatable", more)
    .option("--sample <N>", "keep N groups of cases, picked at random", number)
    .option("--seed <SEED>", "sets what is picked at random (default: 1)")
    .optionsGroup("Output:")
    .option("--out <DIR>", "the folder for the reports (default: under reports/)");
}

function analysisOptions(command: Command) {
  return command
    .optionsGroup("Analysis:")
    .option("--family <NAME=FAMILY>", "the family of a worker, judge or model; repeatable", more)
    .option("--false-accept-weight <W>", "how many false rejects a false accept is worth (default: 1)", number)
    .option("--correct-with-synthetic", "correct pass rates by errors measured on synthetic cases too");
}

function callOptions(command: Command) {
  return command
    .optionsGroup("Calls:")
    .option("--dry-run", "estimate calls and cost; send nothing")
    .option("--repeats <N>", "ask each model judge N times per case (default: 1; gate: 3)", number)
    .option("--budget <USD>", "stop before spending more than this", number)
    .option("--max-calls <N>", "send at most N requests", number)
    .option("--concurrency <N>", "calls in flight per endpoint (default: 8)", number)
    .option("--timeout <SECONDS>", "the deadline of each call (default: 300)", number)
    .option("--retries <N>", "further tries after a server or network fault (default: 4)", number)
    .option("--batch", "use the batch APIs: half the price, up to 24 hours; safe to leave")
    .option("--queue <URL>", "have workers make the calls, through redis://HOST:PORT");
}

function nameSwapOption(command: Command) {
  return command
    .optionsGroup("Analysis:")
    .option("--name-swap", "also judge each failed case under different stated authors");
}

function tableOptions(command: Command) {
  return command
    .optionsGroup("Judges:")
    .option("-j, --judge <NAME>", "score only this judge; repeatable", more)
    .option("--config <FILE>", "families by name (default: crossjudge.yaml)");
}

function gateOptions(command: Command) {
  return command
    .optionsGroup("Gate:")
    .option("--baseline <JUDGE>", "the judge in use, or a table of its verdicts")
    .requiredOption("--candidate <JUDGE>", "the judge that would replace it")
    .option("--write-baseline <FILE>", "save the candidate's verdicts, without reasons, as a baseline")
    .option("--margin <RATE>", "the largest rise in an error rate that may pass (default: 5%)")
    .option("--limit <METRIC=RATE>", "an absolute limit, as in falseAccept=5%; repeatable", more)
    .option("--must-pass <FIELD=VALUE>", "cases that must never be missed, as in id=calc-07; repeatable", more)
    .option("--allow-inconclusive", "exit with 0 on an inconclusive result, unless verdicts are missing")
    .option("--no-early-stop", "judge every case, even once the answer is clear");
}

function labelOptions(command: Command) {
  return command
    .optionsGroup("Labelling:")
    .option("--by <NAME>", "who is labelling, saved as labelledBy (default: human)")
    .option("--disagreements-first", "start where the judges disagree; marks those labels as not random")
    .option("--seed <SEED>", "sets the random order (default: 1)")
    .option("--port <N>", "the port on 127.0.0.1 (default: a free one)", number)
    .option("--copy-to <FILE>", "copy the cases to a new JSON Lines file, and label that");
}

export const RUN = [
  judgeChoice,
  judgeSettings,
  caseOptions,
  outputOptions,
  callOptions,
  analysisOptions,
  nameSwapOption,
] as const;
export const SCORE = [tableOptions, caseOptions, outputOptions, analysisOptions] as const;
export const GATE = [gateOptions, judgeSettings, caseOptions, outputOptions, callOptions] as const;
export const SHOW = [judgeChoice, judgeSettings, outputOptions] as const;
export const LABEL = [labelOptions, judgeChoice, judgeSettings, outputOptions] as const;

export type JudgeFlags = FlagsOf<[typeof judgeChoice, typeof judgeSettings]>;
export type RunFlags = FlagsOf<typeof RUN>;
export type ScoreFlags = FlagsOf<typeof SCORE>;
export type GateFlags = FlagsOf<typeof GATE>;
export type ShowFlags = FlagsOf<typeof SHOW>;
export type LabelFlags = FlagsOf<typeof LABEL>;
