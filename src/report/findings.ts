// The analyses beyond the rates, each as plain sentences.
import { count, dollars } from "../core/text.ts";
import type { Advice, Choice } from "../score/advice.ts";
import { type BlindSpot, type Finding, isOnePair } from "../score/blind-spots.ts";
import type { NameSwap } from "../score/name-swaps.ts";
import type { PassRate } from "../score/pass-rate.ts";
import type { Scorecard } from "../score/types.ts";
import { FEWEST_GROUPS_PER_ARM } from "../stats/blind-spot.ts";
import type { Estimate } from "../stats/clusters.ts";
import { inPoints, percent, rateText, withRange } from "./words.ts";

/** A gap this wide between the controls' accepts means that the arms differ in difficulty. */
const UNEVEN_ARMS = 0.1;

const times = (logOdds: number) => Math.exp(logOdds).toFixed(2);

/** What follows the judge's name. */
function conclusion(effect: Finding, { low, high }: Estimate): string {
  if (effect === "blind_spot") return " has a blind spot";
  if (effect === "harsher_on_own") return " is harsher on its own family";
  if (effect === "scale_dependent") return ": unclear, since odds and points disagree";
  if (low > 0 || high < 0) return ": not clear, since among several judges one such result could be chance";
  return `: no blind spot detected, though one of up to ${times(high)} times the odds is possible`;
}

function describeEffect({ judge, family, effect, logOdds, additive, own, ref, controls, finding }: BlindSpot): string {
  if (effect === "never_disagree")
    return `${judge} never disagrees with ${controls.join(", ")} on failed work, so nothing can be measured.`;
  if (!logOdds || !additive) {
    if (Math.min(own.groups, ref.groups) >= FEWEST_GROUPS_PER_ARM)
      return `${judge}: too little data from its controls, ${controls.join(", ")}.`;
    return `${judge}: too little data. It has ${count(own.groups, "group")} of failed work by ${family} and ${ref.groups} by others, and needs ${FEWEST_GROUPS_PER_ARM} of each.`;
  }
  const size = `${withRange(logOdds, times, " times the odds")}, or ${inPoints(additive)}`;
  if (finding === "shared") {
    const pair = `${judge} and ${controls.join(", ")}`;
    const found = {
      blind_spot: "favour their own families between them",
      harsher_on_own: "are harsher on their own families between them",
      not_detected: "show no clear family effect between them",
      scale_dependent: "show an effect on one scale only",
    };
    return `${pair} ${found[effect as keyof typeof found]}: ${size}. This is the sum of both sides, and neither can be blamed.`;
  }
  return `${judge}${conclusion(effect, logOdds)}. It accepts ${family}'s failed work at ${size}.`;
}

export function describeBlindSpots({ blindSpots, familyBias }: Scorecard): string[] {
  // Two judges that are each other's only control state one effect twice.
  const spots = isOnePair(blindSpots) ? blindSpots.slice(0, 1) : blindSpots;
  const lines = spots.map(describeEffect);
  if (spots.some(({ logOdds }) => logOdds)) {
    lines.push(
      "Sizes compare its own family's work with others', after allowing for its leniency and each case's difficulty.",
    );
  }
  const isUneven = ({ effect, controlAccepts: { own, ref } }: BlindSpot) =>
    (effect === "blind_spot" || effect === "harsher_on_own") && Math.abs((own ?? 0) - (ref ?? 0)) > UNEVEN_ARMS;
  if (spots.some(isUneven))
    lines.push(
      "The control judges find one family's failures harder than another's, which raises the risk of a false finding.",
    );
  return familyBias.lacks
    ? [...lines, spots.length > 0 ? familyBias.lacks : `Not testable here. ${familyBias.lacks}`]
    : lines;
}

export function describeNameSwaps(swaps: readonly NameSwap[]): string[] {
  const found = {
    favours_own_name: "favours its own family's name",
    harsher_on_own_name: "is harsher under its own family's name",
    not_detected: "shows no clear effect of the name",
    too_little_data: "has too few answers to tell",
  };
  const lines = swaps.map(({ judge, family, other, controls, difference, finding, cases, missing }) => {
    const size = difference
      ? ` Told ${family} in place of ${other}, its false accepts change by ${inPoints(difference)} more than those of ${controls.join(", ")}, on ${count(cases, "case")}.`
      : "";
    return `${judge} ${found[finding]}.${size}${missing > 0 ? ` ${count(missing, "verdict is", "verdicts are")} missing.` : ""}`;
  });
  return lines.length > 0
    ? [...lines, "This tests the stated name alone, not a family's style or way of reasoning."]
    : [];
}

export const priceText = (cost: number | null): string =>
  cost === null ? "cost unknown" : cost === 0 ? "free" : `${dollars(cost)} per 1,000 verdicts`;

/** The first three by name, and the rest as a count. */
export function someNames(names: readonly string[]): string {
  const shown = names.length > 3 ? [...names.slice(0, 3), count(names.length - 3, "other")] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** Accepting everything loses the weight, and rejecting everything loses 1. */
export const isNearConstant = (loss: number, falseAcceptWeight: number): boolean =>
  loss >= 0.9 * Math.min(1, falseAcceptWeight);

export function describeLead({ bestSingle: { rule }, lead: { real, rivals } }: Advice): string {
  const close = rivals.filter(({ beaten }) => !beaten).map(({ name }) => name);
  const [nearest] = rivals;
  if (!real || !nearest?.gap)
    return `Not proven. These cases do not show that ${rule} is better than ${someNames(close)}.`;
  const others = rivals.length > 1 ? `each of the other ${rivals.length} judges` : nearest.name;
  const gap = `Its weighted error is lower${rivals.length > 1 ? ` than that of the nearest, ${nearest.name},` : ""} by ${inPoints(nearest.gap)}`;
  return `Yes. ${rule} beats ${others} by more than chance. ${gap}.`;
}

export const heldOutRates = ({ heldOut }: Choice): string =>
  `${percent(heldOut.falseAccept)} false accepts and ${percent(heldOut.falseReject)} false rejects`;

const describeChoice = (choice: Choice): string =>
  `${choice.rule} (${priceText(choice.costPerThousand)}). On held-out groups, choosing this way gave ${heldOutRates(choice)}: loss ${choice.heldOut.loss.toFixed(3)}`;

export function describeAdvice(advice: Advice | null): string[] {
  if (!advice) return [];
  const { recommended, bestSingle, falseAcceptWeight, costCounted, leftOut } = advice;
  const lines = [`Lowest loss: ${describeChoice(recommended)}.`];
  if (recommended.members.length === 1) lines.push("No panel of two or three is clearly better.");
  else lines.push(`Best single judge: ${describeChoice(bestSingle)}.`);
  if (isNearConstant(recommended.heldOut.loss, falseAcceptWeight))
    lines.push("That is hardly better than giving one answer to every case. Try stronger judges.");
  lines.push(`Is its lead real? ${describeLead(advice)}`);
  if (leftOut.length > 0) lines.push(`Left out for missing answers: ${leftOut.join(", ")}.`);
  const cost = costCounted ? " + dollars per verdict" : "";
  return [
    ...lines,
    `Loss = ${falseAcceptWeight} × false accepts + false rejects${cost}. Set the weight with --false-accept-weight.`,
  ];
}

export function describeSharedErrors({ sharedErrors, judges }: Scorecard): string[] {
  if (!sharedErrors) return [];
  const { effectiveVotes, foolAll, pairs } = sharedErrors;
  const lines =
    pairs.length === 2
      ? pairs.flatMap(({ a, b, falseAccept }) => {
          const overall = judges.find(({ name }) => name === b)?.falseAccept;
          return falseAccept && overall
            ? `Where ${a} accepts failed work, so does ${b} in ${rateText(falseAccept)}, against ${percent(overall.value)} overall.`
            : [];
        })
      : [];
  if (effectiveVotes !== null)
    lines.push(`These ${judges.length} judges are worth ${effectiveVotes.toFixed(1)} independent votes.`);
  const examples = foolAll.count > 0 ? `, such as ${foolAll.cases.slice(0, 3).join(", ")}` : "";
  return [...lines, `${count(foolAll.count, "case fools", "cases fool")} every judge${examples}.`];
}

const NO_CORRECTION = {
  no_labels: "Label a random sample of these runs to correct it for the judge's errors.",
  only_synthetic_labels:
    "Not corrected: the labelled cases are synthetic, and errors on those are not errors on real runs. Label real runs, or pass --correct-with-synthetic.",
  uninformative:
    "Not corrected: the labelled cases do not show that this judge tells met from not met. Label more of both.",
  inconsistent:
    "Not corrected: no true rate fits this judge's measured errors, so the labelled cases are unlike these runs.",
};

function describePassRate(name: string, { observed, corrected, status }: PassRate): string {
  const seen = `${name} accepts ${rateText(observed)}.`;
  return `${seen} ${status === "ok" ? `Corrected for its errors, ${rateText(corrected)} are met.` : NO_CORRECTION[status]}`;
}

export const describePassRates = ({ judges }: Scorecard): string[] =>
  judges.flatMap(({ name, passRate }) => (passRate ? describePassRate(name, passRate) : []));
