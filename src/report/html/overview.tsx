// The part of report.html that needs no script: the answer first, then the evidence for it.
import { count } from "../../core/text.ts";
import type { GateReport } from "../../score/gate/types.ts";
import { SLICE_FIELDS } from "../../score/members.ts";
import type { Scorecard } from "../../score/types.ts";
import type { Chart } from "../charts/index.ts";
import {
  describeAdvice,
  describeBlindSpots,
  describeNameSwaps,
  describePassRates,
  describeSharedErrors,
} from "../findings.ts";
import { headline, notePoints } from "../headline.ts";
import type { Provenance } from "../provenance.ts";
import {
  armTable,
  bestFirst,
  breakdowns,
  COMPARISON_NOTE,
  comparisonTable,
  hiddenTable,
  judgeTable,
  MORE_LEGEND,
  SCORED,
  scoreTable,
  sharedErrorTable,
  sliceTable,
  unlabelledTable,
} from "../tables.ts";
import { caveats, describeData, LEGEND, missTitle, oneLine, saidLine } from "../words.ts";
import { GateSection } from "./gate.tsx";
import {
  CaseList,
  CaseNote,
  CasesLink,
  DataTable,
  Fold,
  FoldedTable,
  Lines,
  Points,
  Scroller,
  Section,
  Svg,
} from "./parts.tsx";

export interface ReportContent {
  scorecard: Scorecard;
  charts: readonly Chart[];
  provenance: Provenance;
  /** With a gate, the scorecard's judges are named `baseline` and `candidate`. */
  gate?: GateReport;
}

/** Cases on which every judge contradicts the label. */
export interface Suspects {
  count: number;
  first: { id: string; label: string }[];
}

const MOST = { sliceRows: 400, caveatsUnfolded: 4, missesUnfolded: 3, judgesPerMiss: 3 };

function Figure({ charts, id, folded }: Pick<ReportContent, "charts"> & { id: Chart["id"]; folded?: boolean }) {
  const chart = charts.find((each) => each.id === id);
  if (!chart) return null;
  const figure = (
    <figure>
      <figcaption class="faint">{oneLine(chart.caption)}</figcaption>
      <a class="skip" href={`#after-${id}`}>
        Skip the chart's links
      </a>
      <Scroller title={chart.alt}>
        <Svg markup={chart.inline} />
      </Scroller>
      <span id={`after-${id}`} />
    </figure>
  );
  return folded ? (
    <Fold title={chart.title}>{figure}</Fold>
  ) : (
    <>
      <h3>{oneLine(chart.title)}</h3>
      {figure}
    </>
  );
}

function Caveats({ scorecard }: ReportContent) {
  const lines = caveats(scorecard, { withNotes: false });
  if (lines.length === 0) return null;
  return (
    <div class="notice">
      <Fold title={`Read with care: ${count(lines.length, "note")}`} open={lines.length <= MOST.caveatsUnfolded}>
        <Lines lines={lines} />
      </Fold>
    </div>
  );
}

/** Beside a gate, judges are not ranked or compared again: another test could seem to overrule it. */
const Scores = ({ scorecard, charts, gate }: ReportContent) => (
  <Section title="Scores">
    <p class="faint">
      {oneLine(describeData(scorecard).join(" "))}{" "}
      {gate?.stoppedEarly && "The gate stopped early, so do not quote these rates."}
    </p>
    <DataTable title="Scores" table={scoreTable(gate ? scorecard.judges : bestFirst(scorecard))} />
    <Lines faint lines={[...LEGEND, ...MORE_LEGEND]} />
    {breakdowns(scorecard).map((table) => (
      <>
        <h3>{table.title}</h3>
        <p class="faint">{table.note}</p>
        <DataTable title={table.title} table={table} />
      </>
    ))}
    <Figure charts={charts} id="errors" />
    <Figure charts={charts} id="cost" />
    {!gate && scorecard.advice && (
      <Fold title="How the best judge was picked">
        <Lines lines={describeAdvice(scorecard.advice)} />
      </Fold>
    )}
    {!gate && (
      <FoldedTable title="Every pair of judges compared" table={comparisonTable(scorecard)}>
        {`${COMPARISON_NOTE} Each gap leads to the cases on which the two differ.`}
      </FoldedTable>
    )}
  </Section>
);

function Failures({ scorecard, charts }: ReportContent) {
  const most = Math.ceil(MOST.sliceRows / scorecard.judges.length);
  const slices = SLICE_FIELDS.map((field) => ({ field, table: sliceTable(scorecard, field, most) }));
  if (slices.every(({ table }) => table.rows.length === 0) && !charts.some(({ id }) => id === "confusion")) return null;
  return (
    <Section title="Where the judges fail">
      <Figure charts={charts} id="kinds" />
      <Figure charts={charts} id="confusion" folded />
      {slices.map(({ field, table }) => (
        <FoldedTable minor title={`Rates by ${field === "synthetic" ? "scripted or not" : field}`} table={table}>
          {table.note}
        </FoldedTable>
      ))}
    </Section>
  );
}

function FamilyBias({ scorecard, charts }: ReportContent) {
  const { blindSpots, nameSwaps } = scorecard;
  if (blindSpots.length + nameSwaps.length === 0 && !charts.some(({ id }) => id === "families")) return null;
  return (
    <Section title="Same-family blind spots">
      <Lines lines={describeBlindSpots(scorecard)} />
      <Figure charts={charts} id="families" />
      <FoldedTable title="The cases behind each test" table={armTable(scorecard)} />
      {nameSwaps.length > 0 && <h3>Name swap</h3>}
      <Lines lines={describeNameSwaps(nameSwaps)} />
    </Section>
  );
}

const SharedErrors = ({ scorecard, charts }: ReportContent) =>
  scorecard.sharedErrors && (
    <Section title="Shared errors">
      <p>
        {oneLine(describeSharedErrors(scorecard).join(" "))}{" "}
        {scorecard.sharedErrors.foolAll.count > 0 && (
          <CasesLink cases={{ agreement: "fooled", ...SCORED }}>See the cases</CasesLink>
        )}
      </p>
      <Figure charts={charts} id="shared" />
      <FoldedTable minor title="Shared errors of every pair" table={sharedErrorTable(scorecard)} />
    </Section>
  );

const LabelsToCheck = ({ suspects }: { suspects: Suspects }) =>
  suspects.count === 0 ? null : (
    <Section title="Labels to check">
      <p>
        Every judge contradicts the label on{" "}
        <CasesLink cases={{ agreement: "suspect" }}>{count(suspects.count, "case")}</CasesLink>. Either the label is
        wrong or the case fools them all, so read it before you change it.
      </p>
      <CaseList>
        {suspects.first.map(({ id, label }) => (
          <CaseNote id={id} about={`labelled ${label}`} />
        ))}
      </CaseList>
    </Section>
  );

function Misses({ scorecard: { misses } }: ReportContent) {
  if (misses.length === 0) return null;
  const notes = misses.map((miss) => {
    const said = miss.judges.map((judge) => saidLine(judge));
    const more = said.length - MOST.judgesPerMiss;
    const lines = [
      ...(miss.why ? [`Why: ${miss.why}`] : []),
      ...said.slice(0, MOST.judgesPerMiss),
      ...(more > 0 ? [`${count(more, "more judge was", "more judges were")} wrong.`] : []),
    ];
    return <CaseNote id={miss.case} about={missTitle(miss)} lines={lines} />;
  });
  const rest = notes.slice(MOST.missesUnfolded);
  return (
    <Section title="Worst misses">
      <CaseList>{notes.slice(0, MOST.missesUnfolded)}</CaseList>
      {rest.length > 0 && (
        <Fold title={`${rest.length} more`}>
          <CaseList>{rest}</CaseList>
        </Fold>
      )}
    </Section>
  );
}

const Unscored = ({ scorecard }: ReportContent) => (
  <>
    {scorecard.labels.hidden > 0 && (
      <Section title="Faults that the transcript does not show">
        <p>
          The scores above leave out{" "}
          <CasesLink cases={{ scope: "hidden" }}>{count(scorecard.labels.hidden, "case")}</CasesLink> whose fault no
          judge could see.
        </p>
        <FoldedTable title="Rates on these cases" table={hiddenTable(scorecard)} />
      </Section>
    )}
    {scorecard.labels.unlabelled > 0 && (
      <Section title="Unlabelled cases">
        <p>
          <CasesLink cases={{ label: "unlabelled" }}>{count(scorecard.labels.unlabelled, "case")}</CasesLink>, judged
          but not scored.
        </p>
        <DataTable title="Verdicts on unlabelled cases" table={unlabelledTable(scorecard)} />
        <Lines lines={describePassRates(scorecard)} />
      </Section>
    )}
  </>
);

function Repeat({ scorecard, provenance: { command, version, date, dataHash, sources }, gate }: ReportContent) {
  const facts = {
    Command: command,
    Version: `crossjudge ${version}`,
    Date: date,
    Data: sources.join(", "),
    "Data hash": dataHash,
    Baseline: gate?.baseline,
    Candidate: gate?.candidate,
    Seed: gate?.seed,
  };
  return (
    <Section title="Repeat this run">
      <dl class="facts">
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div>
                <dt>{name}</dt>
                <dd>
                  <code>{oneLine(value)}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
      <FoldedTable title="Models, prompt hashes and costs" table={judgeTable(scorecard)} />
    </Section>
  );
}

export function Overview({ suspects, ...content }: ReportContent & { suspects: Suspects }) {
  const { scorecard, gate } = content;
  const isScored = scorecard.judges.some(({ cases }) => cases > 0);
  return (
    <div class="overview">
      {gate ? (
        <>
          <GateSection gate={gate} />
          <Points points={notePoints(scorecard)} />
        </>
      ) : (
        <Section title="In short">
          <Points points={headline(scorecard)} />
          {isScored && <p class="faint">Brackets hold 95% intervals. Underlined figures lead to their cases.</p>}
        </Section>
      )}
      <Caveats {...content} />
      {isScored && (
        <>
          <Scores {...content} />
          <Failures {...content} />
          <FamilyBias {...content} />
          <SharedErrors {...content} />
          <Misses {...content} />
        </>
      )}
      <LabelsToCheck suspects={suspects} />
      <Unscored {...content} />
      <Repeat {...content} />
    </div>
  );
}
