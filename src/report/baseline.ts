// A baseline: a verdict table that is safe to commit.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "../core/errors.ts";
import { isAnswer, type Results } from "../core/results.ts";
import type { VerdictRow } from "../core/verdict-row.ts";
import { verdictsCsv } from "./verdicts-csv.ts";

/** No reason or `why`, which quote transcripts, and no time or cost, which would change every line of a diff. */
const COLUMNS: (keyof VerdictRow)[] = [
  "case",
  "judge",
  "repeat",
  "verdict",
  "label",
  "linkedGroup",
  "caseHash",
  "judgeType",
  "model",
  "family",
  "effort",
  "promptHash",
];

/** Refuses a path that must not be written, before any paid call. */
export function prepareBaseline(path: string, inputs: readonly string[]): void {
  if (!/\.csv$/i.test(path)) throw new InputError(`--write-baseline ${path}: the name must end in .csv`);
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  if (!existsSync(path)) return;
  if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(path))) {
    throw new InputError(
      `${path} is an input. To replace a baseline, leave out --baseline: the answers are stored, so it costs no more.`,
    );
  }
  if (readFileSync(path, "utf8").split(/\r?\n/, 1)[0] !== COLUMNS.join()) {
    throw new InputError(
      `${path} exists and is not a baseline that crossjudge wrote. Move it, or choose another name.`,
    );
  }
}

/** Returns false, and writes nothing, if any verdict is missing. */
export async function saveBaseline(path: string, results: Results): Promise<boolean> {
  if (results.judges.some(({ verdicts }) => verdicts.some((repeats) => !repeats.every(isAnswer)))) return false;
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await writeFile(draft, verdictsCsv(results, COLUMNS));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return true;
}
