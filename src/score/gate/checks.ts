// The candidate's error rates against the baseline's.
import { type Cluster, totals } from "../../stats/clusters.ts";
import { holm } from "../../stats/holm.ts";
import { type PairedDifference, pairedDifference, withinMargin } from "../../stats/paired.ts";
import { toClusters } from "../answers.ts";
import type { Groups } from "../rates.ts";
import { type CaseErrors, type Contest, caseErrors, covers, type Measure } from "./errors.ts";
import { casesToSettle } from "./more-cases.ts";
import type { GateCheck } from "./types.ts";

export interface CheckSpec {
  name: string;
  measure: Measure;
  groups: Groups;
}

function mean(clusters: Cluster[]): number | null {
  const { sum, size } = totals(clusters);
  return clusters.length > 0 ? sum / size : null;
}

/** A pass must survive filling missing answers against the candidate, and a fail must survive filling them in its favour. */
export function runChecks(specs: readonly CheckSpec[], contest: Contest, margin: number, level: number): GateCheck[] {
  const measured = specs.map(({ name, measure, groups }) => {
    const errors = groups.map((group) =>
      group.filter(({ label }) => covers(measure, label)).map((member) => caseErrors(contest, member, measure)),
    );
    const clusters = (score: (each: CaseErrors) => number) => toClusters(errors, score);
    // As gains: the baseline's errors minus the candidate's.
    const gains = clusters(({ baseline, candidate }) => baseline.seen - candidate.seen);
    const pessimistic = clusters(({ baseline, candidate }) => baseline.least - candidate.most);
    const rate = (side: keyof CaseErrors) =>
      mean(clusters((each) => (Number.isNaN(each.baseline.seen + each.candidate.seen) ? Number.NaN : each[side].seen)));
    return {
      facts: {
        name,
        cases: totals(pessimistic).size,
        groups: pessimistic.length,
        baseline: rate("baseline"),
        candidate: rate("candidate"),
      },
      allCases: groups.reduce((sum, { length }) => sum + length, 0),
      gains,
      seen: pairedDifference(gains, level),
      worst: pairedDifference(pessimistic, level),
      best: pairedDifference(
        clusters(({ baseline, candidate }) => baseline.most - candidate.least),
        level,
      ),
    };
  });

  const tests = measured.filter(({ best }) => best).length;
  const adjusted = holm(measured.map(({ best }) => best?.pBelow ?? null));
  const adjustedWorst = holm(measured.map(({ best, worst }) => best && (worst?.pBelow ?? 1)));
  return measured.map(({ facts, allCases, gains, seen, worst, best }, i) => {
    const p = adjusted[i] ?? null;
    const isFailure = (gain: PairedDifference | null, adjustedP: number) =>
      withinMargin(gain, margin) === "fail" && adjustedP < (1 - level) / 2;
    const fails = isFailure(best, p ?? 1);
    const result = withinMargin(worst, margin) === "pass" ? "pass" : fails ? "fail" : "inconclusive";
    return {
      ...facts,
      result,
      couldFail: fails || isFailure(worst, adjustedWorst[i] ?? 1),
      change: seen && { value: 0 - seen.value, low: Math.max(-1, -seen.high), high: Math.min(1, -seen.low) },
      worstCase: worst && Math.min(1, -worst.low),
      p,
      detectable: seen?.detectable ?? null,
      moreCases:
        result === "inconclusive" && specs[i]?.measure !== "wrong"
          ? casesToSettle(gains, margin, allCases, tests)
          : null,
    };
  });
}
