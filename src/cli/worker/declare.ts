import type { Command } from "@commander-js/extra-typings";
import { addCommand, type FlagsOf, judgeChoice, judgeSettings, more, number, outputOptions } from "../flags.ts";

function workerOptions(command: Command) {
  return command
    .optionsGroup("Queue:")
    .requiredOption("--queue <URL>", "the Redis or Valkey server, as in redis://host:6379")
    .option("--concurrency <N>", "calls in flight per endpoint (default: 8)", number)
    .option("--rate-limit <N>", "calls a minute per endpoint, by all workers together", number)
    .optionsGroup("Judges:")
    .option("--name-swap", "also serve the calls of run --name-swap")
    .option("--family <NAME=FAMILY>", "the family of a judge or model, for --name-swap; repeatable", more);
}

const WORKER = [judgeChoice, judgeSettings, workerOptions, outputOptions] as const;
export type WorkerFlags = FlagsOf<typeof WORKER>;

export function declareWorker(program: Command): void {
  addCommand(program, "worker", "make the calls of runs that use --queue, with its own keys", WORKER)
    .addHelpText("after", "\nIt runs only the judges named here. Name them as the run does.")
    .action(async (flags) => (await import("./command.ts")).workerCommand(flags as WorkerFlags));
}
