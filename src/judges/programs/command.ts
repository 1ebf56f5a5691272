// A user's line of shell: the scripts that it names, and running it.

import { basename } from "node:path";
import { type Finished, type Program, runProgram } from "../../programs/run-program.ts";
import { filesNamed, type NamedFile } from "../../programs/shell-line.ts";
import { CallFailure } from "../failure.ts";
import { programFailure } from "./judge.ts";

const SCRIPT = /\.(?:[cm]?[jt]s|py|(?:ba|z)?sh|rb|pl|php|jq|jar|ps1)$/i;
const LARGEST_SCRIPT = 50_000_000;
/** What a POSIX shell exits with when it cannot run, or cannot find, the program. */
const NOT_RUN = new Set([126, 127]);
/** Python, dash, Perl and uv exit with 2 when their script is absent, and to a client 2 means "block". */
const NO_SCRIPT =
  /^(?:\S+: (?:can't open file|0: cannot open|Failed to spawn:)|Can't open perl script) ['"`]?([^'"`:\n]+)/;

const isScript = ({ name, entry }: NamedFile) =>
  entry.size < LARGEST_SCRIPT && (SCRIPT.test(name) || (name.includes("/") && (entry.mode & 0o111) !== 0));

/** Their content is part of the judge's answer key. */
export const scriptsIn = (command: string, folder: string): NamedFile[] => filesNamed(command, folder).filter(isScript);

export const scriptPaths = (command: string, folder: string): string[] =>
  scriptsIn(command, folder).map(({ path }) => path);

/** Throws unless it exits with one of the `expected` codes. */
export async function runCommand(program: Program & { signal: AbortSignal }, expected = [0]): Promise<Finished> {
  const finished = await runProgram(program);
  const { exitCode = -1, ending, stderr } = finished;
  const [, absent] = (exitCode === 2 && NO_SCRIPT.exec(stderr)) || [];
  const neverRan = NOT_RUN.has(exitCode) || (absent !== undefined && program.command.includes(basename(absent)));
  if (ending === "exited" && !neverRan && expected.includes(exitCode)) return finished;
  const what = ending === "exited" ? `It exited with ${exitCode}` : `It ended: ${ending.replaceAll("_", " ")}`;
  const failure = programFailure(what, stderr, program.signal);
  if (!(failure instanceof CallFailure) || !neverRan) throw failure;
  throw new CallFailure("not_found", failure.message, undefined, "The command cannot be run.");
}
