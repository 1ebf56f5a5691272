import { describe, expect, test } from "vitest";
import { dryRun, makeScorecard, run, score } from "../src/index.ts";
import { describeBlindSpots } from "../src/report/findings.ts";
import { fakeProvider, verdict } from "./support/fake-provider.ts";
import { cli, jsonl, save, someCases } from "./support/helpers.ts";

const WORKERS = { anthropic: "claude-sonnet-5-6", openai: "gpt-5.5", google: "gemini-3-pro" };

/** Every judge accepts its own tenth of the failed work. Those in `blind` accept much more of their own family's. */
function world(workers, judges, { blind = [], groups = 200 } = {}) {
  const cases = Array.from({ length: groups }).flatMap((_, group) =>
    workers.map((family) => ({
      id: `${group} ${family}`,
      linkedGroup: `${group}`,
      label: "not_met",
      worker: WORKERS[family] ?? family,
      family,
    })),
  );
  return makeScorecard({
    cases,
    judges: judges.map((family, j) => ({
      name: family,
      type: "model",
      family,
      verdicts: cases.map((info) => {
        const draw = Number(info.linkedGroup) % 10;
        return [
          {
            outcome: draw === j || (draw > 5 && info.family === family && blind.includes(family)) ? "met" : "not_met",
            reason: "",
          },
        ];
      }),
    })),
  });
}

const findings = ({ blindSpots }) => Object.fromEntries(blindSpots.map(({ judge, finding }) => [judge, finding]));

describe("attribution", () => {
  test("a third family of judges shows whose blind spot it is", () => {
    const scorecard = world(["anthropic", "openai"], ["anthropic", "openai", "google"], { blind: ["anthropic"] });
    expect(findings(scorecard)).toEqual({ anthropic: "blind_spot", openai: "not_detected" });
    expect(scorecard.blindSpots[0]).toMatchObject({
      controls: ["google"],
      additive: { value: expect.closeTo(0.4, 9) },
      own: { cases: 200 },
    });
    expect(scorecard.familyBias).toMatchObject({ lacks: null });
    expect(scorecard.familyBias.falseAccepts.slice(0, 2)).toMatchObject([
      { judgeFamily: "anthropic", workerFamily: "anthropic", rate: { value: 0.5 } },
      { judgeFamily: "anthropic", workerFamily: "openai", rate: { value: 0.1 } },
    ]);
  });

  test("so does a third family of workers, and unknown workers enter neither arm", () => {
    const scorecard = world(["anthropic", "openai", "google", "mystery"], ["anthropic", "openai"], {
      blind: ["openai"],
    });
    expect(findings(scorecard)).toEqual({ anthropic: "not_detected", openai: "blind_spot" });
    expect(scorecard.blindSpots[1].ref.cases).toBe(200);
  });

  test("with two families the effect is shared and neither is blamed", () => {
    const scorecard = world(["anthropic", "openai"], ["anthropic", "openai"], { blind: ["openai"] });
    expect(scorecard.blindSpots).toMatchObject(Array(2).fill({ finding: "shared", effect: "blind_spot" }));
    expect(describeBlindSpots(scorecard).join("\n")).toMatch(/neither can be blamed.*third family/s);
  });

  test.each([
    [["anthropic"], ["anthropic", "openai"], "All failed cases are by anthropic"],
    [["anthropic", "openai"], ["anthropic"], "judges of two or more families"],
    [["anthropic", "openai"], ["google", "meta"], "No judge shares a family"],
  ])("workers %j and judges %j cannot answer", (workers, judges, lacks) => {
    expect(world(workers, judges)).toMatchObject({
      blindSpots: [],
      familyBias: { lacks: expect.stringContaining(lacks) },
    });
  });

  test("a control that never accepts is no control", () => {
    // Only the first ten judges accept anything.
    const scorecard = world(["anthropic", "openai"], ["anthropic", ...Array(9).fill(null), "google"], {
      blind: ["anthropic"],
    });
    expect(scorecard).toMatchObject({
      blindSpots: [{ finding: "too_little_data" }],
      familyBias: { lacks: expect.stringContaining("google cannot serve") },
    });
  });

  test("under 20 groups is too little", () => {
    expect(world(["anthropic", "openai"], ["anthropic", "google"], { groups: 19 }).blindSpots).toMatchObject([
      { finding: "too_little_data", logOdds: null },
    ]);
  });
});

describe("through a run", () => {
  const cases = someCases(60, (i) => ({
    label: "not_met",
    group: `g${i >> 1}`,
    worker: i % 2 ? "claude-opus-5-6" : "in-house",
  }));
  const options = { cases, judges: ["haiku", "gpt"] };

  test("a dry run says what can be attributed, and a family can be stated", async () => {
    expect((await dryRun(options)).blindSpots).toMatchObject({ tests: [], lacks: expect.stringContaining("--family") });
    const { stdout } = await cli([
      "run",
      save("c.jsonl", jsonl(cases)),
      "-j",
      "haiku",
      "-j",
      "gpt",
      "--family",
      "In-House=Acme",
      "--dry-run",
    ]);
    expect(stdout).toMatch(
      /can attribute.*haiku: failed work by anthropic, 30 cases in 30 groups; by others, 30 cases in 30 groups/s,
    );
    await expect(dryRun({ ...options, families: { inhouse: "acme" } })).rejects.toThrow('named "inhouse"');
  });

  test("judges that never disagree get no interval, and stated families reach the table", async () => {
    await fakeProvider(() => verdict("not_met"));
    save("crossjudge.yaml", "families: {in-house: acme}");
    const { scorecard } = await run(options);
    expect(scorecard.blindSpots).toMatchObject([{ judge: "haiku", finding: "never_disagree", logOdds: null }]);
    expect((await score({ tables: ["reports/latest/verdicts.csv"], config: false })).scorecard).toEqual(scorecard);
  });

  test.each([
    ["only its own judge", (body) => body.model.startsWith("claude"), "favours_own_name"],
    ["every judge", () => true, "not_detected"],
  ])("a name that sways %s", async (_, isSwayed, finding) => {
    const fake = await fakeProvider(({ prompt, body }) =>
      verdict(isSwayed(body) && prompt.includes("is Claude") ? "met" : "not_met"),
    );
    const { scorecard } = await run({ ...options, cases: [...cases, ...someCases(70).slice(60)], nameSwap: true });
    expect(fake.requests).toHaveLength(2 * 70 + 2 * 3 * 60);
    expect(scorecard.judges).toMatchObject([{ name: "haiku", falseAccept: { value: 0 } }, { name: "gpt" }]);
    expect(scorecard.nameSwaps).toMatchObject([
      { judge: "haiku", other: "google", controls: ["gpt"], cases: 60, finding },
      { finding: "not_detected" },
    ]);
    const again = await cli(["score", "reports/latest/verdicts.csv"]);
    expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining("the stated name alone") });
  });

  test("a stored name swap never compares a judge's corrected family with itself", async () => {
    await fakeProvider(({ prompt }) => verdict(prompt.includes("is Gemini") ? "met" : "not_met"));
    await run({ ...options, nameSwap: true });
    const { scorecard } = await score({ tables: ["reports/latest/verdicts.csv"], families: { gpt: "google" } });
    expect(scorecard.nameSwaps).toMatchObject([
      { judge: "haiku", family: "anthropic", other: "openai" },
      { judge: "gpt", family: "google", other: "openai" },
    ]);
  });

  test("a name swap needs a control", async () => {
    await expect(run({ cases, judges: ["haiku", "keyword"], nameSwap: true })).rejects.toThrow("control");
  });
});
