import { familyOf } from "../../core/family.ts";
import { varied } from "../../core/lists.ts";
import type { GroupedCase, Results } from "../../core/results.ts";
import { findRuns, replayRun } from "../../score/loops.ts";
import type { Scorecard } from "../../score/types.ts";
import type { CaseEntry } from "./entry.ts";
import { hasResult, isSplit, isSuspect } from "./match.ts";

/** A case is known by its position in the results. Entries are made on demand, as all of them would double the memory. */
export interface Ranking {
  order: number[];
  entryAt(index: number): CaseEntry;
  /** Those whose label every judge disputes, in the same order. */
  suspects: number[];
}

function entryMaker({ cases, judges }: Results): Ranking["entryAt"] {
  const families = new Map(
    [...new Set(cases.map(({ worker }) => worker))].map((name) => [name, name && familyOf(name)]),
  );
  const replays = new Map<number, string[][]>();
  for (const run of findRuns(cases).runs) {
    const loops = judges.map((judge) => replayRun(run, cases, judge));
    for (const index of run) replays.set(index, loops);
  }
  return (index) => {
    const info = cases[index] as GroupedCase;
    const { id, label, labelledBy, kind, worker, group, tags, split, twinOf, synthetic, visible, run, turn } = info;
    const cut = judges.flatMap(({ verdicts }, i) => (verdicts[index]?.some((each) => each.shortened) ? i : []));
    return {
      id,
      label,
      labelledBy,
      kind,
      worker,
      group,
      tags,
      split,
      twinOf,
      synthetic,
      visible,
      run,
      turn,
      workerFamily: info.workerFamily ?? families.get(worker) ?? undefined,
      outcomes: judges.map(({ verdicts }) => verdicts[index]?.map(({ outcome }) => outcome) ?? []),
      shortened: cut.length > 0 ? cut : undefined,
      loops: replays.get(index),
    };
  };
}

/**
 * The cases in the order that they are worth reading: the worst misses, then errors and disagreements, then the rest.
 * Each pattern of kind, label and verdicts takes its turn, so that the head of the list has examples for every figure.
 */
export function rankCases(results: Results, { misses }: Scorecard): Ranking {
  const entryAt = entryMaker(results);
  const worst = new Set(misses.map((miss) => miss.case));
  const tiers: number[][] = [[], [], []];
  const { length } = results.cases;
  const [harms, patterns, suspected] = [new Uint32Array(length), new Uint32Array(length), new Uint8Array(length)];
  const numbers = new Map<string, number>();
  for (let index = 0; index < length; index++) {
    const entry = entryAt(index);
    const judgesWith = (result: string) => entry.outcomes.filter((each) => hasResult(entry, each, result)).length;
    const harm = judgesWith("wrong") + judgesWith("falseAccept");
    const pattern = `${entry.kind} ${entry.label} ${entry.outcomes.map(([first]) => first)}`;
    if (!numbers.has(pattern)) numbers.set(pattern, numbers.size);
    harms[index] = harm;
    patterns[index] = numbers.get(pattern) ?? 0;
    suspected[index] = Number(isSuspect(entry));
    const isNotable = entry.visible !== false && (harm > 0 || isSplit(entry));
    tiers[worst.has(entry.id) ? 0 : isNotable ? 1 : 2]?.push(index);
  }
  const order = tiers.flatMap((tier) =>
    varied(
      tier.sort((a, b) => (harms[b] ?? 0) - (harms[a] ?? 0)),
      (index) => [patterns[index]],
    ),
  );
  return { order, entryAt, suspects: order.filter((index) => suspected[index]) };
}
