import { ascending, groupBy } from "../core/lists.ts";
import type { GroupedCase, Results, Verdict } from "../core/results.ts";
import { ANSWERS, STATUSES } from "../core/status.ts";
import { kappa } from "../stats/kappa.ts";
import { byGroup, type LabelledMember, type Member, toClusters, toShares } from "./answers.ts";
import { compareJudges } from "./compare.ts";
import { worstMisses } from "./misses.ts";
import { operationsOf } from "./operations.ts";
import { confusionOf, countAnswers, estimate, missingRange, ratesOf } from "./rates.ts";
import { type JudgeScore, type Scorecard, SLICE_FIELDS, type SliceField } from "./types.ts";

function sliceValues(info: GroupedCase | undefined, field: SliceField): string[] {
  if (field === "synthetic") return [String(info?.synthetic ?? false)];
  return [(field === "tag" ? info?.tags : info?.[field]) ?? []].flat();
}

function slicesOf(members: readonly LabelledMember[], cases: readonly GroupedCase[]) {
  return SLICE_FIELDS.flatMap((field) => {
    const entries = members.flatMap((member) =>
      sliceValues(cases[member.index], field).map((value) => ({ index: member.index, label: member.label, value })),
    );
    const slices = groupBy(entries, ({ value }) => value);
    if (field === "synthetic" && slices.size < 2) return [];
    return [...slices]
      .sort(([a], [b]) => ascending(a, b))
      .map(([value, each]) => ({ field, value, groups: byGroup(each, cases) }));
  });
}

/** 1 if the answered repeats differ, 0 if they agree, and NaN with fewer than two. */
function repeatsDiffer(repeats: readonly Verdict[] = []): number {
  if (repeats.length < 2) return Number.NaN;
  const answers = repeats.filter(({ outcome }) => outcome !== "missing");
  return answers.length < 2 ? Number.NaN : Number(answers.some(({ outcome }) => outcome !== answers[0]?.outcome));
}

function describeLabels(cases: readonly GroupedCase[]): Scorecard["labels"] {
  const labels = { met: 0, not_met: 0, impossible: 0, unlabelled: 0, hidden: 0, synthetic: 0 };
  const sources = new Map<string | null, number>();
  for (const { label, labelledBy = null, visible, synthetic } of cases) {
    labels[label ?? "unlabelled"]++;
    if (!label) continue;
    if (visible === false) labels.hidden++;
    if (synthetic) labels.synthetic++;
    sources.set(labelledBy, (sources.get(labelledBy) ?? 0) + 1);
  }
  const largestFirst = [...sources].sort((a, b) => b[1] - a[1] || ascending(a[0] ?? "", b[0] ?? ""));
  return { ...labels, sources: largestFirst.map(([labelledBy, n]) => ({ labelledBy, cases: n })) };
}

/** Scores verdicts against labels. Pure: equal results give an equal scorecard. */
export function makeScorecard(results: Results): Scorecard {
  const { cases } = results;
  // Sums run in the order of the ids, so that reordering a file changes no digit.
  const everyone: Member[] = cases
    .map((_, index) => ({ index }))
    .sort((a, b) => ascending(cases[a.index]?.id ?? "", cases[b.index]?.id ?? ""));
  const scored: LabelledMember[] = [];
  const hidden: LabelledMember[] = [];
  const unlabelled: Member[] = [];
  for (const { index } of everyone) {
    const { label, visible } = cases[index] ?? {};
    if (label) (visible === false ? hidden : scored).push({ index, label });
    else unlabelled.push({ index });
  }
  const [allGroups, groups, hiddenGroups] = [byGroup(everyone, cases), byGroup(scored, cases), byGroup(hidden, cases)];
  const slices = slicesOf(scored, cases);
  const judges = results.judges.map((judge) => ({ ...judge, shares: toShares(judge.verdicts) }));

  const scores = judges.map((judge): JudgeScore => {
    const { name, type, family, promptHash, verdicts, shares } = judge;
    const rates = ratesOf(groups, shares);
    const confusion = confusionOf(scored, shares);
    return {
      name,
      type,
      family,
      promptHash,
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
    misses: worstMisses(
      results,
      judges.map(({ shares }) => shares),
      scored,
    ),
  };
}
