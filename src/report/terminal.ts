import { excerpt } from "../core/text.ts";
import { type JudgeScore, METRICS, type Scorecard } from "../score/types.ts";
import {
  describeAdvice,
  describeBlindSpots,
  describeNameSwaps,
  describePassRates,
  describeSharedErrors,
} from "./findings.ts";
import {
  breakdowns,
  cellText,
  familyTable,
  MORE_LEGEND,
  mostAccurate,
  mostAccurateFirst,
  type Table,
  textRows,
  unlabelledTable,
} from "./tables.ts";
import { indented, section, table } from "./terminal-parts.ts";
import {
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
  saidLine,
} from "./words.ts";

const MOST = { kinds: 12, kindColumns: 4, misses: 3, judgesPerMiss: 3, rivals: 3, caveats: 12 };

const atMost = (lines: string[], most: number) =>
  lines.length > most ? [...lines.slice(0, most), `… and ${lines.length - most} more in report.md.`] : lines;

const tableLines = (figures: Table) => (figures.rows.length > 0 ? [table(figures.head, textRows(figures))] : []);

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
  const facts = judge.model || (judge.type !== "model" && judge.type !== "recorded") ? [describeModel(judge)] : [];
  if (judge.kappa) facts.push(`kappa ${kappaText(judge.kappa)}`);
  if (judge.type !== "offline" && judge.type !== "recorded")
    facts.push(judge.cost.perThousand ? `${costText(judge)} per 1,000 verdicts` : `cost ${costText(judge)}`);
  if (latency) facts.push(`median ${latency.median} s`);
  if (repeatDisagreement) facts.push(`repeats differ on ${percent(repeatDisagreement.value)} of cases`);
  if (hidden?.falseAccept) facts.push(`accepts ${percent(hidden.falseAccept.value)} of hidden faults`);
  return `${name}: ${facts.join("; ") || describeModel(judge)}`;
}

/** The kinds that account for the most wrong verdicts. */
function kindTable({ judges }: Scorecard): string[] {
  const shown = mostAccurate(judges, MOST.kindColumns);
  const kinds = (judges[0]?.slices ?? []).flatMap(({ field, value, cases }, i) => {
    const errors = shown.map((judge) => 1 - (judge.slices[i]?.accuracy?.value ?? Number.NaN));
    return field === "kind"
      ? [{ value, cases, errors, total: cases * errors.reduce((sum, error) => sum + (error || 0), 0) }]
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

/** With many judges, only how the most accurate one compares with the others, nearest first. */
function comparisonLines({ judges, comparisons }: Scorecard): string[] {
  const [leader, ...others] = mostAccurateFirst(judges).map(({ name }) => name);
  const rivals = others.slice(0, MOST.rivals);
  const lines = rivals.flatMap((rival) => {
    const pair = comparisons.filter(({ a, b }) => (a === leader && b === rival) || (a === rival && b === leader));
    const real = pair.filter(({ better }) => better);
    return (real.length > 0 ? real : pair.filter(({ metric }) => metric === "accuracy")).map(describeComparison);
  });
  return judges.length > 2 ? [...lines, "report.md compares every pair."] : lines;
}

/** Offline judges have no family, so a run of those alone says nothing of blind spots. */
function blindSpotLines(scorecard: Scorecard): string[] {
  if (scorecard.judges.every(({ type }) => type === "offline" || type === "panel")) return [];
  return [...tableLines(familyTable(scorecard)), ...indented(describeBlindSpots(scorecard))];
}

function missLines({ misses }: Scorecard): string[] {
  return misses.slice(0, MOST.misses).flatMap((miss) => [
    `${miss.case} (${missTitle(miss)})`,
    ...(miss.why ? [`  Why: ${excerpt(miss.why, 160)}`] : []),
    ...atMost(
      miss.judges.map((judge) => saidLine(judge, 110)),
      MOST.judgesPerMiss,
    ).map((line) => `  ${line}`),
  ]);
}

function unlabelledLines(scorecard: Scorecard): string[] {
  const lines = tableLines(unlabelledTable(scorecard));
  return lines.length > 0 ? [...lines, "  verdicts.csv lists each case."] : [];
}

/** `next` says where to look after this. */
export function terminalReport(scorecard: Scorecard, next: string[] = []): string {
  const { judges } = scorecard;
  const isScored = judges.some((judge) => judge.cases > 0);
  const warnings = caveats(scorecard, { withNotes: true });
  const legend = judges.some((judge) => judge.invalid > 0) ? [...LEGEND, ...MORE_LEGEND.slice(0, 1)] : LEGEND;
  const parts = [
    describeData(scorecard).map(oneLine).join("\n"),
    ...(isScored ? [[scoreTable(scorecard), ...indented(legend)].join("\n")] : []),
    ...breakdowns(scorecard).flatMap(({ title, note, head, rows }) =>
      section(title, [
        table(
          head,
          rows.map((row) => row.map((cell) => cellText(cell).split(/ (?=\(\d+–\d+\)$)/))),
        ),
        ...indented([note]),
      ]),
    ),
    ...section("Judges", indented(judges.map(aboutJudge))),
    ...section("Read with care", indented(atMost(warnings, MOST.caveats))),
    ...section("Is the difference real?", isScored ? indented(comparisonLines(scorecard)) : []),
    ...section("Which judge to use", indented(describeAdvice(scorecard.advice))),
    ...section("Same-family blind spots", isScored ? blindSpotLines(scorecard) : []),
    ...section("Name swap", indented(describeNameSwaps(scorecard.nameSwaps))),
    ...section("Shared errors", indented(describeSharedErrors(scorecard))),
    ...section("Share of wrong verdicts, by kind of case", kindTable(scorecard)),
    ...section("Verdicts on unlabelled cases", [
      ...unlabelledLines(scorecard),
      ...indented(describePassRates(scorecard)),
    ]),
    ...section("Worst misses", indented(missLines(scorecard))),
    ...section("Next", indented(next)),
  ];
  return `${parts.join("\n\n")}\n`;
}
