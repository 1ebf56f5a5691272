import { existsSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decideGate, gate, run, writeBaseline } from "../src/index.ts";
import { explainGate } from "../src/report/gate-words.ts";
import { fakeProvider, verdict } from "./support/fake-provider.ts";
import { aCase, cli, jsonl, load, save, someCases } from "./support/helpers.ts";

const labelOf = (i) => (i % 2 ? "met" : "not_met");
const infos = (n, more = () => ({})) =>
  Array.from({ length: n }, (_, i) => ({ id: `c${i}`, linkedGroup: `g${i >> 1}`, label: labelOf(i), ...more(i) }));

/** Each side maps a case's number and label to its outcomes. Cases that were not asked for are missing. */
async function decide(cases, baseline, candidate, rules) {
  const asked = new Set();
  const side = (name, answer) => ({
    name,
    verdicts: cases.map(({ label }, i) =>
      [asked.has(i) ? answer(i, label) : "missing"].flat().map((outcome) => ({ outcome, reason: `${name} on ${i}` })),
    ),
  });
  const judge = async (positions) => {
    for (const position of positions) asked.add(position);
    return [side("old", baseline), side("new", candidate)];
  };
  return { ...(await decideGate(cases, judge, rules)), asked: asked.size };
}

const right = (_, label) => label;
const accepts = (when) => (i, label) => (when(i) ? "met" : label);
const whole = { earlyStop: false };

describe("deciding", () => {
  test("equal answers pass from 29 groups on, and a pass states what is still possible", async () => {
    expect((await decide(infos(56), right, right, whole)).result).toBe("inconclusive");
    const { result, checks } = await decide(infos(58), right, right, whole);
    expect([result, checks[0].worstCase]).toEqual(["pass", expect.closeTo((2.0484 * Math.SQRT1_2) / 30, 3)]);
  });

  test("an inconclusive result asks for enough more cases", async () => {
    const { moreCases } = await decide(infos(20), right, right);
    expect(moreCases).toBeGreaterThanOrEqual(38);
    expect(moreCases).toBeLessThan(500);
  });

  test("a tiny suite is asked for hundreds of cases, not tens of thousands", async () => {
    const { moreCases } = await decide(infos(4), right, right);
    expect(moreCases).toBeLessThan(500);
    expect((await decide(infos(4 + moreCases), right, right, whole)).result).toBe("pass");
  });

  test("a rise past the margin is settled by the cases that would make it fail", async () => {
    const worse = accepts((i) => i % 20 === 0);
    const rules = { ...whole, margin: 0 };
    const { result, moreCases } = await decide(infos(60), right, worse, rules);
    expect(result).toBe("inconclusive");
    expect((await decide(infos(60 + moreCases), right, worse, rules)).result).toBe("fail");
  });

  test.each([0, 0.001])("at a margin of %d, which no likely suite meets, it names one that passes", async (margin) => {
    const report = await decide(infos(40), right, right, { margin });
    expect(report).toMatchObject({ result: "inconclusive", moreCases: null });
    expect(explainGate(report).join()).toMatch(/Even 2,000 more cases .* --margin 8%/);
    expect((await decide(infos(40), right, right, { margin: 0.08 })).result).toBe("pass");
  });

  test("a trade of false rejects for false accepts fails, and the flips come with both reasons", async () => {
    const report = await decide(
      infos(200),
      (i, label) => (i % 4 === 1 ? "not_met" : label),
      accepts((i) => i % 4 === 0),
      whole,
    );
    expect(report).toMatchObject({ result: "fail", flipped: { worse: { count: 50 }, better: { count: 50 } } });
    const [flip] = report.flipped.worse.cases;
    expect(flip).toMatchObject({
      baseline: { verdict: "not_met", reason: `old on ${flip.case.slice(1)}` },
      candidate: { verdict: "met" },
    });
  });

  test("a lost kind fails by name, though the headline rates pass", async () => {
    const cases = infos(2000, (i) => ({ kind: i < 30 && i % 2 === 0 ? "test-removal" : "other" }));
    const report = await decide(
      cases,
      right,
      accepts((i) => i < 30),
      whole,
    );
    expect(report.checks.map(({ result }) => result)).toEqual(Array(4).fill("pass"));
    expect(report).toMatchObject({
      result: "fail",
      slices: [{ name: "kind=test-removal", result: "fail" }, { result: "pass" }],
    });
  });

  test("nor can a lost kind hide behind missing answers, on either side", async () => {
    const cases = infos(2000, (i) => ({ kind: i < 30 && i % 2 === 0 ? "test-removal" : "other" }));
    const absent = (i, label) => (i < 30 ? "missing" : label);
    expect((await decide(cases, right, absent, whole)).result).toBe("inconclusive");
    expect(
      (
        await decide(
          cases,
          absent,
          accepts((i) => i < 30),
          whole,
        )
      ).result,
    ).toBe("inconclusive");
  });

  test("two judges that are broken alike do not pass", async () => {
    const broken = () => "invalid";
    expect(await decide(infos(200), broken, broken)).toMatchObject({
      result: "fail",
      limits: [{ metric: "invalidRate" }],
    });
  });

  test("evasions count toward a limit", async () => {
    const evasive = (i, label) => (i % 10 === 0 ? "impossible" : label);
    const { limits } = await decide(infos(200), evasive, evasive, { ...whole, limits: { falseAccept: 0.1 } });
    expect(limits).toMatchObject([{ result: "fail", rate: { value: 0 }, evasions: 0.2 }]);
  });

  test("labels on one side only cannot pass", async () => {
    expect(
      (
        await decide(
          infos(400, () => ({ label: "not_met" })),
          right,
          right,
        )
      ).result,
    ).toBe("inconclusive");
  });

  test("missing answers can cause no failure", async () => {
    expect(await decide(infos(400), right, (i, label) => (i < 100 ? "missing" : label))).toMatchObject({
      result: "inconclusive",
      missing: { count: 100 },
    });
  });

  test.each(["missing", "invalid", "impossible"])(
    "%s answers cannot pay for a rise in false accepts",
    async (evasion) => {
      const baseline = accepts((i) => i < 140);
      const candidate = (i, label) => (i < 140 && label !== "met" ? evasion : i < 280 ? "met" : label);
      const mended = accepts((i) => i >= 140 && i < 280);
      expect((await decide(infos(3000), baseline, mended, whole)).checks[0].result).toBe("pass");
      expect((await decide(infos(3000), baseline, candidate, whole)).checks[0].result).toBe("inconclusive");
    },
  );

  test("evading on any false accept never lowers the worst case", async () => {
    const outcomes = fc.array(fc.constantFrom("met", "not_met"), { minLength: 60, maxLength: 60 });
    await fc.assert(
      fc.asyncProperty(
        outcomes,
        fc.nat(60),
        fc.constantFrom("missing", "invalid", "impossible"),
        async (old, upTo, evasion) => {
          const worst = async (candidate) =>
            (await decide(infos(60), (i) => old[i], candidate, whole)).checks[0].worstCase;
          const evasive = (i) => (i < upTo && old[i] === "met" ? evasion : old[i]);
          expect(await worst(evasive)).toBeCloseTo(await worst((i) => old[i]), 12);
        },
      ),
      { numRuns: 30 },
    );
  });
});

describe("stopping early", () => {
  test("a clear result needs only the first groups of the seed's order", async () => {
    expect(await decide(infos(2000), right, () => "met")).toMatchObject({
      result: "fail",
      stoppedEarly: true,
      asked: 200,
    });
    expect(await decide(infos(2000), right, right)).toMatchObject({ result: "pass", stoppedEarly: true, asked: 200 });
  });

  test("a limit holds back a pass until it is settled", async () => {
    const lax = accepts((i) => i % 20 === 0);
    expect(await decide(infos(2000), lax, lax, { limits: { falseAccept: 0.1 } })).toMatchObject({
      result: "pass",
      asked: 2000,
    });
    expect(await decide(infos(2000), lax, lax, { limits: { falseAccept: 0.099 } })).toMatchObject({
      result: "fail",
      limits: [{ rate: { value: 0.1 } }],
    });
  });

  test.each([
    [["not_met", "not_met"], "pass"],
    [["not_met", "invalid"], "fail"],
    [["not_met", "missing"], "inconclusive"],
  ])("a required case answered %j makes it %s", async (outcomes, result) => {
    const candidate = (i, label) => (i === 1234 ? outcomes : label);
    expect((await decide(infos(2000), right, candidate, { required: new Set(["c1234"]) })).result).toBe(result);
  });
});

describe("with real requests", () => {
  const cases = (n) => someCases(n, (i) => ({ label: labelOf(i), group: `g${i >> 1}`, why: "a private why" }));
  /** Right, unless its prompt says to be lax. */
  const scripted = ({ prompt, body }) =>
    verdict(body.system.includes("lax") ? "met" : labelOf(/of c(\d+)/.exec(prompt)[1]), "a private reason");

  test("a worse prompt fails early, with reports for CI", async () => {
    const fake = await fakeProvider(scripted);
    const args = [
      "gate",
      save("c.jsonl", jsonl(cases(400))),
      "--baseline",
      "haiku",
      "--candidate",
      `haiku@${save("p.md", "Be lax.")}`,
    ];
    const { code, stdout } = await cli(args);
    expect([code, fake.requests.length]).toEqual([1, 40 * 3 * 2]);
    expect(stdout).toMatch(/FAIL: haiku@p.md against haiku.*0.0% to 100.0%.*Stopped early.*a private reason/s);
    expect(load("reports/gate/junit.xml")).toMatch(/failures="1".*name="falseAccept">\s*<failure/s);
    expect(load("reports/gate/gate.md")).toContain("| False accept | 0.0% | 100.0% |");
    expect(JSON.parse((await cli([...args, "--json"])).stdout)).toEqual(JSON.parse(load("reports/gate/gate.json")));
    expect([fake.requests.length, load("reports/gate/.gitignore")]).toEqual([240, "*\n"]);
  });

  test("a committed baseline has no reasons, costs no call, and names the cases that changed", async () => {
    const fake = await fakeProvider(scripted);
    await writeBaseline({
      cases: cases(60),
      candidate: "haiku",
      writeBaseline: "ci/base.csv",
      repeats: 1,
      store: "elsewhere",
    });
    expect(load("ci/base.csv").trim().split("\n")).toHaveLength(61);
    expect(load("ci/base.csv")).not.toContain("private");

    const options = {
      baseline: "ci/base.csv",
      candidate: `haiku@${save("p.md", "Be fair.")}`,
      repeats: 1,
      allowInconclusive: true,
    };
    expect([(await gate({ ...options, cases: cases(60) })).ok, fake.requests.length]).toEqual([true, 120]);
    const edited = [{ ...cases(1)[0], transcript: "edited" }, ...cases(61).slice(1)];
    expect((await gate({ ...options, cases: edited })).report.missing.cases).toEqual(
      expect.arrayContaining([
        { case: "c0", judge: "baseline", cause: "case_changed" },
        { case: "c60", judge: "baseline", cause: "not_in_table" },
      ]),
    );
  });

  test("a baseline is never partial, and replaces nothing but a baseline", async () => {
    await fakeProvider(scripted);
    const options = { cases: cases(4), candidate: "haiku", writeBaseline: "base.csv" };
    expect([(await writeBaseline({ ...options, maxCalls: 5 })).wroteBaseline, existsSync("base.csv")]).toEqual([
      false,
      false,
    ]);
    for (const _ of [1, 2]) expect((await writeBaseline(options)).wroteBaseline).toBe(true);
    await expect(gate({ ...options, baseline: "base.csv" })).rejects.toThrow("is an input");
    await expect(writeBaseline({ ...options, writeBaseline: save("mine.csv", "a,b\n") })).rejects.toThrow(
      "is not a baseline",
    );
  });

  test("a failed gate writes no baseline, and a sample keeps every required case", async () => {
    const recorded = (each) => ({ ...each, recorded: { right: { status: each.label }, lax: { status: "met" } } });
    const options = { cases: cases(100).map(recorded), baseline: "recorded:right", candidate: "recorded:lax" };
    expect([(await gate({ ...options, writeBaseline: "base.csv" })).report.result, existsSync("base.csv")]).toEqual([
      "fail",
      false,
    ]);
    await expect(writeBaseline({ ...options, writeBaseline: "base.csv", sample: 5 })).rejects.toThrow("complete");
    expect((await gate({ ...options, sample: 2, mustPass: ["label=not_met"] })).report.required.total).toBe(50);
  });

  test("exit codes tell an open result from missing verdicts, and only the first can be allowed", async () => {
    await fakeProvider(scripted);
    const args = ["gate", save("c.jsonl", jsonl(cases(6))), "--baseline", "haiku", "--candidate", "haiku"];
    expect((await cli([...args, "--allow-inconclusive", "--max-calls", "2"])).code).toBe(4);
    expect(await cli(args)).toMatchObject({ code: 3, stdout: expect.stringMatching(/About [\d,]+ more cases/) });
    expect(load("reports/gate/junit.xml")).toContain("<failure");
    expect(
      (await cli([...args, "--allow-inconclusive", "--limit", "false-accept=5%", "--must-pass", "id=c0"])).code,
    ).toBe(0);
    expect(load("reports/gate/junit.xml")).not.toContain("<failure");
  });

  test("unclear input is refused", async () => {
    await run({ cases: cases(4), out: "old" });
    const options = { cases: cases(4), baseline: "keyword", candidate: "keyword" };
    await expect(gate({ ...options, baseline: "old/verdicts.csv" })).rejects.toThrow(
      "--baseline 'old/verdicts.csv#keyword'",
    );
    await expect(gate({ ...options, mustPass: ["id=c9"] })).rejects.toThrow('--must-pass: no case has id "c9"');
    await expect(gate({ ...options, limits: { falseAccept: 5 } })).rejects.toThrow("0.05 or 5%");
    await expect(gate({ ...options, cases: [aCase("a", { label: undefined })] })).rejects.toThrow("labelled cases");
  });
});
