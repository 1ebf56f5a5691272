// One printed page of figures. It holds nothing of any case, and nothing of the machine that made it.
import { count } from "../../core/text.ts";
import { drawCharts } from "../charts/index.ts";
import { explainGate } from "../gate-words.ts";
import { dataPoint, type HeadlinePoint, headline, NOTE_TOPIC, notePoints } from "../headline.ts";
import { withPublicNames } from "../public-names.ts";
import { bestFirst, MORE_LEGEND, scoreTable, type Table, textRows } from "../tables.ts";
import { LEGEND, oneLine } from "../words.ts";
import { checkTable, GateResult } from "./gate.tsx";
import type { ReportContent } from "./overview.tsx";
import { renderPage, webAsset } from "./page.tsx";
import { DataTable, Lines, Points, Svg } from "./parts.tsx";

/** What one page has room for. A note takes about the room of two judges. */
const MOST = { rows: 12, notes: 3, rowsInFullSize: 6 };

const unlinked = (table: Table): Table => ({ head: table.head, rows: textRows(table) });

function fitting(points: HeadlinePoint[]): HeadlinePoint[] {
  const leftOut = points.filter(({ topic }) => topic === NOTE_TOPIC).slice(MOST.notes);
  const more = `The full report has ${count(leftOut.length, "more note")} on the judges.`;
  return points
    .filter((point) => !leftOut.includes(point) || point === leftOut[0])
    .map((point) => ({ topic: point.topic, text: point === leftOut[0] ? more : point.text }));
}

function Summary({ charts, provenance, ...figures }: ReportContent) {
  const { scorecard, gate } = withPublicNames(figures);
  const { judges, cases, groups } = scorecard;
  const points = fitting(gate ? [...notePoints(scorecard), dataPoint(scorecard)] : headline(scorecard));
  const isScored = judges.some((judge) => judge.cases > 0);
  const noteRows = 2 * points.filter(({ topic }) => topic === NOTE_TOPIC).length;
  const shown = Math.min(judges.length, MOST.rows - Math.max(0, noteRows - 2));
  const isDense = judges.length + noteRows > MOST.rowsInFullSize;
  const hasChart = !gate && judges.length + noteRows <= MOST.rows;
  const drawn = !hasChart ? [] : scorecard === figures.scorecard ? charts : drawCharts(scorecard, ["errors"]);
  const chart = drawn.find(({ id }) => id === "errors");
  const legend = isScored && <Lines faint lines={gate ? LEGEND.slice(0, -1) : [...LEGEND, ...MORE_LEGEND]} />;
  return (
    <main class={isDense ? "overview dense" : "overview"}>
      <h1>{gate ? "Judge gate" : "Judge scorecard"}</h1>
      <p class="faint">
        How often automatic judges agree with the labels on whether work is done: {count(judges.length, "judge")},{" "}
        {count(cases, "case")} in {count(groups, "group")}.
      </p>
      {gate && (
        <>
          <GateResult gate={gate} lines={explainGate(gate, { withIds: false })} />
          <DataTable title="Checks" table={unlinked(checkTable("Error rate", gate.checks))} />
        </>
      )}
      <Points points={points} />
      {isScored && !gate && (
        <>
          <h2>
            {judges.length > shown
              ? `Scores of ${scorecard.advice ? "the best" : "the first"} ${shown} of ${judges.length} judges`
              : "Scores"}
          </h2>
          <DataTable title="Scores" table={unlinked(scoreTable(bestFirst(scorecard).slice(0, shown)))} />
        </>
      )}
      {chart ? (
        <figure>
          <Svg markup={chart.standalone} />
          <figcaption class="faint">
            {oneLine(chart.caption)}
            {legend}
          </figcaption>
        </figure>
      ) : (
        legend
      )}
      <p class="faint colophon">
        crossjudge {provenance.version} · {provenance.date.slice(0, 10)} · data {provenance.dataHash.slice(0, 16)} ·
        This page holds no transcripts or reasons.
      </p>
    </main>
  );
}

export const summaryHtml = (content: ReportContent): string =>
  renderPage({ title: "crossjudge summary", css: webAsset("summary.css"), body: <Summary {...content} /> }).join("");
