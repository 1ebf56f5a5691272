// What every command that reads cases starts from: the config, the cases' files, the judges, the masker and the store.

import { resolve } from "node:path";
import type { CaseInput } from "../core/case.ts";
import { shipped } from "../core/shipped.ts";
import type { Dataset } from "../datasets/dataset.ts";
import { withSources } from "../datasets/sources.ts";
import type { Judge } from "../judges/judge.ts";
import { AnswerStore } from "../store/answers.ts";
import type { Masker } from "../transcripts/mask.ts";
import { type FamilyOptions, FamilyOverrides } from "./families.ts";
import { type JudgeOptions, loadJudges } from "./judges.ts";

const BUILT_IN = "builtin";

export interface WorkspaceOptions extends JudgeOptions, FamilyOptions {
  /** Files, folders, globs, `-` for stdin, names from the config, or `builtin`. Default: the config's datasets, or else `builtin`. */
  data?: readonly string[];
  /** Cases held in memory, used beside `data`. */
  cases?: readonly CaseInput[];
  /** The folder of stored answers. Default `.crossjudge`. */
  store?: string;
  signal?: AbortSignal;
}

export interface Workspace {
  dataset: Dataset;
  /** The DATA as the user or the config named it. */
  dataNames: string[];
  judges: Judge[];
  families: FamilyOverrides;
  store: AnswerStore;
  mask: Masker;
  maskSettings: string;
  /** Every file that was read, none of which a command may overwrite. */
  inputs: string[];
}

export async function withWorkspace<T>(
  options: WorkspaceOptions,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const { config, judges, inputs, mask, maskSettings } = await loadJudges(options);
  const families = new FamilyOverrides(config.families, options.families);
  for (const judge of judges) families.applyToJudge(judge.info, judge.mode === "model" ? judge.model : undefined);

  const named = (options.data ?? []).flatMap((name) => config.datasets.get(name) ?? name);
  const fallback = options.cases ? [] : config.defaultData.length > 0 ? config.defaultData : [BUILT_IN];
  const dataNames = named.length > 0 ? named : fallback;
  const patterns = dataNames.map((name) => (name === BUILT_IN ? shipped("datasets/cases") : name));
  // A split of the same name in other data is nothing that a judge was developed on.
  if (!patterns.some((path) => resolve(path).startsWith(shipped("datasets/cases"))))
    for (const { info } of judges) if (info.type !== "recorded") info.developedOn = undefined;
  return withSources(
    patterns,
    (sources) =>
      use({
        dataset: { files: sources, inline: options.cases ?? [] },
        dataNames,
        judges,
        families,
        store: new AnswerStore(options.store),
        mask,
        maskSettings,
        inputs: [...inputs, ...sources.map((source) => source.path)],
      }),
    { signal: options.signal, skip: ["**/verdicts.csv"] },
  );
}
