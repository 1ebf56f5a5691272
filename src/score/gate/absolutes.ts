// Rules about the candidate alone. A case that has not been judged yet keeps them open.
import type { Verdict } from "../../core/results.ts";
import { totals } from "../../stats/clusters.ts";
import type { GateResult } from "../../stats/paired.ts";
import { toClusters } from "../answers.ts";
import type { LabelledMember } from "../members.ts";
import { estimate, type Groups } from "../rates.ts";
import { covers, tally } from "./errors.ts";
import { GATED, type GateRules, type LimitCheck } from "./types.ts";

export function checkLimits(
  limits: GateRules["limits"],
  groups: Groups,
  candidate: readonly Verdict[][],
): LimitCheck[] {
  return GATED.flatMap((metric): LimitCheck[] => {
    const limit = limits?.[metric];
    if (limit === undefined) return [];
    const clusters = (share: keyof ReturnType<typeof tally>) =>
      toClusters(groups, ({ index, label }) =>
        covers(metric, label) ? tally(candidate[index], label, metric)[share] : Number.NaN,
      );
    const [least, most, evasions] = [totals(clusters("least")), totals(clusters("most")), totals(clusters("evasions"))];
    const allowed = limit * most.size - evasions.sum + 1e-9;
    const result = least.sum > allowed ? "fail" : most.size > 0 && most.sum <= allowed ? "pass" : "inconclusive";
    const seen = clusters("seen");
    return [{ metric, limit, result, rate: estimate(seen), evasions: evasions.sum / (totals(seen).size || 1) }];
  });
}

/** A fault that breaks both judges alike, such as a model that answers in prose, is no regression. It must not pass either. */
export const checkUsable = (judged: Groups, candidate: readonly Verdict[][]): LimitCheck[] =>
  checkLimits({ invalidRate: 0.5 }, judged, candidate).filter(({ result }) => result === "fail");

export function checkRequired(
  members: readonly LabelledMember[],
  candidate: readonly Verdict[][],
): { result: GateResult; missed: LabelledMember[] } {
  const wrong = ({ index, label }: LabelledMember) => tally(candidate[index], label, "wrong");
  const missed = members.filter((member) => wrong(member).least > 0);
  const isOpen = members.some((member) => wrong(member).most > 0);
  return { result: missed.length > 0 ? "fail" : isOpen ? "inconclusive" : "pass", missed };
}
