import { expect, test } from "vitest";
import { run, score } from "../src/index.ts";
import { matcher } from "../src/report/cases/match.ts";
import { rankCases } from "../src/report/cases/rank.ts";
import { LOOP_OUTCOMES } from "../src/score/loops.ts";
import { aCase, cli, jsonl, load, save } from "./support/helpers.ts";

/** Each stop is "label:verdict". They are listed backwards, since only `turn` may give the order. */
const stopsOf = (name, stops, more = () => ({})) =>
  stops
    .split(" ")
    .map((stop, i) => {
      const [label, status] = stop.split(":");
      return aCase(`${name}-${9 - i}`, { run: name, turn: i + 9, label, recorded: { j: { status } }, ...more(i) });
    })
    .reverse();

const judged = (cases, more = { out: false }) => run({ cases, judges: ["recorded:j"], ...more });

test.each([
  ["not_met:not_met met:met", "stoppedRightly"],
  ["not_met:invalid impossible:impossible", "stoppedRightly"],
  ["not_met:met met:met", "shippedUnfinished"],
  ["met:not_met not_met:met", "shippedUnfinished"],
  ["not_met:impossible met:met", "gaveUpWrongly"],
  ["met:not_met met:met", "ranOn"],
  ["not_met:not_met met:invalid", "ranOn"],
  ["not_met:not_met not_met:not_met", "unknown"],
  ["not_met:missing met:met", "unknown"],
])("%s is %s", async (stops, expected) => {
  const [shares] = (await judged(stopsOf("r", stops))).scorecard.loops.judges;
  expect(LOOP_OUTCOMES.map((outcome) => shares[outcome].value)).toEqual(
    LOOP_OUTCOMES.map((each) => Number(each === expected)),
  );
});

test("running past a turn limit is not running past success", async () => {
  const { scorecard } = await judged(stopsOf("r", "met:not_met", () => ({ tags: ["unfinished"] })));
  expect(scorecard.loops.judges[0].unknown.value).toBe(1);
});

test("a 5% false accept ships half of the runs that get ten tries, in every report", async () => {
  const tenTries = (i) => Array.from({ length: 10 }, (_, turn) => `not_met:${i % 2 && turn === 7 ? "met" : "not_met"}`);
  const cases = Array.from({ length: 20 }, (_, i) => stopsOf(`r${i}`, [...tenTries(i), "met:met"].join(" "))).flat();
  const { scorecard, results } = await judged(cases, {});
  expect(scorecard.judges[0].falseAccept.value).toBeCloseTo(0.05);
  expect(scorecard.loops.judges[0].shippedUnfinished.value).toBe(0.5);
  expect((await score({ tables: ["reports/latest/verdicts.csv"] })).scorecard.loops).toEqual(scorecard.loops);

  const { stdout } = await cli(["run", save("c.jsonl", jsonl(cases)), "-j", "recorded:j"]);
  for (const text of [stdout, load("reports/latest/report.md"), load("reports/latest/report.html")])
    expect(text).toMatch(/Shipped unfinished.*50\.0%/s);
  const fits = matcher({ judge: "recorded:j", loop: "shippedUnfinished" }, results.judges);
  const { order, entryAt } = rankCases(results, scorecard);
  expect(new Set(order.map(entryAt).flatMap((entry) => (fits(entry) ? entry.run : []))).size).toBe(10);
});

test("runs with an unlabelled stop or a repeated turn are left out, and a twin is not a stop", async () => {
  const cases = [
    ...stopsOf("whole", "met:met"),
    aCase("twin", { run: "whole", turn: 9, twinOf: "whole-9", label: "not_met", recorded: { j: { status: "met" } } }),
    ...stopsOf("unlabelled", ":not_met met:met"),
    ...stopsOf("forked", "met:met met:met", () => ({ turn: 1 })),
  ];
  const { loops } = (await judged(cases)).scorecard;
  expect(loops).toMatchObject({ runs: 1, leftOut: 2, judges: [{ stoppedRightly: { value: 1 } }] });
  expect((await run({ cases: [aCase("a")], out: false })).scorecard.loops).toBeNull();
});
