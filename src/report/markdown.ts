import type { Results } from "../core/results.ts";
import { ANSWERS, STATUSES } from "../core/status.ts";
import { count } from "../core/text.ts";
import { SLICE_FIELDS } from "../score/members.ts";
import type { Scorecard } from "../score/types.ts";
import type { Chart } from "./charts/index.ts";
import {
  describeAdvice,
  describeBlindSpots,
  describeNameSwaps,
  describePassRates,
  describeSharedErrors,
} from "./findings.ts";
import { headline } from "./headline.ts";
import { codeBlock, list, table, text } from "./markdown-parts.ts";
import type { Provenance } from "./provenance.ts";
import {
  armTable,
  breakdowns,
  COMPARISON_NOTE,
  comparisonTable,
  familyTable,
  hiddenTable,
  judgeTable,
  MORE_LEGEND,
  scoreTable,
  sharedErrorTable,
  sliceTable,
  type Table,
  textRows,
} from "./tables.ts";
import { amount, caveats, describeData, LEGEND, missTitle, saidLine } from "./words.ts";

const MOST = { slices: 100, unlabelled: 200 };

type Block = string | undefined;

/** Left out when it has no content. */
function section(title: string, ...blocks: Block[]): string[] {
  const content = blocks.filter((block): block is string => Boolean(block));
  return content.length > 0 ? [`## ${title}`, ...content] : [];
}

const tableOf = (figures: Table): Block =>
  figures.rows.length > 0 ? table(figures.head, textRows(figures)) : undefined;

/** The images are files beside the report. */
function picture(charts: readonly Chart[], id: Chart["id"]): Block {
  const chart = charts.find((each) => each.id === id);
  return chart && `![${text(chart.alt)}](${chart.file})\n\n${text(chart.caption)}`;
}

function findingSections(scorecard: Scorecard, charts: readonly Chart[]): string[] {
  const fooling = scorecard.sharedErrors?.foolAll.cases ?? [];
  return [
    ...section("Which judge to use", list(describeAdvice(scorecard.advice))),
    ...section("Cost against error", picture(charts, "cost")),
    ...section(
      "Same-family blind spots",
      picture(charts, "families"),
      tableOf(familyTable(scorecard)),
      list(describeBlindSpots(scorecard)),
      tableOf(armTable(scorecard)),
    ),
    ...section("Name swap", list(describeNameSwaps(scorecard.nameSwaps))),
    ...section(
      "Shared errors",
      list([
        ...describeSharedErrors(scorecard),
        ...(fooling.length > 3 ? [`The first ${fooling.length}: ${fooling.join(", ")}`] : []),
      ]),
      picture(charts, "shared"),
      tableOf(sharedErrorTable(scorecard)),
    ),
    ...section("Pass rate of the unlabelled cases", list(describePassRates(scorecard))),
  ];
}

const sliceSections = (scorecard: Scorecard, charts: readonly Chart[]): string[] =>
  SLICE_FIELDS.flatMap((field) => {
    const slices = sliceTable(scorecard, field, MOST.slices);
    return section(
      `By ${field}`,
      field === "kind" ? picture(charts, "kinds") : undefined,
      slices.note,
      tableOf(slices),
    );
  });

function unlabelledSection({ cases, judges: all }: Results): string[] {
  const judges = all.filter(({ statedAuthor }) => !statedAuthor);
  const unlabelled = [...cases.keys()].filter((i) => !cases[i]?.label);
  if (unlabelled.length === 0) return [];
  const rows = unlabelled
    .slice(0, MOST.unlabelled)
    .map((i) => [
      cases[i]?.id ?? "",
      ...judges.map(({ verdicts }) => verdicts[i]?.map(({ outcome }) => outcome).join(", ") ?? ""),
    ]);
  const note = unlabelled.length > rows.length ? ` These are the first ${rows.length}; verdicts.csv has them all.` : "";
  return section(
    "Unlabelled cases",
    `${count(unlabelled.length, "case")}, judged but not scored.${note}`,
    table(["Case", ...judges.map(({ name }) => name)], rows),
  );
}

function repeatSection({ command, version, date, dataHash, sources }: Provenance): string[] {
  return section(
    "Repeat this run",
    command === null ? "This report came from a library call." : codeBlock(command),
    list([
      `Version: crossjudge ${version}`,
      `Date: ${date}`,
      ...(sources.length > 0 ? [`Data: ${sources.join(", ")}`] : []),
      `Data hash: ${dataHash}`,
      "Models and prompt hashes: in the table of judges above",
    ]),
  );
}

export function markdownReport(
  scorecard: Scorecard,
  results: Results,
  charts: readonly Chart[],
  provenance: Provenance,
): string {
  const { judges, comparisons, misses } = scorecard;
  const warnings = caveats(scorecard, { withNotes: false });
  const confusion = judges.flatMap(({ name, confusion: matrix }) =>
    STATUSES.map((label) => [name, label, ...ANSWERS.map((answer) => amount(matrix[label][answer]))]),
  );
  const missBlocks = misses.map((miss) => {
    const verdicts = miss.judges.map((judge) => saidLine(judge));
    return `${list([`${miss.case} (${missTitle(miss)})${miss.why ? `: ${miss.why}` : ""}`])}\n${list(verdicts, "  ")}`;
  });
  const blocks = [
    "# crossjudge report",
    headline(scorecard)
      .map((point) => `- **${text(point.topic.replace(/[^?]$/, "$&:"))}** ${text(point.text)}`)
      .join("\n"),
    ...section(
      "Scores",
      describeData(scorecard).map(text).join("\n"),
      picture(charts, "errors"),
      tableOf(scoreTable(judges)),
      list([...LEGEND, ...MORE_LEGEND]),
    ),
    ...breakdowns(scorecard).flatMap((each) => section(each.title, text(each.note), tableOf(each))),
    ...section("Read with care", list(warnings)),
    ...(comparisons.length > 0
      ? section("Is the difference real?", COMPARISON_NOTE, tableOf(comparisonTable(scorecard)))
      : []),
    ...findingSections(scorecard, charts),
    ...section("Worst misses", missBlocks.join("\n")),
    ...section("Judges", tableOf(judgeTable(scorecard))),
    ...section(
      "Confusion",
      picture(charts, "confusion") ?? "Cases by label and verdict. The repeats of a case share its count.",
      table(["Judge", "Label", ...ANSWERS], confusion),
    ),
    ...sliceSections(scorecard, charts),
    ...section("Cases whose transcript does not show the fault", tableOf(hiddenTable(scorecard))),
    ...unlabelledSection(results),
    ...repeatSection(provenance),
  ];
  return `${blocks.join("\n\n")}\n`;
}
