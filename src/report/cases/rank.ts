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

/** What decides a case's rank. */
function traitsOf(entry: CaseEntry) {
  const judgesWith = (result: string) => entry.outcomes.filter((each) => hasResult(entry, each, result)).length;
  const harm = judgesWith("wrong") + judgesWith("falseAccept");
  return {
    harm,
    isNotable: entry.visible !== false && (harm > 0 || isSplit(entry)),
    isSuspect: isSuspect(entry),
    pattern: `${entry.kind} ${entry.label} ${entry.outcomes.map(([first]) => first)}`,
  };
}

/**
 * The cases in the order that they are worth reading: the worst misses, then errors and disagreements, then the rest.
 * Each pattern of kind, label and verdicts takes its turn, so that the head of the list has examples for every figure.
 */
export function rankCases(results: Results, { misses }: Scorecard): Ranking {
  const entryAt = entryMaker(results);
  const worst = new Set(misses.map((miss) => miss.case));
  const known = new Map<string, ReturnType<typeof traitsOf>>();
  const tiers: number[][] = [[], [], []];
  const traits = results.cases.map((_, index) => {
    const entry = entryAt(index);
    const likeness = `${entry.label} ${entry.visible} ${entry.outcomes.join(" ")}\n${entry.kind}`;
    const found = known.get(likeness) ?? traitsOf(entry);
    known.set(likeness, found);
    tiers[worst.has(entry.id) ? 0 : found.isNotable ? 1 : 2]?.push(index);
    return found;
  });
  const order = tiers.flatMap((tier) =>
    varied(
      tier.sort((a, b) => (traits[b]?.harm ?? 0) - (traits[a]?.harm ?? 0)),
      (index) => [traits[index]?.pattern],
    ),
  );
  return { order, entryAt, suspects: order.filter((index) => traits[index]?.isSuspect) };
}
