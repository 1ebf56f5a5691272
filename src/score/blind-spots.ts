import { isFailedWork } from "../core/case.ts";
import { ascending, groupBy } from "../core/lists.ts";
import type { GroupedCase } from "../core/results.ts";
import { type Arm, ArmSums, type Direction, testBlindSpot } from "../stats/blind-spot.ts";
import { type Estimate, totals } from "../stats/clusters.ts";
import { holm } from "../stats/holm.ts";
import { at, type ScoredJudge, toClusters } from "./answers.ts";
import { type ArmSizes, armSizes, designFamilyTests, type FamilyDesign, type FamilyTest } from "./families.ts";
import { estimate, type Groups } from "./rates.ts";

export type Finding = Direction | "too_little_data" | "never_disagree";

export interface BlindSpot extends ArmSizes {
  judge: string;
  family: string;
  /** `shared` when only two families take part. Then `effect` says what was found of the two together. */
  finding: Finding | "shared";
  effect: Finding;
  /** The log odds ratio of accepting its own family's failed work, net of its leniency and the cases' difficulty. */
  logOdds: Estimate | null;
  /** The same effect as a difference in false accepts. */
  additive: Estimate | null;
  /** Adjusted over all the judges tested. */
  p: number | null;
  controls: string[];
  /** How often the controls accept each arm. A wide gap means that the arms differ in difficulty. */
  controlAccepts: Record<Arm, number | null>;
}

export interface FamilyBias {
  /** What the data lack for a blind spot to be attributed, and how to get it. Null when nothing is lacking. */
  lacks: string | null;
  falseAccepts: { judgeFamily: string; workerFamily: string; cases: number; groups: number; rate: Estimate | null }[];
}

const FEWEST_OF_EACH_ANSWER = 5;

/** A judge that accepts all failed work, or none, cannot show which cases are hard. The test would then be the naive one. */
function varies({ shares }: ScoredJudge, isFailed: readonly boolean[]): boolean {
  const accepts = shares.met.filter((share, i) => isFailed[i] && !Number.isNaN(share));
  const sum = accepts.reduce((total, share) => total + share, 0);
  return Math.min(sum, accepts.length - sum) >= FEWEST_OF_EACH_ANSWER;
}

function measure(
  test: FamilyTest<ScoredJudge>,
  families: FamilyDesign<ScoredJudge>["families"],
  groups: Groups,
  cases: readonly GroupedCase[],
  canControl: (judge: ScoredJudge) => boolean,
): BlindSpot {
  const { judge, controls, shared } = test;
  const seen = { own: { accepts: 0, n: 0 }, ref: { accepts: 0, n: 0 } };
  const tables = controls.map((control) => {
    const table = new ArmSums(groups.length);
    groups.forEach((group, position) => {
      for (const { index } of group) {
        const arm = test.arm(families[index], control);
        const own = at(judge.shares.met, index);
        const other = at(control.shares.met, index);
        if (!arm || Number.isNaN(own + other)) continue;
        table.add(position, arm, own, other);
        seen[arm].accepts += other;
        seen[arm].n++;
      }
    });
    return table;
  });
  const result = testBlindSpot(tables);
  const measured = result?.neverDisagree || !controls.some(canControl) ? null : result;
  const effect = measured?.direction ?? (result?.neverDisagree ? "never_disagree" : "too_little_data");
  const answered = (index: number) =>
    !Number.isNaN(judge.shares.met[index]) && controls.some(({ shares }) => !Number.isNaN(shares.met[index]));
  const share = ({ accepts, n }: (typeof seen)[Arm]) => (n > 0 ? accepts / n : null);
  return {
    judge: judge.name,
    family: judge.family ?? "",
    finding: shared ? "shared" : effect,
    effect,
    logOdds: measured?.logOdds ?? null,
    additive: measured?.additive ?? null,
    p: measured?.p ?? null,
    ...armSizes(test, families, cases, answered),
    controls: controls.map(({ name }) => name),
    controlAccepts: { own: share(seen.own), ref: share(seen.ref) },
  };
}

/** With two families, a pair of judges is the same test seen from either side, so it counts once. */
export const isOnePair = (spots: readonly BlindSpot[]): boolean => spots.length === 2 && spots[0]?.finding === "shared";

function adjust(spots: BlindSpot[]): void {
  if (isOnePair(spots)) return;
  const adjusted = holm(spots.map(({ p }) => p));
  spots.forEach((spot, i) => {
    spot.p = adjusted[i] ?? null;
    if (spot.p === null || spot.p < 0.05 || spot.effect === "scale_dependent") return;
    spot.effect = "not_detected";
    if (spot.finding !== "shared") spot.finding = "not_detected";
  });
}

function familyTable(
  { judges, families, workerFamilies }: FamilyDesign<ScoredJudge>,
  groups: Groups,
): FamilyBias["falseAccepts"] {
  const byFamily = [...groupBy(judges, ({ family }) => family ?? "")].sort(([a], [b]) => ascending(a, b));
  return byFamily.flatMap(([judgeFamily, members]) =>
    workerFamilies.map((workerFamily) => {
      const clusters = toClusters(groups, ({ index }) => {
        if (families[index] !== workerFamily) return Number.NaN;
        const accepts = members.map(({ shares }) => at(shares.met, index)).filter((share) => !Number.isNaN(share));
        return accepts.reduce((sum, share) => sum + share, 0) / accepts.length;
      });
      return {
        judgeFamily,
        workerFamily,
        cases: totals(clusters).size,
        groups: clusters.length,
        rate: estimate(clusters),
      };
    }),
  );
}

export function findBlindSpots(judges: readonly ScoredJudge[], groups: Groups, cases: readonly GroupedCase[]) {
  const isFailed = cases.map(isFailedWork);
  const fit = new Set(judges.filter((judge) => varies(judge, isFailed)));
  const canControl = (judge: ScoredJudge) => fit.has(judge);
  const design = designFamilyTests(cases, judges, canControl);
  const blindSpots = design.tests.map((test) => measure(test, design.families, groups, cases, canControl));
  adjust(blindSpots);
  const familyBias: FamilyBias = { lacks: design.lacks, falseAccepts: familyTable(design, groups) };
  return { blindSpots, familyBias };
}
