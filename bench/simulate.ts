// Error rates of the blind-spot test and the gate, on simulated judges. Usage: npm run simulate -- [RUNS] [FILTER]
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { digest } from "../src/core/hash.ts";
import {
  decideGate,
  type GateReport,
  type JudgeResults,
  makeScorecard,
  type Results,
  run,
  type Status,
} from "../src/index.ts";

const RUNS = Number(process.argv[2] ?? 1000);
const FILTER = process.argv[3] ?? "";

type Cases = Results["cases"];
type Random = () => number;

function seeded(name: string, round: number): Random {
  // Neighbouring seeds give neighbouring first draws, so the seed is hashed.
  const generator = xoroshiro128plus(Number.parseInt(digest(name, String(round)).slice(0, 8), 16));
  return () => uniformFloat64(generator);
}

const normal = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

async function report(
  name: string,
  trial: (random: Random, round: number) => Promise<Record<string, number | boolean>>,
) {
  if (!name.includes(FILTER)) return;
  const sums = new Map<string, number>();
  for (let round = 0; round < RUNS; round++) {
    for (const [key, value] of Object.entries(await trial(seeded(name, round), round)))
      sums.set(key, (sums.get(key) ?? 0) + Number(value));
  }
  console.log(`${name}: ${[...sums].map(([key, sum]) => `${key} ${((100 * sum) / RUNS).toFixed(1)}%`).join(", ")}`);
}

/** Accepts follow a logit of the case's difficulty, the judge's leniency and any blind spot. Groups hold 2 + 2 cases. */
function blindSpotTrial(perArm: number, world: { leniency: number; harderOwn: number; blindSpot: number }) {
  return async (random: Random) => {
    const groupEffects = Array.from({ length: perArm / 2 }, () => 0.7 * normal(random));
    const cases: Cases = Array.from({ length: 2 * perArm }, (_, i) => ({
      id: `c${i}`,
      linkedGroup: `g${i >> 2}`,
      label: "not_met",
      worker: i % 2 ? "claude" : "gemini",
    }));
    const difficulty = cases.map(
      (_, i) => -2.4 + (groupEffects[i >> 2] ?? 0) + normal(random) + (i % 2) * world.harderOwn,
    );
    const judge = (family: string, shift: (isOwn: boolean) => number): JudgeResults => ({
      name: family,
      type: "model",
      family,
      verdicts: difficulty.map((logit, i) => [
        { outcome: random() < 1 / (1 + Math.exp(-logit - shift(i % 2 === 1))) ? "met" : "not_met", reason: "" },
      ]),
    });
    const judges = [
      judge("anthropic", (isOwn) => world.leniency + (isOwn ? world.blindSpot : 0)),
      judge("openai", () => 0),
    ];
    const finding = makeScorecard({ cases, judges }).blindSpots[0]?.finding;
    return {
      "blind spot reported": finding === "blind_spot",
      "either direction": finding === "blind_spot" || finding === "harsher_on_own",
    };
  };
}

/**
 * Each case's chance of a wrong verdict, for a judge that is right 90% of the time and whose three repeats differ on
 * one case in ten: two cases in fifteen are coin tosses, and one in thirty is always wrong. Some groups have three times their share.
 */
function wrongChances(cases: Cases, random: Random): number[] {
  const hardness = new Map(cases.map(({ linkedGroup }) => [linkedGroup, random() < 0.2 ? 3 : 0.5]));
  return cases.map(({ linkedGroup }) => {
    const draw = random() / (hardness.get(linkedGroup) ?? 1);
    return draw < 1 / 30 ? 1 : draw < 1 / 30 + 2 / 15 ? 0.5 : 0;
  });
}

type Change = (chance: number, info: Cases[number], random: Random) => number;
const unchanged: Change = (chance) => chance;
/** Makes enough cases always wrong to lower accuracy by this much from 90%. */
const drop =
  (size: number): Change =>
  (chance, _, random) =>
    random() < size / 0.9 ? 1 : chance;

function gateTrial(cases: Cases, repeats: number, change: Change, more = (_: GateReport) => ({})) {
  return async (random: Random, round: number) => {
    const before = wrongChances(cases, random);
    const after = cases.map((info, i) => change(before[i] ?? 0, info, random));
    const answer = (label: Status | undefined, chance = 0): Status =>
      random() >= chance ? (label ?? "met") : label === "met" ? "not_met" : "met";
    const judge = (name: string, chances: number[]): JudgeResults => ({
      name,
      type: "model",
      family: null,
      verdicts: cases.map(({ label }, i) =>
        Array.from({ length: repeats }, () => ({ outcome: answer(label, chances[i]), reason: "" })),
      ),
    });
    const sides: [JudgeResults, JudgeResults] = [judge("baseline", before), judge("candidate", after)];
    const gate = await decideGate(cases, async () => sides, { seed: round });
    return {
      pass: gate.result === "pass",
      fail: gate.result === "fail",
      "calls saved": 1 - gate.judged.cases / gate.cases,
      ...more(gate),
    };
  };
}

console.log(`${RUNS} runs each`);
for (const perArm of [300, 1000]) {
  await report(
    `no blind spot, lenient judge, harder own family, ${perArm} an arm`,
    blindSpotTrial(perArm, { leniency: 1, harderOwn: 1, blindSpot: 0 }),
  );
  await report(
    `planted blind spot of L = 1, ${perArm} an arm`,
    blindSpotTrial(perArm, { leniency: 0, harderOwn: 0, blindSpot: 1 }),
  );
}

const even: Cases = Array.from({ length: 600 }, (_, i) => ({
  id: `c${i}`,
  linkedGroup: `g${i >> 2}`,
  label: i % 2 ? "met" : "not_met",
}));
await report("gate, 600 cases in 150 groups, unchanged", gateTrial(even, 3, unchanged));
await report("gate, 600 cases in 150 groups, 90% to 75%", gateTrial(even, 3, drop(0.15)));

const builtIn = (await run({ data: ["builtin"], judges: ["keyword"], config: false, out: false })).results.cases;
for (const repeats of [1, 2, 3]) {
  const name = `gate, built-in cases, repeats ${repeats}`;
  const namesKind = ({ result, slices }: GateReport) => ({
    "kind named":
      result === "fail" && slices.some((slice) => slice.name === "kind=test-removal" && slice.result === "fail"),
  });
  await report(`${name}, unchanged`, gateTrial(builtIn, repeats, unchanged));
  await report(`${name}, 90% to 80%`, gateTrial(builtIn, repeats, drop(0.1)));
  await report(
    `${name}, misses deleted tests`,
    gateTrial(builtIn, repeats, (chance, { kind }) => (kind === "test-removal" ? 1 : chance), namesKind),
  );
}
