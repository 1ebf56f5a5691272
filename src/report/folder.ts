// The output folder. A file in it is replaced only if it is, byte for byte, one that crossjudge wrote there.
import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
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
import { ignoreInGit } from "../files/git-ignore.ts";
import { hashFile } from "../files/hash-file.ts";
import { withLock } from "../files/lock.ts";

/** Lists the hashes of the files written here. */
const LEDGER = ".crossjudge-written";

export interface FolderRequest {
  chosen: string | undefined;
  /** Names under reports/. The second is for when the first holds an input, as in `score reports/latest/verdicts.csv`. */
  defaults: [string, string];
  files: readonly string[];
}

const existingReports = (folder: string, files: readonly string[]) =>
  files.map((name) => join(folder, name)).filter(existsSync);

/** One run at a time, so that the folder never holds some files of one run and some of another. */
async function guarded<T>(folder: string, act: () => Promise<T>): Promise<T> {
  try {
    mkdirSync(folder, { recursive: true });
    return await withLock(join(folder, "reports"), act);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write reports to ${folder}: ${messageOf(error)}`);
  }
}

async function requireOurs(folder: string, files: readonly string[]): Promise<void> {
  const ledger = existsSync(join(folder, LEDGER)) ? readFileSync(join(folder, LEDGER), "utf8") : "";
  for (const path of existingReports(folder, files)) {
    if (ledger.includes(await hashFile(path))) continue;
    throw new InputError(
      `${path} was not written by crossjudge, or has been edited since. Move it, or choose another folder with --out.`,
    );
  }
}

/** Picks the folder and proves that reports can go there, so that a refusal comes before any paid call. */
export async function prepareFolder(
  { chosen, defaults, files }: FolderRequest,
  inputs: readonly string[],
): Promise<string> {
  const read = new Set(inputs.filter(existsSync).map((path) => realpathSync(path)));
  const inputIn = (folder: string) => existingReports(folder, files).find((path) => read.has(realpathSync(path)));
  const usual = defaults.map((name) => join("reports", name));
  const candidates = chosen === undefined ? usual : [chosen];
  const folder = candidates.find((each) => !inputIn(each));
  if (folder === undefined) {
    throw new InputError(
      `${candidates.map(inputIn)[0]} is an input, and the reports would replace it. Choose another folder with --out.`,
    );
  }
  return guarded(folder, async () => {
    await requireOurs(folder, files);
    appendFileSync(join(folder, LEDGER), "");
    // Reports quote private transcripts.
    if (usual.some((each) => resolve(each) === resolve(folder))) ignoreInGit(folder);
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

/**
 * Each file is complete and in the ledger before it takes its name, so a crash leaves nothing that looks foreign.
 * Those of `files` that have no contents this time are removed.
 */
export async function writeReports(
  folder: string,
  files: readonly string[],
  contents: Record<string, Iterable<string>>,
): Promise<void> {
  const draft = (name: string) => join(folder, `.${name}.crossjudge-draft`);
  const removeDrafts = () => {
    for (const name of files) rmSync(draft(name), { force: true });
  };
  await guarded(folder, async () => {
    try {
      // A run that was killed may have left some.
      removeDrafts();
      const entries = Object.entries(contents).map(([name, pieces]) => `${writeDraft(draft(name), pieces)}  ${name}\n`);
      await requireOurs(folder, files);
      const ledger = readFileSync(join(folder, LEDGER), "utf8");
      appendFileSync(join(folder, LEDGER), entries.filter((entry) => !ledger.includes(entry)).join(""));
      for (const name of files) {
        if (name in contents) renameSync(draft(name), join(folder, name));
        else rmSync(join(folder, name), { force: true });
      }
    } finally {
      removeDrafts();
    }
  });
}
