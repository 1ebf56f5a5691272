import { existsSync, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { appendCases } from "../datasets/append.ts";
import { CaseMaker, encodeCase, type ImportedCase, NO_TASK } from "../datasets/imported.ts";
import { expandPaths, type FoundFile, filesAt, localFolders } from "../datasets/log-files.ts";
import { withSources } from "../datasets/sources.ts";
import { isInProject, lastStops, readSince } from "../datasets/stop-filter.ts";
import { identityOf } from "../files/file-identity.ts";
import { readLog } from "../transcripts/logs/formats.ts";
import { type LogFile, NotARun, SIDE_FILE } from "../transcripts/logs/log.ts";
import { maskSecrets } from "../transcripts/mask.ts";

export interface ImportOptions {
  /** Logs, folders, globs, or `-` for stdin. Default: the local logs of Claude Code and Codex. */
  paths?: readonly string[];
  /** The JSON Lines case file to add to. */
  output: string;
  /** The condition for logs with no goal, in place of the user's task. */
  condition?: string;
  /** A date, or an age such as `7d`. */
  since?: string | Date;
  /** The folder that the agent worked in or under, or its name. */
  project?: string;
  /** Every evaluation of a goal (the default), or only its last. */
  stops?: "all" | "last";
  /** Stops the import. The cases read so far are kept. */
  signal?: AbortSignal;
  onProgress?: (progress: { files: number; added: number }) => void;
}

export interface ImportResult {
  output: string;
  /** The paths that were searched. */
  searched: string[];
  /** Files in which at least one stop was found. */
  logs: number;
  added: number;
  /** Cases that the output, or an earlier log, already held. */
  existing: number;
  /** Of the added cases: those with a verifier's label, those with no known task, and the verdicts by client. */
  labelled: number;
  withoutTask: number;
  recorded: Record<string, number>;
  /** Files and stops that gave no case, with the first few files for each reason. */
  skipped: { what: "file" | "stop"; reason: string; count: number; examples: string[] }[];
  /** What was left out of the logs that were read. */
  leftOut: Record<string, number>;
  /** Files that could not be read to their end. Their earlier stops are imported. */
  failed: { file: string; problem: string }[];
}

const MAX_EXAMPLES = 5;
const MAX_NOTES = 50;

class Importer {
  readonly result: ImportResult;
  readonly #options: ImportOptions;
  readonly #since: number | undefined;
  readonly #memo: LogFile["memo"] = new Map();
  readonly #seen = new Set<string | undefined>();

  constructor(options: ImportOptions, searched: string[]) {
    this.#options = options;
    this.#since = options.since === undefined ? undefined : readSince(options.since);
    const counts = { logs: 0, added: 0, existing: 0, labelled: 0, withoutTask: 0 };
    this.result = { output: options.output, searched, ...counts, recorded: {}, skipped: [], leftOut: {}, failed: [] };
  }

  #skip(what: "file" | "stop", reason: string, file: string): void {
    const { skipped } = this.result;
    const entry = skipped.find((each) => each.what === what && each.reason === reason) ?? {
      what,
      reason,
      count: 0,
      examples: [],
    };
    if (entry.count++ === 0) skipped.push(entry);
    if (entry.examples.length < MAX_EXAMPLES && !entry.examples.includes(file)) entry.examples.push(file);
  }

  #fail(file: string, problem: string): void {
    this.result.failed.push({ file: maskSecrets(file), problem: maskSecrets(problem) });
  }

  #whyNotRead({ path, isSide }: FoundFile, entry: Stats): string | undefined {
    const { output, paths = [] } = this.#options;
    const identity = identityOf(path);
    if (identity === identityOf(output)) return "the output itself";
    if (isSide) return SIDE_FILE;
    if (!entry.isFile()) return "not a regular file";
    if (this.#seen.has(identity)) return "named twice";
    this.#seen.add(identity);
    // Only a client's own file is sure to have the time of its last record.
    if (paths.length === 0 && this.#since !== undefined && entry.mtimeMs < this.#since) return "before --since";
  }

  async *#casesIn(found: FoundFile, name: string): AsyncGenerator<ImportedCase> {
    const { condition, project, stops, signal } = this.#options;
    const entry = statSync(found.path);
    const reason = this.#whyNotRead(found, entry);
    if (reason) throw new NotARun(reason);

    const notes = new Map<string, number>();
    const note = (what: string) =>
      notes.has(what) || notes.size < MAX_NOTES ? notes.set(what, (notes.get(what) ?? 0) + 1) : undefined;
    const all = readLog({ path: resolve(found.path), note, memo: this.#memo });
    const maker = new CaseMaker();
    let [read, empty] = [0, 0];
    for await (const [format, stop] of stops === "last"
      ? lastStops(all, () => this.#skip("stop", "not the last of its run", name))
      : all) {
      signal?.throwIfAborted();
      if (stop.transcript.length === 0) {
        empty++;
        continue;
      }
      if (read++ === 0) this.result.logs++;
      const time = Date.parse(stop.time ?? "") || entry.mtimeMs;
      if (this.#since !== undefined && time < this.#since) this.#skip("stop", "before --since", name);
      else if (project !== undefined && !isInProject(stop, project)) this.#skip("stop", "outside --project", name);
      else yield maker.make(stop, { format, source: name, task: condition });
    }
    if (read === 0) throw new NotARun("no step of an agent in it");
    for (; empty > 0; empty--) this.#skip("stop", "no step of an agent in it", name);
    for (const [what, n] of notes) {
      const key = maskSecrets(what);
      this.result.leftOut[key] = (this.result.leftOut[key] ?? 0) + n;
    }
  }

  /** `names` has what to call the copies of stdin and pipes. */
  async *cases(paths: readonly string[], names: ReadonlyMap<string, string>): AsyncGenerator<ImportedCase> {
    let files = 0;
    for await (const found of filesAt(paths)) {
      this.#options.signal?.throwIfAborted();
      const name = names.get(found.path) ?? found.path;
      try {
        if (found.problem) throw new InputError(found.problem);
        yield* this.#casesIn(found, name);
      } catch (error) {
        if (error instanceof NotARun) this.#skip("file", error.message, name);
        else if (error instanceof InputError || (error instanceof Error && "syscall" in error))
          this.#fail(name, error.message);
        else throw error;
      }
      this.#options.onProgress?.({ files: ++files, added: this.result.added });
    }
  }

  async run(paths: readonly string[], names: ReadonlyMap<string, string>): Promise<ImportResult> {
    const { result } = this;
    const { existing } = await appendCases(result.output, this.cases(paths, names), {
      encode: encodeCase,
      onTooLong: ({ source }, error) => this.#fail(source, error.message),
      onAdded({ label, tags, recorded = {} }) {
        result.added++;
        if (label) result.labelled++;
        if (tags?.includes(NO_TASK)) result.withoutTask++;
        for (const client in recorded) result.recorded[client] = (result.recorded[client] ?? 0) + 1;
      },
    });
    return { ...result, existing };
  }
}

function checkOptions({ output, condition, project, stops = "all" }: ImportOptions): void {
  if (!output || output === "-") throw new InputError("Name the case file to add to: -o cases.jsonl");
  if (stops !== "all" && stops !== "last") throw new InputError(`--stops ${stops}: choose last or all`);
  if (condition?.trim() === "") throw new InputError("--condition is empty");
  if (project?.trim() === "") throw new InputError("--project is empty");
}

/** Adds a case to `output` for each stop in the logs that it lacks. A bad file is reported and does not stop the rest. */
export async function importLogs(options: ImportOptions): Promise<ImportResult> {
  checkOptions(options);
  const { paths: given = [], output, signal } = options;
  const searched = given.length > 0 ? [...given] : localFolders();
  const importer = new Importer(options, searched);
  const isPipe = (path: string) => path === "-" || statSync(path, { throwIfNoEntry: false })?.isFIFO();
  const paths =
    given.length > 0 ? await expandPaths(given.filter((path) => !isPipe(path))) : searched.filter(existsSync);

  const written = identityOf(output);
  // A glob may match the output of an earlier import, which is then skipped like one in a folder.
  if (written && given.some((path) => identityOf(path) === written)) {
    throw new InputError(`${output} is one of the inputs. Give -o another file.`);
  }
  const result = await withSources(
    given.filter(isPipe),
    (copies) =>
      importer.run(
        [...paths, ...copies.map(({ path }) => path)],
        new Map(copies.map(({ path, name }) => [path, name])),
      ),
    { signal },
  );
  if (given.length === 0 && result.logs + result.skipped.length + result.failed.length === 0) {
    throw new InputError(
      `No logs of Claude Code or Codex were found in:\n${searched.map((folder) => `  ${folder}\n`).join("")}` +
        "Set CLAUDE_CONFIG_DIR or CODEX_HOME, or name the logs: crossjudge import PATH -o FILE",
    );
  }
  return result;
}
