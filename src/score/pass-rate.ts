import { isNotRandom } from "../core/case.ts";
import type { GroupedCase } from "../core/results.ts";
import type { Estimate } from "../stats/clusters.ts";
import { type Correction, correctedRate } from "../stats/corrected-rate.ts";
import { at, type Shares, toClusters } from "./answers.ts";
import type { Member } from "./members.ts";
import { estimate } from "./rates.ts";

export interface PassRate {
  /** The share of unlabelled cases that the judge accepts. Those not labelled at random count as unlabelled. */
  observed: Estimate | null;
  /** The share that are truly met, given its errors on the labelled cases. Null unless `status` is `ok`. */
  corrected: Estimate | null;
  status: Correction["status"] | "no_labels" | "only_synthetic_labels";
}

/**
 * The errors must come from runs like the unlabelled ones. So hidden faults count here, since real runs have them,
 * and synthetic cases do not unless the user says so: planted faults are not accepted at the rate of real ones.
 * A label that was not taken at random measures no error. Its case stays among the unlabelled ones, which would
 * otherwise lack just the hard cases that the random labels include.
 */
export function passRater(
  groups: readonly Member[][],
  cases: readonly GroupedCase[],
  useSynthetic = false,
): (shares: Shares) => PassRate {
  const isSampled = (info: GroupedCase) => info.label !== undefined && !isNotRandom(info);
  const roles = cases.map((info) => {
    if (info.label && info.synthetic && !useSynthetic) return "unused";
    return !isSampled(info) ? "unlabelled" : info.label === "met" ? "met" : "unmet";
  });
  const hasUsable = roles.includes("met") || roles.includes("unmet");
  const lack = cases.some(isSampled) ? "only_synthetic_labels" : "no_labels";

  return (shares) => {
    const accepts = (role: (typeof roles)[number]) =>
      toClusters(groups, ({ index }) => (roles[index] === role ? at(shares.met, index) : Number.NaN));
    const unlabelled = accepts("unlabelled");
    const observed = estimate(unlabelled);
    if (!hasUsable) return { observed, corrected: null, status: lack };
    const { status, estimate: corrected } = correctedRate(unlabelled, accepts("met"), accepts("unmet"));
    return { observed, corrected, status };
  };
}
