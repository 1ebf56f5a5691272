import fc from "fast-check";
import { expect, test } from "vitest";
import { decideGate, makeScorecard } from "../src/index.ts";
import { casesLink, readCasesLink } from "../src/report/case-filter.ts";
import { matcher } from "../src/report/cases/match.ts";
import { rankCases } from "../src/report/cases/rank.ts";
import { dataPoint } from "../src/report/headline.ts";
import { checkTable } from "../src/report/html/gate.tsx";
import { armTable, breakdowns, comparisonTable, judgeTable, scoreTable } from "../src/report/tables.ts";

const FAMILIES = ["anthropic", "openai", "google"];

function anyResults(names, repeats) {
  const verdict = fc.record({
    outcome: fc.constantFrom("met", "met", "not_met", "not_met", "impossible", "invalid", "missing"),
    shortened: fc.boolean(),
    reason: fc.constant(""),
  });
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const row = fc.record({
    label: fc.constantFrom("met", "not_met", "not_met", "impossible", undefined),
    visible: fc.constantFrom(undefined, undefined, undefined, false),
    synthetic: fc.boolean(),
    kind: fc.constantFrom("x", "y"),
    workerFamily: fc.constantFrom(...FAMILIES, undefined),
    said: exactly(exactly(verdict, repeats), names.length),
  });
  return exactly(row, 80).map((rows) => ({
    cases: rows.map(({ said: _, ...facts }, i) => ({ ...facts, id: `c${i}`, linkedGroup: `c${i}` })),
    judges: names.map((name, j) => ({
      name,
      type: "model",
      family: FAMILIES[j],
      verdicts: rows.map(({ said }) => said[j]),
    })),
  }));
}

/** `listed` counts the cases that a cell's link shows. */
function reportOf(results) {
  const scorecard = makeScorecard(results);
  const { order, entryAt } = rankCases(results, scorecard);
  const entries = order.map(entryAt);
  const listed = ({ cases }) => entries.filter(matcher(readCasesLink(casesLink(cases)), results.judges)).length;
  return { scorecard, listed };
}

const check = (results, holds) => fc.assert(fc.asyncProperty(results, holds), { numRuns: 15 });

test.each([
  [["a", "b", "c"], 3],
  [["a", "b"], 1],
])("counts, gaps and arms lead to exactly their cases: judges %j, %i repeats", (names, repeats) =>
  check(anyResults(names, repeats), async (results) => {
    const { scorecard, listed } = reportOf(results);
    const { judges, comparisons, labels } = scorecard;
    const counted = [
      ...scoreTable(judges).rows.map((row) => row[1]),
      ...breakdowns(scorecard).flatMap(({ rows }) => rows.map((row) => row[2])),
      ...armTable(scorecard).rows.flatMap((row) => row.slice(2, 4)),
      ...judgeTable(scorecard).rows.map((row) => row[7]),
    ];
    for (const cell of counted.filter(({ cases }) => cases)) expect(listed(cell)).toBe(Number.parseInt(cell.text, 10));
    expect(listed(dataPoint(scorecard))).toBe(labels.synthetic);

    for (const [a, b, ...cells] of comparisonTable(scorecard).rows) {
      comparisons
        .filter((pair) => pair.a === a && pair.b === b)
        .forEach(({ difference, flipped }, i) => {
          if (difference) expect(listed(cells[i])).toBe(flipped.aBetter.count + flipped.bBetter.count);
        });
    }
    judgeTable(scorecard).rows.forEach((row, j) => {
      const twice = results.judges[j].verdicts.filter((all) => all.filter((v) => v.outcome !== "missing").length > 1);
      if (twice.length > 0) expect(listed(row[8])).toBeCloseTo(twice.length * judges[j].repeatDisagreement.value);
    });
  }),
);

test("a gate's rates, changes and counts lead to exactly their cases", () =>
  check(anyResults(["baseline", "candidate"], 1), async (results) => {
    const { listed } = reportOf(results);
    const gate = await decideGate(results.cases, async () => results.judges, { earlyStop: false });
    const checks = [...gate.checks, ...gate.slices].filter(({ change }) => change);
    checkTable("", checks).rows.forEach(([, baseline, candidate, change, cases], i) => {
      const paired = listed({ cases: { ...cases.cases, judge: "baseline", versus: "candidate" } });
      const both = listed({ cases: { ...candidate.cases, versus: undefined, also: "baseline" } });
      expect(listed(cases)).toBe(checks[i].cases);
      expect(listed(baseline)).toBeCloseTo(paired * checks[i].baseline);
      expect(listed(candidate)).toBeCloseTo(paired * checks[i].candidate);
      expect(listed(change)).toBe(listed(baseline) + listed(candidate) - 2 * both);
    });
    const worse = { judge: "candidate", versus: "baseline", result: "wrong", gap: "more", scope: "scored" };
    expect(listed({ cases: worse })).toBe(gate.flipped.worse.count);
  }));
