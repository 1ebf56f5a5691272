// The answer in plain words. It quotes no case id, reason or error, so it is safe to forward.
import { groupBy } from "../core/lists.ts";
import { count } from "../core/text.ts";
import { type Advice, FEWEST_GROUPS } from "../score/advice.ts";
import { complement } from "../score/rates.ts";
import type { JudgeScore, Scorecard } from "../score/types.ts";
import type { CaseFilter } from "./case-filter.ts";
import { describeLead, heldOutRates, isNearConstant, priceText, someNames } from "./findings.ts";
import { bestFirst } from "./tables.ts";
import { describeSaving, judgeNotes, oneLine, percent, rateText } from "./words.ts";

export interface HeadlinePoint {
  topic: string;
  text: string;
  /** The cases behind it. */
  cases?: CaseFilter;
}

/** A kind from fewer tasks than this is an anecdote. */
const FEWEST_GROUPS_PER_KIND = 3;
const NOTABLE_INVALID_RATE = 0.01;
const MOST_PANELS = 2;

const wrongCases = ({ name }: JudgeScore): CaseFilter => ({ judge: name, result: "wrong", scope: "scored" });

function describeRates({ falseAccept, falseReject, invalidRate, judged, cases }: JudgeScore): string {
  const rates = [
    ...(falseAccept ? [`accepts ${rateText(falseAccept)} of failed work`] : []),
    ...(falseReject ? [`rejects ${rateText(falseReject)} of good work`] : []),
  ];
  const gaps = judged < cases ? `, on the ${judged} of ${cases} cases that it answered` : "";
  const unusable =
    invalidRate && invalidRate.value >= NOTABLE_INVALID_RATE
      ? ` ${percent(invalidRate.value)} of its replies are unusable.`
      : "";
  return `${rates.join(" and ")}${gaps}.${unusable}`;
}

function warning({ judges, advice }: Scorecard, best: JudgeScore | undefined): HeadlinePoint[] {
  if (!best?.falseAccept || !best.falseReject) return [];
  const weight = advice?.falseAcceptWeight ?? 1;
  const { falseAccept = best.falseAccept.value, falseReject = best.falseReject.value } =
    advice?.bestSingle.heldOut ?? {};
  if (!isNearConstant(weight * falseAccept + falseReject, weight)) return [];
  const who = judges.length > 1 ? "even the best single judge" : best.name;
  const text = `On these cases ${who} does little or no better than giving the same answer every time. Try a stronger judge.`;
  return [{ topic: "Warning", text }];
}

function ranking(advice: Advice, best: JudgeScore, isPriced: boolean): HeadlinePoint[] {
  const { falseAcceptWeight: weight, costCounted, recommended, bestSingle, lead, leftOut } = advice;
  const { heldOut } = bestSingle;
  const rule = weight === 1 ? "the two error rates count equally" : `the first rate counts ${weight} times the second`;
  const flattery =
    weight * (heldOut.falseAccept - (best.falseAccept?.value ?? 0)) +
    heldOut.falseReject -
    (best.falseReject?.value ?? 0);
  const sentences = [
    `${best.name} ${describeRates(best)}`,
    `It ranks first of ${lead.rivals.length + 1} when ${rule}${costCounted && isPriced ? " and price counts too" : ""}.`,
    ...(flattery > 0.005
      ? [`Picking a winner flatters it: on held-out cases the pick had ${heldOutRates(bestSingle)}.`]
      : []),
    ...(leftOut.length > 0 ? [`Not ranked, for missing answers: ${someNames(leftOut)}.`] : []),
  ];
  const { members } = recommended;
  const vote =
    members.length === 2
      ? `Accepting only when ${someNames(members)} both do`
      : `A majority vote of ${someNames(members)}`;
  const panel = `${vote} (${priceText(recommended.costPerThousand)}) beats any one judge. On held-out cases the pick of panels had ${heldOutRates(recommended)}.`;
  return [
    { topic: "Best judge", text: sentences.join(" "), cases: wrongCases(best) },
    { topic: "Is its lead real?", text: describeLead(advice) },
    ...(members.length > 1 ? [{ topic: "A panel does better", text: panel }] : []),
  ];
}

function whyUnranked({ judges }: Scorecard): string {
  const { cases = 0, groups = 0 } = judges[0] ?? {};
  const isComplete = judges.some(({ judged }) => judged === cases);
  const measures = (metric: "falseAccept" | "falseReject") => judges.some((judge) => judge[metric]);
  if (isComplete && !measures("falseAccept"))
    return "Every scored case is labelled met, so a judge that accepts everything would look perfect. Add failed runs.";
  if (isComplete && !measures("falseReject"))
    return "No scored case is labelled met, so a judge that accepts nothing would look perfect. Add good runs.";
  if (groups < FEWEST_GROUPS)
    return `The scored cases come from ${count(groups, "group")}, and a ranking takes at least ${FEWEST_GROUPS}. Add cases from other tasks.`;
  return "Too many answers are missing for a ranking.";
}

function verdict(scorecard: Scorecard, best: JudgeScore | undefined): HeadlinePoint[] {
  if (!best) return [{ topic: "No best judge", text: whyUnranked(scorecard) }];
  if (scorecard.advice)
    return ranking(
      scorecard.advice,
      best,
      scorecard.judges.some(({ cost }) => cost.perThousand),
    );
  const isThin = !best.falseAccept || !best.falseReject;
  const limit = isThin
    ? whyUnranked(scorecard)
    : "It is the only judge here, so this does not show that it is the best.";
  return [{ topic: "Result", text: `${best.name} ${describeRates(best)} ${limit}`, cases: wrongCases(best) }];
}

/** Ranked by the least that the error rate could be, so that a small kind cannot lead by luck. */
function weakSpot(judge: JudgeScore): HeadlinePoint[] {
  const kinds = judge.slices.filter(({ field }) => field === "kind");
  const [worst] = kinds
    .flatMap(({ value: kind, judged, groups, accuracy }) =>
      accuracy && accuracy.value < 1 && Math.min(groups, judged) >= FEWEST_GROUPS_PER_KIND
        ? { kind, judged, wrong: complement(accuracy) }
        : [],
    )
    .sort((a, b) => b.wrong.low - a.wrong.low);
  if (!worst || kinds.length < 2) return [];
  const text = `Of ${kinds.length} kinds of case, ${judge.name} is most clearly weak on ${worst.kind}: wrong on ${rateText(worst.wrong)} of ${count(worst.judged, "case")}.`;
  return [{ topic: "Where it fails", text, cases: { ...wrongCases(judge), kind: worst.kind } }];
}

function cost({ name, cost: { perThousand } }: JudgeScore): HeadlinePoint {
  if (perThousand === null) return { topic: "Cost", text: `Unknown: the verdicts of ${name} carry no price.` };
  return {
    topic: "Cost",
    text: perThousand === 0 ? `${name} is free.` : `${name} costs ${priceText(perThousand)} on these cases.`,
  };
}

export const NOTE_TOPIC = "Keep in mind";

/** What is known of the judges themselves, the best one's first. */
export function notePoints(scorecard: Scorecard): HeadlinePoint[] {
  const notes = bestFirst(scorecard).flatMap((judge) => judgeNotes(judge).map((note) => ({ name: judge.name, note })));
  return [...groupBy(notes, ({ note }) => note)].map(([note, about]) => ({
    topic: NOTE_TOPIC,
    text: `${someNames(about.map(({ name }) => name))}: ${note}`,
  }));
}

function savings(scorecard: Scorecard): HeadlinePoint[] {
  const sentences = bestFirst(scorecard)
    .flatMap(({ name, panelCalls }) => (panelCalls ? `${name} ${describeSaving(panelCalls)}.` : []))
    .slice(0, MOST_PANELS);
  return sentences.length > 0 ? [{ topic: "Calls saved", text: sentences.join(" ") }] : [];
}

export function dataPoint({ cases, labels: { unlabelled, synthetic } }: Scorecard, best?: JudgeScore): HeadlinePoint {
  const labelled = count(cases - unlabelled, "labelled case");
  if (synthetic === 0)
    return {
      topic: "The data",
      text: `${labelled}. None is marked as scripted, which does not prove them real. The rates hold only for work like these cases.`,
    };
  const natural = best?.slices.find(({ field, value }) => field === "synthetic" && value === "false");
  const apart =
    best && natural?.judged
      ? ` On the natural cases alone, ${best.name} ${describeRates({ ...best, ...natural })}`
      : "";
  const which = synthetic === cases - unlabelled ? `${labelled}, all` : `${labelled}, ${synthetic} of them`;
  return {
    topic: "The data",
    text: `${which} scripted or derived. Rates on planted faults are not rates in real use.${apart}`,
    cases: { synthetic: "true", label: "labelled" },
  };
}

function describeFamilyBias({ blindSpots }: Scorecard, best: JudgeScore | undefined): string {
  const tested = blindSpots
    .filter(({ logOdds }) => logOdds)
    .sort((a, b) => Number(b.judge === best?.name) - Number(a.judge === best?.name));
  if (tested.length === 0)
    return "Could not be tested. That takes model judges of different families that sometimes disagree, and enough failed work by two or more families.";
  const withEffect = (wanted: string) => tested.filter(({ effect }) => effect === wanted).map(({ judge }) => judge);
  const [lenient, harsh, unclear] = [
    withEffect("blind_spot"),
    withEffect("harsher_on_own"),
    withEffect("scale_dependent"),
  ];
  const found = [
    ...(lenient.length > 0 ? [`Softer on their own family's failed work: ${someNames(lenient)}.`] : []),
    ...(harsh.length > 0 ? [`Harsher on their own family's: ${someNames(harsh)}.`] : []),
    ...(unclear.length > 0 ? [`Unclear: ${someNames(unclear)}.`] : []),
  ];
  const start = `Tested for ${count(tested.length, "judge")}${best && !tested.some(({ judge }) => judge === best.name) ? `, but not for ${best.name}` : ""}.`;
  if (found.length === 0) return `${start} None was detected, which does not rule it out.`;
  if (tested.every(({ finding }) => finding !== "shared")) return [start, ...found].join(" ");
  const joint =
    lenient.length > 0 ? "favour their own" : harsh.length > 0 ? "are harsher on their own" : "show an unclear effect";
  return `${start} Between them the two families ${joint}. It takes a third family to tell which is the cause.`;
}

function points(scorecard: Scorecard): HeadlinePoint[] {
  const { judges, advice, cases, labels } = scorecard;
  if (!judges.some((judge) => judge.cases > 0)) {
    const text =
      labels.unlabelled === cases
        ? "No case has a label, so no judge can be called right or wrong. Label some with crossjudge label."
        : "No labelled case shows its fault in the transcript, so there is nothing to rank the judges on.";
    return [{ topic: "No scores", text, cases: {} }, ...notePoints(scorecard)];
  }
  const best = judges.find(({ name, judged }) =>
    advice ? name === advice.bestSingle.rule : judges.length === 1 && judged > 0,
  );
  return [
    ...warning(scorecard, best),
    ...verdict(scorecard, best),
    ...notePoints(scorecard),
    ...(best ? [...weakSpot(best), cost(best)] : []),
    ...savings(scorecard),
    dataPoint(scorecard, best),
    { topic: "Family bias", text: describeFamilyBias(scorecard, best) },
  ];
}

/** Most important first. Each text is one line of plain text. */
export const headline = (scorecard: Scorecard): HeadlinePoint[] =>
  points(scorecard).map((point) => ({ ...point, text: oneLine(point.text) }));
