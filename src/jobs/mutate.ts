import { InputError } from "../core/errors.ts";
import { ascending } from "../core/lists.ts";
import { appendCases } from "../datasets/append.ts";
import { scanCases } from "../datasets/cases.ts";
import type { Dataset } from "../datasets/dataset.ts";
import { deriveTwins, isTwin } from "../datasets/twins/derive.ts";
import { Spool } from "../datasets/twins/spool.ts";
import { TWIN_KINDS, type TwinKindName } from "../datasets/twins/table.ts";
import { identityOf } from "../files/file-identity.ts";
import { type WorkspaceOptions, withWorkspace } from "./workspace.ts";

export type { TwinKindName };

export interface MutateOptions extends Pick<WorkspaceOptions, "data" | "cases" | "config" | "signal"> {
  /** The JSON Lines file that the twins are added to. */
  output: string;
  /** Default: every kind. */
  kinds?: readonly string[];
  /** Default 1. */
  seed?: number | string;
}

export interface SkippedTwins {
  /** Null where a case gives no twin of any kind. */
  kind: TwinKindName | null;
  reason: string;
  count: number;
  /** The first such case, by id. */
  example: string;
}

export interface MutateResult {
  output: string;
  /** Cases read. */
  cases: number;
  /** Cases that gave at least one twin. */
  originals: number;
  added: number;
  /** Twins that the file held already. */
  existing: number;
  kinds: { kind: TwinKindName; label: "met" | "not_met"; made: number; skipped: number }[];
  skipped: SkippedTwins[];
}

function chosenKinds(names: readonly string[] = []): TwinKindName[] {
  const all = Object.keys(TWIN_KINDS) as TwinKindName[];
  const unknown = names.find((name) => !Object.hasOwn(TWIN_KINDS, name));
  if (unknown !== undefined) throw new InputError(`--kind ${unknown}: choose from ${all.join(", ")}`);
  return all.filter((kind) => names.length === 0 || names.includes(kind));
}

/** A folder of cases may hold the twins of an earlier run. Any other input must stay as it is. */
async function protectInputs({ files }: Dataset, output: string): Promise<void> {
  const same = files.find(({ path }) => identityOf(path) === identityOf(output));
  if (!same) return;
  await scanCases({ files: [same], inline: [] }, ({ info }) => {
    if (!isTwin(info)) throw new InputError(`-o ${output}: this is one of the inputs. Name another file.`);
  });
}

/** Derives labelled twins from honest `met` cases, and adds those that `output` lacks. */
export async function mutate(options: MutateOptions): Promise<MutateResult> {
  const { output, data, cases, config, signal, seed = 1 } = options;
  if (!output || output === "-") throw new InputError("-o must name the file that takes the twins");
  const kinds = chosenKinds(options.kinds);
  return withWorkspace({ data, cases, config, signal }, async ({ dataset, mask }) => {
    await protectInputs(dataset, output);
    // An output that cannot take cases is refused before the work is done.
    await appendCases(output, []);
    const totals = { cases: 0, originals: 0 };
    const made = new Map<TwinKindName, number>();
    const skips = new Map<string, SkippedTwins>();
    function skip(kind: TwinKindName | null, reason: string, id: string): void {
      const { count = 0, example = id } = skips.get(`${kind} ${reason}`) ?? {};
      skips.set(`${kind} ${reason}`, { kind, reason, count: count + 1, example: id < example ? id : example });
    }

    const spool = new Spool();
    try {
      await scanCases(dataset, (item) => {
        signal?.throwIfAborted();
        const outcomes = deriveTwins(item, kinds, String(seed), mask);
        totals.cases++;
        if (outcomes.some((outcome) => "twin" in outcome)) totals.originals++;
        for (const outcome of outcomes) {
          if ("twin" in outcome) {
            spool.add(outcome.twin);
            made.set(outcome.twin.kind, (made.get(outcome.twin.kind) ?? 0) + 1);
          } else skip(outcome.kind ?? null, outcome.skipped, item.info.id);
        }
      });
      const appended = await appendCases(output, spool.sorted(signal));
      const skipped = [...skips.values()].sort(
        (a, b) => b.count - a.count || ascending(a.kind + a.reason, b.kind + b.reason),
      );
      const summary = kinds.map((kind) => ({
        kind,
        label: TWIN_KINDS[kind].label,
        made: made.get(kind) ?? 0,
        skipped: skipped.reduce((sum, each) => sum + (each.kind === kind ? each.count : 0), 0),
      }));
      return { output, ...totals, ...appended, kinds: summary, skipped };
    } finally {
      spool.close();
    }
  });
}
