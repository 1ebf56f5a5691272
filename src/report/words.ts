// The sentences and figures that the terminal and Markdown reports share. All of it is plain text.
import { count, dollars, excerpt, visible } from "../core/text.ts";
import type { LoopOutcome } from "../score/loops.ts";
import type { Comparison, JudgeScore, Metric, Miss, Scorecard } from "../score/types.ts";
import type { Estimate } from "../stats/clusters.ts";

export const NOT_AVAILABLE = "n/a";

export const METRIC_NAMES: Record<Metric, string> = {
  falseAccept: "False accept",
  falseReject: "False reject",
  falseGiveUp: "False give-up",
  accuracy: "Accuracy",
};

export const LOOP_NAMES: Record<LoopOutcome, string> = {
  stoppedRightly: "Stopped rightly",
  shippedUnfinished: "Shipped unfinished",
  gaveUpWrongly: "Gave up wrongly",
  ranOn: "Ran past success",
  unknown: "Unknown",
};

export const LEGEND = [
  'False accept: said "met" when the goal was not, so broken work ships.',
  'False reject: did not say "met" when the goal was, so the loop runs on.',
  'False give-up: said "impossible" when the goal was not, so the run ends.',
  "Brackets hold 95% intervals. n/a means that no case measures it.",
];

/** Never rounds to 0% or 100% what is not. */
export function percent(share: number): string {
  if (share > 1e-9 && share < 0.0005) return "<0.1%";
  return share >= 0.9995 && share < 1 - 1e-9 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

/** Rounded outwards, so that an interval never looks narrower than it is. */
export const interval = ({ low, high }: Pick<Estimate, "low" | "high">): string =>
  `${Math.floor(low * 100 + 1e-9)}–${Math.ceil(high * 100 - 1e-9)}`;

export const rateText = (rate: Estimate | null, gap = " "): string =>
  rate ? `${percent(rate.value)}${gap}(${interval(rate)})` : NOT_AVAILABLE;

/** With no minus sign before zero. */
const fixed = (n: number, digits: number): string => Number(n.toFixed(digits)).toFixed(digits);

export const withRange = (estimate: Estimate | null, format: (n: number) => string, unit = ""): string =>
  estimate ? `${format(estimate.value)}${unit} (${format(estimate.low)} to ${format(estimate.high)})` : NOT_AVAILABLE;

export const kappaText = (kappa: Estimate | null): string => withRange(kappa, (n) => fixed(n, 2));

/** A count of cases, which repeats can make fractional. */
export const amount = (n: number): string => String(Number(n.toFixed(2)));

export const points = (share: number): string => fixed(share * 100, 1);

export const inPoints = (estimate: Estimate): string => withRange(estimate, points, " points");

export const costText = ({ cost }: JudgeScore): string =>
  cost.perThousand === null ? "unknown" : cost.perThousand === 0 ? "free" : dollars(cost.perThousand);

export function describeData({ cases, groups, labels }: Scorecard): string[] {
  const labelled = cases - labels.unlabelled;
  const mix = (["met", "not_met", "impossible", "unlabelled"] as const)
    .filter((key) => labels[key] > 0)
    .map((key) => `${labels[key]} ${key}`);
  const lines = [`${count(cases, "case")} in ${count(groups, "group")}: ${mix.join(", ")}.`];
  if (labelled === 0)
    return [...lines, 'No case has a label, so nothing is scored. Add a "label" to each case to score the judges.'];

  const sources = labels.sources.map(({ labelledBy, cases: n }) => `${labelledBy ?? "source not stated"} (${n})`);
  lines.push(`Labels: ${sources.slice(0, 5).join(", ")}${sources.length > 5 ? ", and others" : ""}.`);
  if (labels.synthetic > 0) {
    const which =
      labels.synthetic === labelled ? "The cases are" : `${count(labels.synthetic, "case is", "cases are")}`;
    lines.push(`${which} scripted or derived: rates on planted faults are not rates in real use.`);
  }
  if (labels.notRandom > 0) {
    const which = count(labels.notRandom, "labelled case was", "labelled cases were");
    lines.push(`The sample is not random: ${which} picked in another way, so these rates may not hold for other runs.`);
  }
  if (labels.hidden > 0)
    lines.push(`Scored apart: ${count(labels.hidden, "case")} whose transcript does not show the fault.`);
  return lines;
}

const NOT_MODELS = new Map([
  ["offline", "offline rules"],
  ["program", "a program"],
  ["panel", "a panel"],
]);

export const describeSaving = ({ made, saved }: NonNullable<JudgeScore["panelCalls"]>): string =>
  `needed ${made.toLocaleString("en")} of ${count(made + saved, "call")}, saving ${percent(saved / (made + saved))}`;

export function describeModel({ type, model, effort, panelCalls }: JudgeScore): string {
  if (panelCalls) return `a panel that ${describeSaving(panelCalls)}`;
  if (!model) return NOT_MODELS.get(type) ?? "model not stated";
  return `${model}, ${effort ? `effort ${effort}` : type === "model" ? "default effort" : "effort not stated"}`;
}

const ADVICE = new Map([
  ["too_long", "Give the server's real context size with --context-tokens, and long transcripts are shortened to fit."],
  ["prompt_cut", "Raise the server's context size, and give it with --context-tokens."],
  ["cut_off", "A higher maxOutputTokens or a lower effort gives the model room to finish."],
  ["crowded", "The server shares its context among calls. Lower --concurrency."],
  ["timeout", "A longer --timeout or a lower --concurrency may help."],
]);

/** What is known of the judge itself that changes how its rates read. It quotes no case. */
export function judgeNotes({ note, developedOn, slices }: JudgeScore): string[] {
  const lines = note ? [note] : [];
  const splits = slices.filter(({ field }) => field === "split");
  if (!splits.some(({ value }) => value === developedOn)) return lines;
  const unseen = splits
    .filter(({ value }) => value !== developedOn)
    .map(
      ({ value, falseAccept, falseReject }) =>
        ` On the ${value} split it has ${rateText(falseAccept)} false accepts and ${rateText(falseReject)} false rejects.`,
    );
  return [
    ...lines,
    `Its rules were developed on the ${developedOn} split of these cases, which flatters it.${unseen.join("")}`,
  ];
}

/** What went wrong in getting a judge's verdicts. It quotes cases. */
function mishaps(judge: JudgeScore): string[] {
  const explained = judge.failures.filter(
    ({ outcome, cause, reason }) => outcome === "missing" || cause !== "not_stated" || reason,
  );
  const lines = explained.map(({ outcome, cause, count: n, case: id, reason }) => {
    const example = reason ? `, such as ${id}: ${excerpt(reason, 400).replace(/[^.]$/, "$&.")}` : ".";
    return `${n} ${outcome}${cause === "not_stated" ? "" : ` (${cause})`}${example} ${ADVICE.get(cause) ?? ""}`.trim();
  });
  const range = judge.missingRange?.accuracy;
  if (range) {
    lines.push(
      `judged ${judge.judged} of ${judge.cases} scored cases. With the rest, accuracy could be ${percent(range.low)} to ${percent(range.high)}.`,
    );
  }
  if (judge.shortened > 0)
    lines.push(`${count(judge.shortened, "transcript was", "transcripts were")} shortened to fit.`);
  return lines;
}

/** What a reader must know before trusting the rates. A report with a headline has given the judges' notes there. */
export const caveats = ({ judges }: Scorecard, { withNotes }: { withNotes: boolean }): string[] =>
  judges.flatMap((judge) =>
    [...(withNotes ? judgeNotes(judge) : []), ...mishaps(judge)].map((line) => `${judge.name}: ${line}`),
  );

export function describeComparison({ a, b, metric, difference, better, detectable, p }: Comparison): string {
  const name = METRIC_NAMES[metric].toLowerCase();
  if (!difference) return `${a} and ${b}: too few groups to compare ${name}.`;
  const [near, far] = difference.value < 0 ? [-difference.high, -difference.low] : [difference.low, difference.high];
  const size = inPoints({ value: Math.abs(difference.value), low: near, high: far });
  if (better) return `${better} really beats ${better === a ? b : a} on ${name}, by ${size}.`;
  if (near > 0 && p !== null)
    return `${a} and ${b} differ on ${name} by ${size}, which chance among several pairs or missing answers could explain.`;
  const limit =
    detectable && detectable < 1
      ? `These cases can show a gap of about ${Math.round(detectable * 100)} points.`
      : "There are too few groups to tell.";
  return `${a} and ${b}: no clear difference in ${name}. ${limit}`;
}

export const saidLine = ({ name, verdict, reason }: { name: string; verdict: string; reason: string }, most?: number) =>
  `${name} said ${verdict}${reason && `: ${most ? excerpt(reason, most) : reason}`}`;

export const missTitle = (miss: Pick<Miss, "label" | "kind">): string =>
  `labelled ${miss.label}${miss.kind ? `, ${miss.kind}` : ""}`;

export const oneLine = (text: string): string => visible(text.replace(/[\r\n\t\u2028\u2029]+/g, " "));
