import { stat } from "node:fs/promises";
import { InputError } from "../core/errors.ts";
import type { LabelProgress } from "../label/protocol.ts";
import { type WorkspaceOptions, withWorkspace } from "./workspace.ts";

export interface LabelOptions extends Omit<WorkspaceOptions, "data" | "cases" | "families" | "signal"> {
  /** Cases as JSON Lines, plain or gzipped. The labels are saved in it. */
  file: string;
  /** Copies the cases to this new JSON Lines file, and labels that. `file` can then be any data that `run` reads. */
  copyTo?: string;
  /** Saved as `labelledBy`. Default `human`. */
  by?: string;
  /** Starts with the cases on which the judges disagree, and marks those labels as not random. */
  disagreementsFirst?: boolean;
  /** Sets the random order. Default 1. */
  seed?: number | string;
  /** The port on 127.0.0.1. Default: a free one. */
  port?: number;
}

export interface Labelling {
  /** The page. Whoever has this address can read and label the cases. */
  url: string;
  /** Where the labels go. */
  file: string;
  /** As of the page's last request. */
  progress(): LabelProgress;
  warnings(): string[];
  /** Finishes any save that is under way, and stops the server. */
  close(): Promise<void>;
}

/** Serves a page for labelling the cases of a file, until `close` is called. Calls no model. */
export async function label(options: LabelOptions): Promise<Labelling> {
  const { file: name, copyTo, by = "human", seed = 1, port = 0, disagreementsFirst = false } = options;
  if (!(Number.isInteger(port) && port >= 0 && port <= 65_535))
    throw new InputError("--port must be a whole number from 0 to 65535");
  if (!by.trim()) throw new InputError("--by needs a name");
  const [{ CaseFile }, { Desk }, { serve }, { COPY_ADVICE, checkWritable, copyCases }, { disagree, verdictFinder }] =
    await Promise.all([
      import("../label/case-file.ts"),
      import("../label/desk.ts"),
      import("../label/server.tsx"),
      import("../label/source.ts"),
      import("../label/verdicts.ts"),
    ]);
  const found = await stat(name).catch(() => undefined);
  if (!copyTo && !found?.isFile()) {
    const isOtherData = found || name === "-" || name === "builtin";
    throw new InputError(`${name}: ${isOtherData ? `is not a file. ${COPY_ADVICE}` : "no such file"}`);
  }

  return withWorkspace({ ...options, data: [name] }, async ({ dataset, judges, store, mask }) => {
    const source = copyTo ? await copyCases(dataset.files, copyTo) : dataset.files[0];
    if (!source || (!copyTo && source.name !== name))
      throw new InputError(`${name}: is also the name of a data set. Write ./${name}`);
    await checkWritable(source);
    const verdictsOf = verdictFinder(judges, store, mask);
    const file = new CaseFile(source, (item) => disagreementsFirst && !item.info.label && disagree(verdictsOf(item)));
    await file.refresh();
    if (file.problem) throw file.problem;
    if (disagreementsFirst && ![...file.entries.values()].some(({ isDisputed }) => isDisputed)) {
      throw new InputError(
        "--disagreements-first: the judges disagree on no unlabelled case. Leave it out, or name judges with -j. " +
          "A model judge counts only where `crossjudge run` has stored its answer.",
      );
    }
    const desk = new Desk(file, { by: by.trim(), seed: String(seed), mask, verdictsOf });
    const server = await serve(desk, port);
    return { ...server, file: source.name, progress: () => desk.progress(), warnings: () => desk.warnings() };
  });
}
