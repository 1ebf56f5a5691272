// The user's own command as a worker. Nothing confines it.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { CallFailure } from "../judges/failure.ts";
import { anchored, filesNamed } from "../programs/shell-line.ts";
import { environment } from "../tasks/environment.ts";
import { readLog } from "../transcripts/logs/formats.ts";
import { NotARun, type Stop } from "../transcripts/logs/log.ts";
import { follow, howItEnded } from "./follow.ts";
import type { Assignment, Worked, Worker } from "./worker.ts";

/** What may stand before the first or the second word. */
const AT_THE_START = /^\s*(?:[^\s;&|<>]+ +)?$/;

/**
 * The command runs in the task's tree, but `./agent.sh` and `node agent.mjs` mean a file in the user's folder.
 * Unlike a judge, a worker writes files, so a later word must never be made to name one of the user's.
 */
const ownFiles = (command: string, tree: string) =>
  filesNamed(command, process.cwd()).filter(
    ({ name, start }) =>
      AT_THE_START.test(command.slice(0, start)) && /[./]/.test(name) && !existsSync(resolve(tree, name)),
  );

/** A log in any format that `import` reads. Anything else is plain text. */
async function readOutput(path: string): Promise<Worked> {
  let last: Stop | undefined;
  try {
    for await (const [, stop] of readLog({ path, note: () => {}, memo: new Map() })) last = stop;
  } catch (error) {
    if (!(error instanceof NotARun || error instanceof InputError)) throw error;
  }
  if (last) return { transcript: last.transcript, model: last.worker };
  const text = readFileSync(path, "utf8").trim();
  return { transcript: text ? [{ type: "text", text }] : [] };
}

async function work(command: string, assignment: Assignment): Promise<Worked> {
  const { workspace, scratch, limits } = assignment;
  const log = join(scratch, "log");
  const env = {
    ...environment(workspace.base),
    HOME: process.env.HOME,
    CROSSJUDGE_LOG: log,
    CROSSJUDGE_MAX_TURNS: String(limits.turns),
    CROSSJUDGE_MAX_SPEND: String(limits.usd),
  };
  const finished = await follow({ command: anchored(command, ownFiles(command, workspace.tree)), env }, assignment);
  if (finished.exitCode !== 0 && !finished.isLate)
    throw new CallFailure(finished.exitCode === 127 ? "not_found" : "bad_response", howItEnded(finished));
  if (!existsSync(log)) writeFileSync(log, finished.stdout);
  return { ...(await readOutput(log)), cutOff: finished.isLate ? "time" : undefined };
}

export const execWorker = (spec: string, command: string): Worker => ({
  spec,
  client: "exec",
  work: (assignment) => work(command, assignment),
});
