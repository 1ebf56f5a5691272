// Runs a client away from the user's project, and leaves nothing behind.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withTempFolder } from "../../files/temp-folder.ts";
import { type Finished, runProgram } from "../../programs/run-program.ts";
import { type Admit, type Launch, SCRATCH } from "./client.ts";

/** Long enough for a cold start on a busy machine. */
const QUERY_TIMEOUT_MS = 20_000;

export function runInScratch(command: string, launch: Launch, admit: Admit, signal: AbortSignal): Promise<Finished> {
  return withTempFolder("crossjudge-judge-", async (folder) => {
    const cwd = join(folder, "empty");
    await mkdir(cwd);
    for (const [name, text] of Object.entries(launch.files)) await writeFile(join(folder, name), text);
    const place = (text: string) => (text.startsWith(SCRATCH) ? folder + text.slice(SCRATCH.length) : text);
    const own = Object.fromEntries(Object.entries(launch.env).map(([name, value]) => [name, place(value)]));
    const env = { ...(await admit(folder)), ...own, PWD: cwd };
    return runProgram({ command, args: launch.args.map(place), cwd, env, input: launch.input, signal });
  });
}

/** Asks a client about itself. No model is called. */
export function query(command: string, args: string[], admit: Admit = async () => ({})): Promise<Finished> {
  return runInScratch(command, { args, env: {}, files: {}, input: "" }, admit, AbortSignal.timeout(QUERY_TIMEOUT_MS));
}
