// Rules about the candidate alone. They look at every case, so one that has not been judged yet keeps them open.
import { totals } from "../../stats/clusters.ts";
import type { GateResult } from "../../stats/paired.ts";
import { toClusters } from "../answers.ts";
import type { LabelledMember } from "../members.ts";
import { estimate, type Groups } from "../rates.ts";
import { type Contest, caseErrors, covers, type ErrorShare } from "./errors.ts";
import { GATED, type GateRules, type LimitCheck } from "./types.ts";

export function checkLimits(limits: GateRules["limits"], groups: Groups, contest: Contest): LimitCheck[] {
  return GATED.flatMap((metric): LimitCheck[] => {
    const limit = limits?.[metric];
    if (limit === undefined) return [];
    const clusters = (bound: keyof ErrorShare) =>
      toClusters(groups, (member) =>
        covers(metric, member.label) ? caseErrors(contest, member, metric).candidate[bound] : Number.NaN,
      );
    const [least, most] = [totals(clusters("least")), totals(clusters("most"))];
    const allowed = limit * most.size + 1e-9;
    const result = least.sum > allowed ? "fail" : most.size > 0 && most.sum <= allowed ? "pass" : "inconclusive";
    return [{ metric, limit, result, rate: estimate(clusters("seen")) }];
  });
}

export function checkRequired(
  members: readonly LabelledMember[],
  contest: Contest,
): { result: GateResult; missed: LabelledMember[] } {
  const wrong = (member: LabelledMember) => caseErrors(contest, member, "wrong").candidate;
  const missed = members.filter((member) => wrong(member).least > 0);
  return {
    result: missed.length > 0 ? "fail" : members.some((member) => wrong(member).most > 0) ? "inconclusive" : "pass",
    missed,
  };
}
