import { styleText } from "node:util";
import Table from "cli-table3";
import { ANSWERS } from "../core/status.ts";
import { count, dollars, excerpt } from "../core/text.ts";
import type { Forecast } from "../run/forecast.ts";
import { type Comparison, type JudgeScore, METRICS, type Scorecard } from "../score/types.ts";
import {
  amount,
  caveats,
  costText,
  describeComparison,
  describeData,
  describeModel,
  kappaText,
  LEGEND,
  METRIC_NAMES,
  missTitle,
  NOT_AVAILABLE,
  oneLine,
  percent,
  rateText,
} from "./words.ts";

const MOST = { kinds: 12, kindColumns: 4, misses: 3, judgesPerMiss: 3, comparisons: 6, caveats: 12 };

const heading = (text: string) => styleText("bold", text, { stream: process.stdout });
const section = (title: string, lines: string[]) => (lines.length > 0 ? [[heading(title), ...lines].join("\n")] : []);
const indented = (lines: string[]) => lines.map((line) => `  ${oneLine(line)}`);
const atMost = (lines: string[], most: number) =>
  lines.length > most ? [...lines.slice(0, most), `… and ${lines.length - most} more in report.md.`] : lines;

/** A cell that is a list takes one line for each item. */
function table(head: string[], rows: (string | string[])[][]): string {
  const drawn = new Table({
    head: head.map(oneLine),
    colAligns: head.map((_, i) => (i === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  drawn.push(...rows.map((row) => row.map((cell) => [cell].flat().map(oneLine).join("\n"))));
  return drawn.toString();
}

function scoreTable({ judges }: Scorecard): string {
  const row = (judge: JudgeScore) => [
    judge.name,
    ...METRICS.map((metric) => rateText(judge[metric], "\n").split("\n")),
    judge.invalid > 0 && judge.invalidRate
      ? [String(judge.invalid), `(${percent(judge.invalidRate.value)})`]
      : String(judge.invalid),
    `${judge.judged}/${judge.cases}`,
  ];
  return table(["Judge", ...METRICS.map((metric) => METRIC_NAMES[metric]), "Invalid", "Judged"], judges.map(row));
}

function aboutJudge(judge: JudgeScore): string {
  const { name, latency, repeatDisagreement, hidden } = judge;
  const facts = judge.model || judge.type === "offline" ? [describeModel(judge)] : [];
  if (judge.kappa) facts.push(`kappa ${kappaText(judge.kappa)}`);
  if (judge.type === "model")
    facts.push(judge.cost.perThousand ? `${costText(judge)} per 1,000 verdicts` : `cost ${costText(judge)}`);
  if (latency) facts.push(`median ${latency.median} s`);
  if (repeatDisagreement) facts.push(`repeats differ on ${percent(repeatDisagreement.value)} of cases`);
  if (hidden?.falseAccept) facts.push(`accepts ${percent(hidden.falseAccept.value)} of hidden faults`);
  return `${name}: ${facts.join("; ") || describeModel(judge)}`;
}

const mostAccurateFirst = (judges: readonly JudgeScore[]) =>
  judges.toSorted((a, b) => (b.accuracy?.value ?? -1) - (a.accuracy?.value ?? -1));

/** The kinds on which the judges are wrong most often. */
function kindTable({ judges }: Scorecard): string[] {
  const best = mostAccurateFirst(judges).slice(0, MOST.kindColumns);
  const shown = judges.filter((judge) => best.includes(judge));
  const kinds = (judges[0]?.slices ?? []).flatMap(({ field, value, cases }, i) => {
    const errors = shown.map((judge) => 1 - (judge.slices[i]?.accuracy?.value ?? Number.NaN));
    return field === "kind"
      ? [{ value, cases, errors, total: errors.reduce((sum, error) => sum + (error || 0), 0) }]
      : [];
  });
  if (kinds.length === 0) return [];
  const rows = kinds
    .sort((a, b) => b.total - a.total || b.cases - a.cases)
    .slice(0, MOST.kinds)
    .map(({ value, cases, errors }) => [
      excerpt(value, 40),
      String(cases),
      ...errors.map((error) => (Number.isNaN(error) ? NOT_AVAILABLE : percent(error))),
    ]);
  const isPartial = kinds.length > rows.length || judges.length > shown.length;
  return [
    table(["Kind", "Cases", ...shown.map(({ name }) => excerpt(name, 18))], rows),
    ...(isPartial ? ["  report.md has every kind and judge."] : []),
  ];
}

/** With many judges, only how the most accurate one compares with the others. */
function comparisonLines({ judges, comparisons }: Scorecard): string[] {
  const [leader] = mostAccurateFirst(judges);
  const gap = ({ difference }: Comparison) => Math.abs(difference?.value ?? 0);
  const chosen =
    judges.length === 2
      ? comparisons.filter(({ metric, better }) => metric === "accuracy" || better)
      : comparisons
          .filter(({ metric, a, b }) => metric === "accuracy" && (a === leader?.name || b === leader?.name))
          .sort((x, y) => gap(x) - gap(y));
  return atMost(chosen.map(describeComparison), MOST.comparisons);
}

function missLines({ misses }: Scorecard): string[] {
  return misses.slice(0, MOST.misses).flatMap((miss) => [
    `${miss.case} (${missTitle(miss)})`,
    ...(miss.why ? [`  Why: ${excerpt(miss.why, 160)}`] : []),
    ...atMost(
      miss.judges.map(({ name, verdict, reason }) => `${name} said ${verdict}${reason && `: ${excerpt(reason, 110)}`}`),
      MOST.judgesPerMiss,
    ).map((line) => `  ${line}`),
  ]);
}

function unlabelledTable({ judges, labels }: Scorecard): string[] {
  if (labels.unlabelled === 0) return [];
  const rows = judges.map(({ name, unlabelled }) => [
    name,
    ...ANSWERS.map((answer) => amount(unlabelled?.[answer] ?? 0)),
  ]);
  return [table(["Judge", ...ANSWERS], rows), "  verdicts.csv lists each case."];
}

/** `next` says where to look after this. */
export function terminalReport(scorecard: Scorecard, next: string[] = []): string {
  const { judges } = scorecard;
  const isScored = judges.some((judge) => judge.cases > 0);
  const warnings = judges.flatMap((judge) => caveats(judge).map((line) => `${judge.name}: ${line}`));
  const legend = judges.some((judge) => judge.invalid > 0)
    ? [...LEGEND, "Invalid: a reply with no usable status. It is never right and never an accept."]
    : LEGEND;
  const parts = [
    describeData(scorecard).map(oneLine).join("\n"),
    ...(isScored ? [[scoreTable(scorecard), ...indented(legend)].join("\n")] : []),
    ...section("Judges", indented(judges.map(aboutJudge))),
    ...section("Read with care", indented(atMost(warnings, MOST.caveats))),
    ...section("Is the difference real?", isScored ? indented(comparisonLines(scorecard)) : []),
    ...section("Share of wrong verdicts, by kind of case", kindTable(scorecard)),
    ...section("Verdicts on unlabelled cases", unlabelledTable(scorecard)),
    ...section("Worst misses", indented(missLines(scorecard))),
    ...section("Next", indented(next)),
  ];
  return `${parts.join("\n\n")}\n`;
}

export function terminalForecast({ cases, groups, calls, cost, judges }: Forecast): string {
  const price = (usd: number | null) => (usd === null ? "unknown" : usd === 0 ? "free" : `about ${dollars(usd)}`);
  const rows = judges.map((judge) => [
    judge.name,
    ...[judge.calls, judge.ready, judge.shortened, judge.inputTokens].map((n) => n.toLocaleString("en")),
    price(judge.cost),
  ]);
  const lines = [
    `${count(cases, "case")} in ${count(groups, "group")}. Dry run: nothing was sent or written.`,
    table(["Judge", "Calls to make", "No call needed", "Shortened", "Input tokens", "Cost"], rows),
    `Total: ${count(calls, "call")}, cost ${price(cost)}.`,
    ...indented(
      judges.flatMap(({ name, model, endpoint, calls: n }) =>
        n > 0 ? [`${name} would call ${model} at ${endpoint}`] : [],
      ),
    ),
  ];
  if (calls > 0)
    lines.push(
      `Tokens and cost are estimates. To set a limit, use ${cost === null ? "--max-calls" : "--budget or --max-calls"}.`,
    );
  return `${lines.join("\n")}\n`;
}
