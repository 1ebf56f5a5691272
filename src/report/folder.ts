// The output folder. A file in it is replaced only if it is, byte for byte, one that crossjudge wrote there.
import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "../core/errors.ts";

export const REPORT_FILES = ["scorecard.json", "verdicts.csv", "report.md"] as const;
export type ReportFiles = Record<(typeof REPORT_FILES)[number], Iterable<string>>;

/** Lists the hashes of the files written here. */
const LEDGER = ".crossjudge-written";
/** The second is for when the first holds an input, as in `score reports/latest/verdicts.csv`. */
const DEFAULT_FOLDERS = [join("reports", "latest"), join("reports", "rescored")];

async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  return hash.digest("hex");
}

const existingReports = (folder: string) => REPORT_FILES.map((name) => join(folder, name)).filter(existsSync);

async function guarded<T>(folder: string, act: () => Promise<T>): Promise<T> {
  try {
    return await act();
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write reports to ${folder}: ${messageOf(error)}`);
  }
}

async function requireOurs(folder: string): Promise<void> {
  const ledger = existsSync(join(folder, LEDGER)) ? readFileSync(join(folder, LEDGER), "utf8") : "";
  for (const path of existingReports(folder)) {
    if (ledger.includes(await hashFile(path))) continue;
    throw new InputError(
      `${path} was not written by crossjudge, or has been edited since. Move it, or choose another folder with --out.`,
    );
  }
}

/** Picks the folder and proves that reports can go there, so that a refusal comes before any paid call. */
export async function prepareFolder(chosen: string | undefined, inputs: readonly string[]): Promise<string> {
  const read = new Set(inputs.filter(existsSync).map((path) => realpathSync(path)));
  const inputIn = (folder: string) => existingReports(folder).find((path) => read.has(realpathSync(path)));
  const candidates = chosen === undefined ? DEFAULT_FOLDERS : [chosen];
  const folder = candidates.find((each) => !inputIn(each));
  if (folder === undefined) {
    throw new InputError(
      `${candidates.map(inputIn)[0]} is an input, and the reports would replace it. Choose another folder with --out.`,
    );
  }
  return guarded(folder, async () => {
    await requireOurs(folder);
    mkdirSync(folder, { recursive: true });
    appendFileSync(join(folder, LEDGER), "");
    const ignore = join(folder, ".gitignore");
    // Reports quote private transcripts.
    if (DEFAULT_FOLDERS.some((each) => resolve(each) === resolve(folder)) && !existsSync(ignore))
      writeFileSync(ignore, "*\n");
    return folder;
  });
}

function writeDraft(path: string, pieces: Iterable<string>): string {
  const hash = createHash("sha256");
  const file = openSync(path, "wx");
  try {
    for (const piece of pieces) {
      const bytes = Buffer.from(piece);
      hash.update(bytes);
      writeFileSync(file, bytes);
    }
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

/** Each file is complete and in the ledger before it takes its name, so a crash leaves nothing that looks foreign. */
export async function writeReports(folder: string, files: ReportFiles): Promise<void> {
  const tag = crypto.randomUUID();
  const draft = (name: string) => join(folder, `.${name}.${tag}.tmp`);
  await guarded(folder, async () => {
    try {
      const entries = REPORT_FILES.map((name) => `${writeDraft(draft(name), files[name])}  ${name}\n`);
      await requireOurs(folder);
      const ledger = readFileSync(join(folder, LEDGER), "utf8");
      appendFileSync(join(folder, LEDGER), entries.filter((entry) => !ledger.includes(entry)).join(""));
      for (const name of REPORT_FILES) renameSync(draft(name), join(folder, name));
    } finally {
      for (const name of REPORT_FILES) rmSync(draft(name), { force: true });
    }
  });
}
