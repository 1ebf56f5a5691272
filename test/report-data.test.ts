import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gate, makeScorecard, run, score } from "../src/index.ts";
import { casesLink, FILTER_KEYS, readCasesLink } from "../src/report/case-filter.ts";
import { matcher } from "../src/report/cases/match.ts";
import { rankCases } from "../src/report/cases/rank.ts";
import { fakeProvider, verdict } from "./support/fake-provider.ts";
import { aCase, cli, GITHUB_TOKEN, jsonl, load, outputOf, save, someCases } from "./support/helpers.ts";

const REPORT = "reports/latest/report.html";

function blocks(path = REPORT) {
  const found = load(path).matchAll(/<script type="application\/octet-stream" id="data-([\w-]+)">([^<]*)</g);
  return Object.fromEntries(
    [...found].map(([, name, data]) => [name, JSON.parse(gunzipSync(Buffer.from(data, "base64")).toString())]),
  );
}

describe("links to cases", () => {
  test("any filter survives its address", () => {
    const values = fc.string({ unit: "grapheme", minLength: 1 });
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...FILTER_KEYS), values), (filter) => {
        expect(readCasesLink(new URL(casesLink(filter), "file:///report.html").hash)).toEqual({ ...filter });
      }),
    );
  });

  test("a figure's filter lists exactly the cases that the scorecard counts", () => {
    const status = fc.constantFrom("met", "not_met", "impossible");
    const outcome = fc.constantFrom("met", "not_met", "impossible", "invalid", "missing");
    const row = fc.record({
      label: fc.option(status, { nil: undefined }),
      visible: fc.constantFrom(undefined, true, false),
      kind: fc.constantFrom("x", "y"),
      said: fc.tuple(outcome, outcome),
    });
    fc.assert(
      fc.property(fc.array(row, { minLength: 1, maxLength: 30 }), (rows) => {
        const results = {
          cases: rows.map(({ said: _, ...facts }, i) => ({ ...facts, id: `c${i}`, linkedGroup: `c${i}` })),
          judges: ["a", "b"].map((name, j) => ({
            name,
            type: "recorded",
            family: null,
            verdicts: rows.map(({ said }) => [{ outcome: said[j], reason: "" }]),
          })),
        };
        const scorecard = makeScorecard(results);
        const { order, entryAt } = rankCases(results, scorecard);
        const entries = order.map(entryAt);
        const listed = (filter) => entries.filter(matcher({ scope: "scored", ...filter }, results.judges)).length;
        for (const { name: judge, confusion, slices } of scorecard.judges) {
          const { met, not_met, impossible } = confusion;
          expect(listed({ judge, result: "falseAccept" })).toBe(not_met.met + impossible.met);
          expect(listed({ judge, result: "falseReject" })).toBe(met.not_met + met.impossible + met.invalid);
          expect(listed({ judge, result: "falseGiveUp" })).toBe(met.impossible + not_met.impossible);
          expect(listed({ judge, label: "not_met", verdict: "invalid" })).toBe(not_met.invalid);
          for (const { value, judged, accuracy } of slices)
            expect(listed({ judge, kind: value, result: "right" })).toBeCloseTo(judged * (accuracy?.value ?? 0));
        }
        expect(listed({ agreement: "fooled" })).toBe(scorecard.sharedErrors?.foolAll.count ?? 0);
      }),
    );
  });
});

describe("what the pages hold", () => {
  test("the built-in benchmark fits in 3 MB with every transcript", async () => {
    const { scorecard } = await run();
    expect(statSync(REPORT).size).toBeLessThan(3e6);
    expect(blocks().index.blocks.flat()).toHaveLength(scorecard.cases);
    expect(load(REPORT)).not.toContain("most worth reading");
  });

  test("a large run lists every case, keeps the errors' transcripts with their twins, and says so", async () => {
    const cases = someCases(2500, (i) => (i === 2499 ? { label: "not_met", twinOf: "c2498" } : {}));
    await run({ cases, judges: ["self-report"] });
    const { index, cases: listed } = blocks();
    expect(listed).toHaveLength(2500);
    expect(index.blocks.flat()).toHaveLength(1000);
    expect(index.blocks.flat()).toEqual(expect.arrayContaining(["c2498", "c2499"]));
    expect(load(REPORT)).toContain("keeps only the 1,000 transcripts most worth reading");
  });

  test("output that does not compress still leaves the page under 25 MB", async () => {
    const cases = someCases(30, () => ({ transcript: outputOf(randomBytes(750_000).toString("base64")) }));
    await run({ cases, judges: ["self-report"], mask: false });
    expect(statSync(REPORT).size).toBeLessThan(25e6);
    expect(blocks().index.blocks.flat().length).toBeGreaterThan(10);
  });

  test("secrets are masked in transcripts and in the command", async () => {
    save("cases.jsonl", jsonl([aCase("a", { transcript: outputOf(`token ${GITHUB_TOKEN}`) })]));
    expect((await cli(["run", "cases.jsonl", "--forbid", GITHUB_TOKEN])).code).toBe(0);
    expect(blocks()["transcripts-0"][0].steps[1].text).toBe("token [masked]");
    expect(load(REPORT)).toContain("crossjudge run cases.jsonl --forbid [masked]");
    expect(load(REPORT) + load("reports/latest/report.md")).not.toContain(GITHUB_TOKEN);
  });

  test("secrets are masked whichever judges ran, and when their answers were stored", async () => {
    await fakeProvider();
    const recorded = { a: { status: "met" } };
    save(
      "cases.jsonl",
      jsonl([aCase("clean", { recorded }), aCase("a", { transcript: outputOf(GITHUB_TOKEN), recorded })]),
    );
    for (const judge of ["recorded:a", "haiku", "haiku", "haiku[narration=false]", "keyword"]) {
      await run({ data: ["cases.jsonl"], judges: [judge] });
      expect(blocks()["transcripts-0"][1].steps[1].text, judge).toBe("[masked]");
    }
  });

  test("with --only, each id keeps its own transcript and the others stay out", async () => {
    await run({ cases: someCases(6, (i) => ({ kind: i % 2 ? "odd" : "even" })), only: ["kind=odd"] });
    const { index, "transcripts-0": held } = blocks();
    expect(index.blocks).toEqual([["c1", "c3", "c5"]]);
    expect(held.map(({ condition }) => condition)).toEqual(["c1", "c3", "c5"].map((id) => `tests of ${id} pass`));
  });

  test.each([
    ["all fit", 100],
    ["only some fit", 750_000],
  ])("a run that waits for its judge keeps the same transcripts as a stored one, when %s", async (_, bytes) => {
    const output = (i) =>
      `${i === 0 ? GITHUB_TOKEN : ""} ${randomBytes(bytes).toString("hex").replace(/.{60}/g, "$&\n")}`;
    save("cases.jsonl", jsonl(someCases(bytes > 100 ? 28 : 4, (i) => ({ transcript: outputOf(output(i)) }))));
    const fake = await fakeProvider(({ prompt }) =>
      sleep(200, verdict(prompt.includes("c27 pass") ? "not_met" : "met")),
    );
    const options = { data: ["cases.jsonl"], judges: [fake.chat], concurrency: 32 };
    await run(options);
    const waited = blocks();
    await run(options);
    expect(JSON.stringify(blocks()) === JSON.stringify(waited)).toBe(true);
    expect(JSON.stringify(waited)).not.toContain(GITHUB_TOKEN);
    expect(waited.index.blocks.flat()).toContain(bytes > 100 ? "c27" : "c3");
    expect(waited.index.blocks.flat().length < waited.cases.length).toBe(bytes > 100);
  });

  test("a case file that changes during the calls costs the page its transcript, not the run its report", async () => {
    save("cases.jsonl", jsonl([aCase("a")]));
    const fake = await fakeProvider(
      () => save("cases.jsonl", jsonl([aCase("a", { condition: "new" })])) && verdict("met"),
    );
    const { scorecard } = await run({ data: ["cases.jsonl"], judges: [fake.chat] });
    expect(scorecard.judges[0].accuracy.value).toBe(1);
    expect(blocks().index.blocks).toEqual([]);
  });

  test("score and gate write both pages, and a chart that no longer applies is removed", async () => {
    const cases = someCases(12, (i) => ({ kind: `k${i % 2}`, label: i % 3 ? "met" : "not_met" }));
    await run({ cases });
    await score({ tables: ["reports/latest/verdicts.csv"] });
    await gate({ cases, baseline: "keyword", candidate: "self-report" });
    for (const folder of ["rescored", "gate"])
      expect(readdirSync(`reports/${folder}`)).toEqual(expect.arrayContaining(["report.html", "summary.html"]));
    expect(blocks("reports/rescored/report.html").index.blocks).toBeNull();
    expect(blocks("reports/gate/report.html").index.blocks.flat()).toHaveLength(12);

    expect(existsSync("reports/latest/chart-kinds.svg")).toBe(true);
    await run({ cases: someCases(3) });
    expect(existsSync("reports/latest/chart-kinds.svg")).toBe(false);
  });
});
