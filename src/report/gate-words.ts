// What a gate's result means, in plain text, for the terminal, Markdown and JUnit.
import { isGapInRecords } from "../core/results.ts";
import { count } from "../core/text.ts";
import { isOutOfReach, mostCasesToAdd } from "../score/gate/more-cases.ts";
import type { Flip, GateCheck, GateReport, LimitCheck } from "../score/gate/types.ts";
import { METRIC_NAMES, missTitle, NOT_AVAILABLE, percent, points, rateText, saidLine, withRange } from "./words.ts";

const NAMES = new Map(Object.entries({ ...METRIC_NAMES, invalidRate: "Invalid" }));
const MISSING_NAMED = 10;

const checkName = (name: string): string => NAMES.get(name) ?? name;
const inSentence = (name: string) =>
  NAMES.get(name)?.toLowerCase().concat(" rate") ?? `share of wrong verdicts on ${name}`;

const signed = (share: number) => `${share >= 0.0005 ? "+" : ""}${points(share)}`;
const share = (rate: number | null) => (rate === null ? NOT_AVAILABLE : percent(rate));

export const CHECK_HEAD = ["Baseline", "Candidate", "Change in points", "Cases", "Result"];

export function checkCells({ name, baseline, candidate, change, cases, result }: GateCheck): string[] {
  return [checkName(name), share(baseline), share(candidate), withRange(change, signed), String(cases), result];
}

export function describeCheck(check: GateCheck, margin: number): string {
  const { name, result, baseline, candidate, worstCase, detectable, cases } = check;
  if (cases === 0)
    return `No case measures the ${inSentence(name)}. Add cases labelled ${name === "falseReject" ? "met" : "not_met"}.`;
  const move = `The ${inSentence(name)} went from ${share(baseline)} to ${share(candidate)}`;
  if (result === "fail") return `${move}, which is more than chance.`;
  if (result !== "pass" && check.couldFail)
    return `${move}, and would fail if its missing or evasive answers were errors.`;
  if (result !== "pass" && (check.change?.low ?? 0) > 0)
    return `${move}, but with this many rates and slices checked, one such rise could be chance.`;
  if (worstCase === null) return `${move}, but its cases are all in one group.`;
  const risk = `${move}, and may have risen by up to ${points(worstCase)} points against a margin of ${points(margin)}.`;
  if (result === "pass" || detectable === null) return risk;
  return detectable >= 1
    ? `${risk} These cases are in too few groups to show any change.`
    : `${risk} These cases can show a change of about ${points(detectable)} points.`;
}

export function describeLimit({ metric, limit, result, rate, evasions }: LimitCheck): string {
  const outcome = { pass: "within", fail: "over", inconclusive: "not yet shown to be within" }[result];
  const besides =
    evasions > 0 ? `, and ${percent(evasions)} more are invalid or wrongly impossible, which count too` : "";
  return `The candidate's ${inSentence(metric)} is ${rateText(rate)}${besides}: ${outcome} the limit of ${percent(limit)}.`;
}

export function describeRequired(
  { result, total, missed }: NonNullable<GateReport["required"]>,
  withIds = true,
): string {
  const required = count(total, "required case");
  if (result !== "fail")
    return result === "pass" ? `The candidate is right on ${required}.` : `Verdicts are missing among ${required}.`;
  const ids = missed.cases.slice(0, MISSING_NAMED).map((flip) => flip.case);
  return `The candidate missed ${missed.count} of ${required}${withIds ? `: ${ids.join(", ")}` : ""}.`;
}

function describeMissing({ count: n, cases }: GateReport["missing"], withIds: boolean): string {
  const rule = `Missing answers count against a pass. ${count(n, "is missing", "are missing")}`;
  if (!withIds) return `${rule}.`;
  const names = cases.slice(0, MISSING_NAMED).map((gap) => `${gap.case} (${gap.judge}: ${gap.cause})`);
  const isStale = cases.some((gap) => gap.judge === "baseline" && isGapInRecords(gap));
  const advice = isStale ? " Write the baseline again with --write-baseline." : "";
  return `${rule}: ${names.join(", ")}${n > names.length ? ", and others" : ""}.${advice}`;
}

export const gateTitle = ({ result, candidate, baseline }: GateReport): string =>
  `${{ pass: "PASS", fail: "FAIL", inconclusive: "INCONCLUSIVE" }[result]}: ${candidate} against ${baseline}`;

/** Slices that failed or, in a gate that failed, whose errors clearly rose. */
export function worseSlices({ result, slices }: GateReport): GateCheck[] {
  return slices.filter((slice) => slice.result === "fail" || (result === "fail" && (slice.change?.low ?? 0) > 0));
}

function waysForward({ checks, judged, moreCases }: GateReport): string[] {
  if (moreCases)
    return [
      `About ${count(moreCases, "more case")} from new tasks would settle it, if they went like these. More --repeats or a wider --margin can help too.`,
    ];
  if (!checks.some(isOutOfReach)) return [];
  const needed = Math.floor(100 * Math.max(...checks.map(({ worstCase }) => worstCase ?? 1))) + 1;
  const margin =
    needed < 100 ? `All four rates would pass with --margin ${needed}%. If that is too wide, read` : "Read";
  return [
    `Even ${count(mostCasesToAdd(judged.cases), "more case")} would be unlikely to settle it. ${margin} the cases that changed and decide on those.`,
  ];
}

/** Why the gate came out as it did. The last line says what that rests on. */
export function explainGate(report: GateReport, { withIds = true } = {}): string[] {
  const { result, margin, checks, slices, limits, required, missing, judged } = report;
  const lines = [];
  if (result === "pass") {
    const [riskiest] = checks.toSorted((a, b) => (b.worstCase ?? 0) - (a.worstCase ?? 0));
    const risk = `${points(Math.max(0, riskiest?.worstCase ?? 0))} points, in the ${inSentence(riskiest?.name ?? "")}`;
    lines.push(`The largest regression that is still possible is ${risk}. The margin is ${points(margin)}.`);
  } else {
    const decisive = checks.filter((check) => check.result === result);
    const suspects = slices.filter((slice) => (result === "fail" ? slice.result === "fail" : slice.couldFail));
    const kinds = suspects.filter(({ name }) => name.startsWith("kind="));
    const named = kinds.length > 0 || decisive.length > 0 ? kinds : suspects;
    lines.push(...[...decisive, ...named.slice(0, 5)].map((check) => describeCheck(check, margin)));
  }
  lines.push(...limits.map(describeLimit));
  if (required) lines.push(describeRequired(required, withIds));
  if (missing.count > 0) lines.push(describeMissing(missing, withIds));
  if (result === "inconclusive" && missing.count === 0) lines.push(...waysForward(report));
  const basis = `${count(judged.cases, "case")} in ${count(judged.groups, "group")}`;
  return [
    ...lines,
    report.stoppedEarly
      ? `Stopped early, after ${basis} of ${report.groups} (seed ${report.seed}). Estimates from a stopped run are exaggerated, so do not quote them. Intervals are 99.8%.`
      : `Based on ${basis}. Intervals are 95%.`,
  ];
}

export function flipLines(
  { case: id, label, kind, baseline, candidate }: Flip,
  length: number,
): [title: string, ...verdicts: string[]] {
  return [
    `${id} (${missTitle({ label, kind })})`,
    saidLine({ name: "baseline", ...baseline }, length),
    saidLine({ name: "candidate", ...candidate }, length),
  ];
}

export const flipSections = ({ flipped }: GateReport) =>
  (
    [
      ["Worse", flipped.worse, "candidate"],
      ["Better", flipped.better, "baseline"],
    ] as const
  )
    .map(([word, { count: total, cases: flips }, erring]) => ({
      title: `${word} on ${count(total, "case")}`,
      flips,
      total,
      erring,
    }))
    .filter(({ flips }) => flips.length > 0);
