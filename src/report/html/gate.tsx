// A gate's result, as the opening of a page.
import type { GateCheck, GateReport } from "../../score/gate/types.ts";
import type { CaseFilter } from "../case-filter.ts";
import { CHECK_HEAD, checkCells, explainGate, flipLines, flipSections, gateTitle, worseSlices } from "../gate-words.ts";
import { COUNTED, linked, SCORED, type Table } from "../tables.ts";
import { missTitle, oneLine } from "../words.ts";
import { CaseList, CaseNote, CasesLink, DataTable, Fold, FoldedTable, Lines } from "./parts.tsx";

const TONES = { pass: "good", fail: "bad", inconclusive: "warn" };
const REASON_LENGTH = 300;

/** The labels that a rate is measured on, where that is not all of them. */
const MEASURED_ON: Record<string, string> = { falseAccept: "failed", falseReject: "met", falseGiveUp: "possible" };
const SIDES = {
  baseline: { judge: "baseline", versus: "candidate", ...SCORED },
  candidate: { judge: "candidate", versus: "baseline", ...SCORED },
};

function checkRow(check: GateCheck) {
  const [name = "", baseline = "", candidate = "", change = "", cases = "", result = ""] = checkCells(check);
  const [, field, value] = /^(\w+)=(.*)$/s.exec(check.name) ?? [];
  const among: CaseFilter = field ? { [field]: value } : { label: MEASURED_ON[check.name] };
  const errors = { ...among, ...(field ? { result: "wrong" } : COUNTED[check.name as keyof typeof COUNTED]) };
  return [
    name,
    linked(baseline, { ...SIDES.baseline, ...errors }),
    linked(candidate, { ...SIDES.candidate, ...errors }),
    linked(change, { ...SIDES.candidate, ...errors, gap: "different" }),
    linked(cases, { ...among, ...SCORED }),
    result,
  ];
}

export const checkTable = (about: string, checks: readonly GateCheck[]): Table => ({
  head: [about, ...CHECK_HEAD],
  rows: checks.map(checkRow),
});

/** `lines` are from `explainGate`. The last says whether the gate stopped early, which a reader must not miss. */
export const GateResult = ({ gate, lines }: { gate: GateReport; lines: string[] }) => (
  <>
    <h2 class={`gate-result ${TONES[gate.result]}`}>{oneLine(gateTitle(gate))}</h2>
    {gate.stoppedEarly && <p class="notice">{oneLine(lines.at(-1) ?? "")}</p>}
    <Lines lines={gate.stoppedEarly ? lines.slice(0, -1) : lines} />
  </>
);

export const GateSection = ({ gate }: { gate: GateReport }) => (
  <section>
    <GateResult gate={gate} lines={explainGate(gate)} />
    <DataTable title="Checks" table={checkTable("Error rate", gate.checks)} />
    <FoldedTable title="Slices that got worse" table={checkTable("Wrong verdicts on", worseSlices(gate))} />
    {flipSections(gate).map(({ title, flips, total, erring }) => (
      <Fold title={title}>
        <p class="faint">
          {total > flips.length && `These are the first ${flips.length}. `}
          <CasesLink cases={{ ...SIDES[erring], result: "wrong", gap: "more" }}>See them all in the list</CasesLink>
        </p>
        <CaseList>
          {flips.map((flip) => (
            <CaseNote id={flip.case} about={missTitle(flip)} lines={flipLines(flip, REASON_LENGTH).slice(1)} />
          ))}
        </CaseList>
      </Fold>
    ))}
  </section>
);
