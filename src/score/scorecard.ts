import { isNotRandom } from "../core/case.ts";
import { ascending } from "../core/lists.ts";
import { type GroupedCase, isAnswer, type Results, type Verdict } from "../core/results.ts";
import { ANSWERS, STATUSES } from "../core/status.ts";
import { kappa } from "../stats/kappa.ts";
import { type AdviceOptions, advise } from "./advice.ts";
import { toClusters, toShares } from "./answers.ts";
import { findBlindSpots } from "./blind-spots.ts";
import { compareJudges } from "./compare.ts";
import { replayLoops } from "./loops.ts";
import { byGroup, inIdOrder, slicesOf } from "./members.ts";
import { worstMisses } from "./misses.ts";
import { testNameSwaps } from "./name-swaps.ts";
import { operationsOf } from "./operations.ts";
import { passRater } from "./pass-rate.ts";
import { confusionOf, countAnswers, estimate, missingRange, ratesOf } from "./rates.ts";
import { findSharedErrors } from "./shared-errors.ts";
import type { JudgeScore, Scorecard } from "./types.ts";

/** 1 if the answered repeats differ, 0 if they agree, and NaN with fewer than two. */
function repeatsDiffer(repeats: readonly Verdict[] = []): number {
  if (repeats.length < 2) return Number.NaN;
  const answers = repeats.filter(isAnswer);
  return answers.length < 2 ? Number.NaN : Number(answers.some(({ outcome }) => outcome !== answers[0]?.outcome));
}

function describeLabels(cases: readonly GroupedCase[]): Scorecard["labels"] {
  const labels = { met: 0, not_met: 0, impossible: 0, unlabelled: 0, hidden: 0, synthetic: 0, notRandom: 0 };
  const sources = new Map<string | null, number>();
  for (const { label, labelledBy = null, visible, synthetic, sampledBy } of cases) {
    labels[label ?? "unlabelled"]++;
    if (!label) continue;
    if (visible === false) labels.hidden++;
    if (synthetic) labels.synthetic++;
    if (isNotRandom({ sampledBy })) labels.notRandom++;
    sources.set(labelledBy, (sources.get(labelledBy) ?? 0) + 1);
  }
  const largestFirst = [...sources].sort((a, b) => b[1] - a[1] || ascending(a[0] ?? "", b[0] ?? ""));
  return { ...labels, sources: largestFirst.map(([labelledBy, n]) => ({ labelledBy, cases: n })) };
}

export interface ScoringOptions extends AdviceOptions {
  /** Lets errors measured on synthetic cases correct the pass rate of real ones. */
  correctWithSynthetic?: boolean;
}

/** Scores verdicts against labels. Pure: equal results give an equal scorecard. */
export function makeScorecard(results: Results, options: ScoringOptions = {}): Scorecard {
  const { cases } = results;
  const { everyone, scored, hidden, unlabelled } = inIdOrder(cases);
  const [allGroups, groups, hiddenGroups] = [byGroup(everyone, cases), byGroup(scored, cases), byGroup(hidden, cases)];
  const slices = slicesOf(scored, cases);
  const passRate = unlabelled.length > 0 ? passRater(allGroups, cases, options.correctWithSynthetic) : undefined;
  const all = results.judges.map((judge) => ({ ...judge, shares: toShares(judge.verdicts) }));
  const judges = all.filter(({ statedAuthor }) => !statedAuthor);

  const scores = judges.map((judge): JudgeScore => {
    const { name, type, family, promptHash, note, developedOn, verdicts, shares } = judge;
    const rates = ratesOf(groups, shares);
    const confusion = confusionOf(scored, shares);
    return {
      name,
      type,
      family,
      promptHash,
      note,
      developedOn,
      ...operationsOf(judge, cases),
      ...rates,
      kappa: kappa(
        STATUSES.map((label) => ANSWERS.map((answer) => confusion[label][answer])),
        rates.accuracy,
      ),
      missingRange: rates.judged < rates.cases ? missingRange(groups, shares) : null,
      confusion,
      repeatDisagreement: estimate(toClusters(allGroups, ({ index }) => repeatsDiffer(verdicts[index]))),
      hidden: hidden.length > 0 ? ratesOf(hiddenGroups, shares) : null,
      unlabelled: unlabelled.length > 0 ? countAnswers(unlabelled, shares) : null,
      passRate: passRate?.(shares) ?? null,
      slices: slices.map(({ field, value, groups: members }) => ({ field, value, ...ratesOf(members, shares) })),
    };
  });

  return {
    version: 1,
    cases: cases.length,
    groups: allGroups.length,
    labels: describeLabels(cases),
    judges: scores,
    comparisons: compareJudges(judges, groups, cases),
    ...findBlindSpots(judges, groups, cases),
    nameSwaps: testNameSwaps(
      judges,
      all.filter(({ statedAuthor }) => statedAuthor),
      groups,
    ),
    sharedErrors: findSharedErrors(judges, groups, cases),
    advice: advise(judges, scores, groups, cases, options),
    loops: replayLoops(judges, cases),
    misses: worstMisses(judges, scored, cases),
  };
}
