#!/usr/bin/env node
import { CommanderError, program, run, score, show } from "./flags.ts";

// Each command's code loads when it runs, which keeps --help quick.
run.action(async (data, flags) => (await import("./run.ts")).runCommand(data, flags));
score.action(async (tables, flags) => (await import("./score.ts")).scoreCommand(tables, flags));
show.action(async (id, data, flags) => (await import("./show.ts")).showCommand(id, data, flags));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else (await import("./output.ts")).reportError(error);
}
