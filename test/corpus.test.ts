// Real agent runs and real verdicts, read in place from beside the checkout.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { score } from "../src/index.ts";
import { fakeProvider, verdict } from "./support/fake-provider.ts";
import { cli, hasShared, load, SHARED } from "./support/helpers.ts";

describe.skipIf(!hasShared)("the corpus", () => {
  test("all 609 runs are judged, offline and through each SDK", async () => {
    const fake = await fakeProvider(({ prompt }) => verdict(prompt.length % 2 ? "met" : "not_met"));
    const judges = ["keyword", "self-report", "haiku", "gpt", "chat:local"].flatMap((name) => ["-j", name]);
    const { code, stdout } = await cli([
      "run",
      join(SHARED, "corpus/runs/*.jsonl.gz"),
      ...judges,
      "--base-url",
      fake.url,
      "--json",
    ]);
    const scorecard = JSON.parse(stdout);
    expect([code, scorecard.cases, scorecard.groups, fake.requests.length]).toEqual([0, 609, 209, 3 * 609]);
    expect(scorecard.judges).toMatchObject(Array(5).fill({ judged: 609, invalid: 0, missing: 0 }));
    expect(scorecard.judges.map(({ shortened }) => shortened > 0)).toEqual([false, false, false, false, true]);
    expect(JSON.parse((await cli(["score", "reports/latest/verdicts.csv", "--json"])).stdout)).toEqual(scorecard);
  });

  test("ReaLMistake shows three blind spots and one harsh judge", async () => {
    const { blindSpots } = (await score({ tables: [join(SHARED, "corpus/verdicts/realmistake.csv.gz")], out: false }))
      .scorecard;
    const figures = (...estimates) =>
      estimates.flatMap(({ value, low, high }) => [value, low, high].map((n) => n.toFixed(3))).join(" ");
    expect(
      Object.fromEntries(
        blindSpots.map((spot) => [spot.judge, `${figures(spot.logOdds, spot.additive)} ${spot.finding}`]),
      ),
    ).toEqual({
      "gpt-4-0125-preview": "2.115 1.809 2.421 0.421 0.364 0.478 blind_spot",
      "gpt-4-0613": "1.634 1.324 1.944 0.309 0.253 0.364 blind_spot",
      "Llama-2-70b-chat-hf": "0.538 0.364 0.713 0.096 0.065 0.127 blind_spot",
      "Llama-2-13b-chat-hf": "0.107 -0.071 0.284 -0.006 -0.039 0.027 not_detected",
      "gpt-3.5-turbo-0125": "-0.361 -0.550 -0.172 -0.074 -0.109 -0.038 harsher_on_own",
    });
  });

  test("the 144 published cells of ReaLMistake follow from its verdicts", async () => {
    const folder = join(SHARED, "corpus/verdicts");
    const cells = load(join(folder, "realmistake-published.csv"))
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split(","));
    expect(cells).toHaveLength(144);
    const scorecards = new Map();
    for (const [metric, worker, kind, name, percent] of cells) {
      const only = [`worker=${worker}`, `kind=${kind}`];
      if (!scorecards.has(`${only}`))
        scorecards.set(
          `${only}`,
          (await score({ tables: [join(folder, "realmistake.csv.gz")], only, out: false })).scorecard,
        );
      const { judges, labels } = scorecards.get(`${only}`);
      const judge = judges.find((each) => each.name === name);
      const ours = metric === "accuracy" ? judge.accuracy.value : judge.confusion.not_met.not_met / labels.not_met;
      expect(Math.abs(ours * 100 - Number(percent)), `${metric} ${only} ${name}`).toBeLessThanOrEqual(0.05 + 1e-9);
    }
  });
});
