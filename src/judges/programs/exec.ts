import { runCommand, scriptPaths } from "./command.ts";
import type { Transport } from "./judge.ts";
import { readOutput } from "./output.ts";

/** One process for each case: JSON on its stdin, a verdict on its stdout. */
export const exec: Transport = {
  name: "exec",
  code: scriptPaths,
  open: (command, cwd) => async (input, signal) =>
    readOutput((await runCommand({ command, cwd, input: `${input}\n`, signal })).stdout),
};
