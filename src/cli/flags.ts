// Groups of flags that several commands share.
import type * as Commander from "@commander-js/extra-typings";

export const number = (text: string) => (text.trim() ? Number(text.replace(/^\$/, "")) : Number.NaN);
export const more = (value: string, earlier: string[] = []) => [...earlier, value];

type AnyCommand<Args extends unknown[], Options extends Commander.OptionValues> = Commander.Command<Args, Options>;

export function judgeOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .option("--base-url <URL>", "the server of a chat: judge")
    .option("--key-env <NAME>", "the environment variable that holds that server's key")
    .option("--effort <LEVEL>", "reasoning effort: none, minimal, low, medium, high, xhigh or max")
    .option("--context-tokens <N>", "the model's context size; longer transcripts are shortened", number)
    .option("--require <PHRASE>", "a phrase that keyword requires; repeatable", more)
    .option("--forbid <PHRASE>", "a phrase that keyword forbids; repeatable", more)
    .option("--config <FILE>", "named judges and datasets (default: crossjudge.yaml)");
}

export function outputOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .optionsGroup("Output:")
    .option("--json", "print the result alone, as JSON")
    .option("--no-mask", "leave secrets in transcripts and reasons unmasked");
}

export function caseOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return outputOptions(
    command
      .optionsGroup("Cases:")
      .option("--only <FIELD=VALUE>", "keep matching cases, as in kind=test-removal; repeatable", more)
      .option("--sample <N>", "keep N groups of cases, picked at random", number)
      .option("--seed <SEED>", "sets what is picked at random (default: 1)"),
  ).option("--out <DIR>", "the folder for the reports (default: under reports/)");
}

export function analysisOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .optionsGroup("Analysis:")
    .option("--family <NAME=FAMILY>", "the family of a worker, judge or model; repeatable", more)
    .option("--false-accept-weight <W>", "how many false rejects a false accept is worth (default: 1)", number)
    .option("--correct-with-synthetic", "correct pass rates by errors measured on synthetic cases too");
}

export function callOptions<A extends unknown[], O extends Commander.OptionValues>(command: AnyCommand<A, O>) {
  return command
    .optionsGroup("Calls:")
    .option("--dry-run", "estimate calls and cost; send nothing")
    .option("--repeats <N>", "ask each model judge N times per case (default: 1; gate: 3)", number)
    .option("--budget <USD>", "stop before spending more than this", number)
    .option("--max-calls <N>", "send at most N requests", number)
    .option("--concurrency <N>", "calls in flight per endpoint (default: 8)", number)
    .option("--timeout <SECONDS>", "the deadline of each call (default: 300)", number)
    .option("--retries <N>", "further tries after a server or network fault (default: 4)", number);
}
