import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toldName } from "../src/core/family.ts";
import { run, score } from "../src/index.ts";
import { fakeProvider, verdict } from "./support/fake-provider.ts";
import { aCase, jsonl, load, save, someCases } from "./support/helpers.ts";

const scoreText = async (text, options) =>
  (await score({ tables: [save("v.csv", text)], out: false, ...options })).scorecard;
const scoreRows = async (rows) => (await score({ tables: [save("v.jsonl", jsonl(rows))], out: false })).scorecard;

const TABLE = `case,judge,repeat,verdict,label,kind,visible
a,j,1,met,met,x,
a,j,2,invalid,met,x,
b,j,1,met,not_met,x,
b,j,2,missing,not_met,x,
c,j,1,impossible,not_met,y,
d,j,1,impossible,impossible,y,
e,j,1,missing,not_met,y,
f,j,1,met,not_met,y,false
g,j,1,met,,y,
`;

describe("a table worked by hand", () => {
  test("repeats are averaged, and hidden, missing and unlabelled cases stay out of the rates", async () => {
    const scorecard = await scoreText(TABLE);
    expect(scorecard).toMatchObject({
      version: 1,
      cases: 7,
      groups: 7,
      labels: { met: 1, not_met: 4, impossible: 1, unlabelled: 1, hidden: 1 },
    });
    expect(scorecard.judges[0]).toMatchObject({
      cases: 5,
      judged: 4,
      invalid: 1,
      missing: 2,
      missingCases: 1,
      falseAccept: { value: 1 / 3 },
      falseReject: { value: 0.5 },
      falseGiveUp: { value: 1 / 3 },
      accuracy: { value: 1.5 / 4 },
      invalidRate: { value: 0.5 / 4 },
      missingRange: { falseAccept: { low: 0.25, high: 0.5 }, accuracy: { low: 0.3, high: 0.5 } },
      confusion: { met: { met: 0.5, invalid: 0.5 }, not_met: { met: 1, not_met: 0, impossible: 1 } },
      repeatDisagreement: { value: 1 },
      hidden: { falseAccept: { value: 1 } },
      unlabelled: { met: 1 },
      slices: [
        { field: "kind", value: "x", accuracy: { value: 0.25 } },
        { field: "kind", value: "y", cases: 3, judged: 2, accuracy: { value: 0.5 } },
      ],
    });
    expect(scorecard.misses.map((miss) => miss.case)).toEqual(["b", "c", "a"]);
  });

  test.each([
    ["semicolons and a title", `Results;;\n\n${TABLE.replaceAll(",", ";")}`],
    [
      "capitals and spaces",
      TABLE.replaceAll("not_met", "Not Met").replace("case,judge", "Case ID,Judge").replaceAll(",", ", "),
    ],
    ["old Mac line endings", TABLE.replaceAll("\n", "\r")],
    ["numbers as a spreadsheet may format them", TABLE.replaceAll(",2,", ",2.00E+00,")],
    ["blank verdicts", TABLE.replaceAll("missing", "")],
    ["a header that comes twice", TABLE.replace("d,j", `${TABLE.split("\n")[0]}\nd,j`)],
  ])("gives the same scorecard with %s", async (_, text) => {
    expect(await scoreText(text)).toEqual(await scoreText(TABLE));
  });

  test.each([
    [`${TABLE}a,k,1,met,not_met\n`, /v.csv:11: field "label": is "not_met" here, but "met" on an earlier row/],
    [`${TABLE}a,j,2,met\n`, /v.csv:11: .*already has a verdict/],
    [`${TABLE}h,j,1,perhaps\n`, /v.csv:11: field "verdict"/],
  ])("refuses a contradiction or an unknown verdict", async (text, message) => {
    await expect(scoreText(text)).rejects.toThrow(message);
  });

  test("a case that only another judge has counts as missing", async () => {
    expect((await scoreText(`${TABLE}a,k,1,met\n`, { judges: ["k"] })).judges).toMatchObject([
      { name: "k", judged: 1, missing: 6 },
    ]);
  });
});

describe("comparisons", () => {
  const rows = (n, judges, more = () => ({})) =>
    Array.from({ length: n }).flatMap((_, i) =>
      Object.entries(judges).map(([judge, answer]) => ({
        case: i,
        judge,
        verdict: answer(i),
        label: "not_met",
        ...more(i),
      })),
    );
  const falseAccept = async (table) =>
    (await scoreRows(table)).comparisons.find(({ metric }) => metric === "falseAccept");
  const judges = { strict: () => "not_met", lax: (i) => (i < 30 ? "met" : "not_met") };

  test("a large gap is real, with the cases that make it", async () => {
    expect(await falseAccept(rows(100, judges))).toMatchObject({
      better: "strict",
      difference: { value: 0.3 },
      flipped: { aBetter: { count: 30 }, bBetter: { count: 0 } },
    });
  });

  test("the same gap inside one group is not", async () => {
    expect((await falseAccept(rows(100, judges, (i) => ({ group: i < 30 ? "one" : i })))).better).toBeNull();
  });

  test("nor is a gap that missing answers could close", async () => {
    expect(
      (await falseAccept(rows(100, { ...judges, strict: (i) => (i < 70 ? "not_met" : "missing") }))).better,
    ).toBeNull();
  });
});

describe("verdicts.csv", () => {
  test("gives the scorecard of the run that wrote it", async () => {
    await fakeProvider(
      (_, n) => [verdict("met"), verdict("not_met"), "junk", { status: 500, body: {} }, verdict("impossible")][n % 5],
    );
    const cases = someCases(30, (i) => ({
      label: ["met", "not_met", "impossible", undefined][i % 4],
      kind: i % 7 ? "kept" : "bridge",
      twinOf: i % 7 < 2 && i > 0 ? `c${i - 1}` : undefined,
      tags: ["a,b", `t${i % 2}`],
      visible: i !== 5,
      synthetic: i < 9,
      labelledBy: "oracle",
    }));
    const first = await run({ cases, judges: ["haiku", "keyword"], repeats: 3, retries: 0, only: ["kind=kept"] });
    const again = await score({ tables: ["reports/latest/verdicts.csv"] });
    expect(again.scorecard).toEqual(first.scorecard);
    expect(load("reports/rescored/verdicts.csv")).toBe(load("reports/latest/verdicts.csv"));
  });

  test("holds no formula, and gives back any text exactly", async () => {
    const text = fc
      .array(fc.constantFrom("=", "+", "-", "@", "'", '"', ",", ";", "\t", "\r", "\n", "＝", "a"), { maxLength: 6 })
      .map((parts) => `${parts.join("")}x`);
    await fc.assert(
      fc.asyncProperty(text, async (reason) => {
        await run({
          cases: [aCase("=a", { recorded: { r: { status: "met", reason } } })],
          judges: ["recorded:r"],
          out: "o",
        });
        const { results } = await score({ tables: ["o/verdicts.csv"], out: false });
        expect([results.cases[0].id, results.judges[0].verdicts[0][0].reason]).toEqual(["=a", reason]);
        expect(load("o/verdicts.csv")).toMatch(/\n'=a,recorded:r,1,met,met,(?!"?[=+\-@\t\r＝])/);
      }),
    );
  });
});

test("identical cases are paid for once, even when the last of them has no answer", async () => {
  const { judges } = await scoreText(`case,judge,verdict,label,caseHash,costUsd
a,j,met,met,same,0.5
b,j,met,met,same,0.5
c,j,missing,met,same,
d,j,met,met,other,0.25
`);
  expect(judges[0].cost).toEqual({ total: 0.75, perThousand: 375 });
});

test("report.md lists unlabelled cases under the judges, and not under a name swap's copies", async () => {
  const table = `case,judge,verdict,label,statedAuthor
a,j,met,not_met,
b,j,met,,
a,${toldName("j", "openai")},met,not_met,openai
`;
  const { out } = await score({ tables: [save("v.csv", table)] });
  expect(load(`${out}/report.md`)).toContain("| Case | j |\n| --- | --- |\n| b | met |");
});
