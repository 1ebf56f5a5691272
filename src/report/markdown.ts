import type { Results } from "../core/results.ts";
import { ANSWERS, STATUSES } from "../core/status.ts";
import { count, dollars } from "../core/text.ts";
import { SLICE_FIELDS } from "../score/members.ts";
import { type Comparison, type JudgeScore, METRICS, type Rates, type Scorecard } from "../score/types.ts";
import {
  describeAdvice,
  describeBlindSpots,
  describeNameSwaps,
  describePassRates,
  describeSharedErrors,
  familyGrid,
} from "./findings.ts";
import { list, table, text } from "./markdown-parts.ts";
import {
  amount,
  caveats,
  costText,
  describeData,
  describeModel,
  kappaText,
  LEGEND,
  METRIC_NAMES,
  missTitle,
  NOT_AVAILABLE,
  points,
  rateText,
} from "./words.ts";

const MOST = { slices: 100, unlabelled: 200 };

/** Left out when it has no content. */
function section(title: string, ...blocks: (string | undefined)[]): string[] {
  const content = blocks.filter((block): block is string => Boolean(block));
  return content.length > 0 ? [`## ${title}`, ...content] : [];
}

function sharedErrorTable({ sharedErrors, judges }: Scorecard): string | undefined {
  if (!sharedErrors) return undefined;
  const rows = sharedErrors.pairs.map(({ a, b, falseAccept, falseReject, phi }) => {
    const overall = judges.find(({ name }) => name === b);
    const rates = [falseAccept, overall?.falseAccept, falseReject, overall?.falseReject];
    return [a, b, ...rates.map((rate) => rateText(rate ?? null)), phi?.toFixed(2) ?? NOT_AVAILABLE];
  });
  const head = ["B falsely accepts where A does", "B overall", "B falsely rejects where A does", "B overall"];
  return table(["A", "B", ...head, "Correlation"], rows);
}

function findingSections(scorecard: Scorecard): string[] {
  const grid = familyGrid(scorecard);
  const fooling = scorecard.sharedErrors?.foolAll.cases ?? [];
  return [
    ...section("Which judge to use", list(describeAdvice(scorecard.advice))),
    ...section("Same-family blind spots", grid && table(grid.head, grid.rows), list(describeBlindSpots(scorecard))),
    ...section("Name swap", list(describeNameSwaps(scorecard.nameSwaps))),
    ...section(
      "Shared errors",
      list([
        ...describeSharedErrors(scorecard),
        ...(fooling.length > 3 ? [`The first ${fooling.length}: ${fooling.join(", ")}`] : []),
      ]),
      sharedErrorTable(scorecard),
    ),
    ...section("Pass rate of the unlabelled cases", list(describePassRates(scorecard))),
  ];
}

const RATE_HEAD = ["Judged", ...METRICS.map((metric) => METRIC_NAMES[metric]), "Invalid"];
const rateCells = (rates: Rates) => [
  `${rates.judged} of ${rates.cases}`,
  ...METRICS.map((metric) => rateText(rates[metric])),
  rateText(rates.invalidRate),
];

function judgeRow(judge: JudgeScore) {
  const { name, family, promptHash, verdicts, invalid, missing, shortened, repeatDisagreement, cost, latency } = judge;
  return [
    name,
    describeModel(judge),
    family ?? NOT_AVAILABLE,
    promptHash ?? NOT_AVAILABLE,
    verdicts,
    invalid,
    missing,
    shortened,
    rateText(repeatDisagreement),
    cost.total === null ? "unknown" : dollars(cost.total),
    costText(judge),
    latency ? `${latency.median} / ${latency.p95}` : NOT_AVAILABLE,
  ];
}

function comparisonTable(comparisons: readonly Comparison[]): string {
  const pairs = new Map<string, string[]>();
  for (const { a, b, difference, better } of comparisons) {
    const row = pairs.get(JSON.stringify([a, b])) ?? [a, b];
    const size = difference && `${points(difference.value)} (${points(difference.low)} to ${points(difference.high)})`;
    row.push(size ? `${size}: ${better ? `${better === a ? "A" : "B"} is better` : "not clear"}` : NOT_AVAILABLE);
    pairs.set(JSON.stringify([a, b]), row);
  }
  return table(["A", "B", ...METRICS.map((metric) => METRIC_NAMES[metric])], [...pairs.values()]);
}

function sliceSections({ judges }: Scorecard): string[] {
  return SLICE_FIELDS.flatMap((field) => {
    const slices = [...(judges[0]?.slices.entries() ?? [])].filter(([, slice]) => slice.field === field);
    if (slices.length === 0) return [];
    const largest = new Set(slices.toSorted((a, b) => b[1].cases - a[1].cases).slice(0, MOST.slices));
    const rows = slices
      .filter((entry) => largest.has(entry))
      .flatMap(([i]) =>
        judges.flatMap(({ name, slices: own }) =>
          own[i] ? [[own[i].value, own[i].groups, name, ...rateCells(own[i])]] : [],
        ),
      );
    const note =
      slices.length > largest.size
        ? `The largest ${largest.size} of ${slices.length}. scorecard.json has them all.`
        : "";
    return section(`By ${field}`, note, table([field, "Groups", "Judge", ...RATE_HEAD], rows));
  });
}

function unlabelledSection({ cases, judges }: Results): string[] {
  const unlabelled = [...cases.entries()].filter(([, info]) => !info.label);
  if (unlabelled.length === 0) return [];
  const rows = unlabelled
    .slice(0, MOST.unlabelled)
    .map(([i, { id }]) => [
      id,
      ...judges.map(({ verdicts }) => verdicts[i]?.map(({ outcome }) => outcome).join(", ") ?? ""),
    ]);
  const note = unlabelled.length > rows.length ? ` These are the first ${rows.length}; verdicts.csv has them all.` : "";
  return section(
    "Unlabelled cases",
    `${count(unlabelled.length, "case")}, judged but not scored.${note}`,
    table(["Case", ...judges.map(({ name }) => name)], rows),
  );
}

export function markdownReport(scorecard: Scorecard, results: Results): string {
  const { judges, comparisons, misses } = scorecard;
  const warnings = judges.flatMap((judge) => caveats(judge).map((line) => `${judge.name}: ${line}`));
  const hidden = judges.flatMap(({ name, hidden: rates }) => (rates ? [[name, ...rateCells(rates)]] : []));
  const confusion = judges.flatMap(({ name, confusion: matrix }) =>
    STATUSES.map((label) => [name, label, ...ANSWERS.map((answer) => amount(matrix[label][answer]))]),
  );
  const missBlocks = misses.map((miss) => {
    const verdicts = miss.judges.map(
      ({ name, verdict, reason }) => `${name} said ${verdict}${reason && `: ${reason}`}`,
    );
    return `${list([`${miss.case} (${missTitle(miss)})${miss.why ? `: ${miss.why}` : ""}`])}\n${list(verdicts, "  ")}`;
  });
  const blocks = [
    "# crossjudge report",
    describeData(scorecard).map(text).join("\n"),
    ...section(
      "Scores",
      table(
        ["Judge", ...RATE_HEAD, "Kappa"],
        judges.map((judge) => [judge.name, ...rateCells(judge), kappaText(judge.kappa)]),
      ),
      list([
        ...LEGEND,
        "Invalid: a reply with no usable status. It is never right and never an accept.",
        "Kappa: agreement beyond chance, from 0 (none) to 1 (perfect).",
      ]),
    ),
    ...section("Read with care", list(warnings)),
    ...(comparisons.length > 0
      ? section(
          "Is the difference real?",
          "B's rate minus A's, in points. A judge is called better only if its lead survives the number of pairs and any missing answers.",
          comparisonTable(comparisons),
        )
      : []),
    ...findingSections(scorecard),
    ...section("Worst misses", missBlocks.join("\n")),
    ...section(
      "Judges",
      table(
        [
          "Judge",
          "Model",
          "Family",
          "Prompt",
          "Verdicts",
          "Invalid",
          "Missing",
          "Shortened",
          "Repeats differ",
          "Cost",
          "Per 1,000",
          "Seconds, median / p95",
        ],
        judges.map(judgeRow),
      ),
    ),
    ...section(
      "Confusion",
      "Cases by label and verdict. The repeats of a case share its count.",
      table(["Judge", "Label", ...ANSWERS], confusion),
    ),
    ...sliceSections(scorecard),
    ...(hidden.length > 0
      ? section("Cases whose transcript does not show the fault", table(["Judge", ...RATE_HEAD], hidden))
      : []),
    ...unlabelledSection(results),
  ];
  return `${blocks.join("\n\n")}\n`;
}
