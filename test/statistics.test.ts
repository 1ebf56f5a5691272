import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeScorecard } from "../src/score/scorecard.ts";
import { ArmSums, testBlindSpot } from "../src/stats/blind-spot.ts";
import { jackknifeMean } from "../src/stats/clusters.ts";
import { correctedRate } from "../src/stats/corrected-rate.ts";
import { crossValidate } from "../src/stats/cross-validate.ts";
import { holm } from "../src/stats/holm.ts";
import { effectiveVotes, phi } from "../src/stats/overlap.ts";
import { pairedDifference, withinMargin } from "../src/stats/paired.ts";
import { rate, wilson } from "../src/stats/rate.ts";
import { tCdf, tQuantile } from "../src/stats/student.ts";
import { hasShared, load, SHARED } from "./support/helpers.ts";

const limits = (estimate) => ({ lower: estimate?.low ?? null, upper: estimate?.high ?? null });

/** Each turns a reference input into the fields of the reference's result that we compute. */
const METHODS = {
  tQuantile: ({ p, df }) => tQuantile(p, df),
  tCdf: ({ t, df }) => tCdf(t, df),
  wilson: ({ p, n, critical }) => limits(wilson(p, n, critical)),
  jackknifeMean: ({ clusters }) => jackknifeMean(clusters),
  holm: ({ p }) => holm(p),
  rate({ clusters, level }) {
    const result = rate(clusters, level);
    return result ? { estimate: result.value, nEff: result.effectiveSize, ...limits(result) } : { estimate: null };
  },
  kappa({ clusters }) {
    const pairs = clusters.flatMap((cluster, group) =>
      cluster.map(([label, outcome]) => ({ label, outcome, linkedGroup: `${group}` })),
    );
    const judge = { name: "j", verdicts: pairs.map(({ outcome }) => [{ outcome, reason: "" }]) };
    const { kappa } = makeScorecard({ cases: pairs.map((pair, i) => ({ ...pair, id: `${i}` })), judges: [judge] })
      .judges[0];
    return { kappa: kappa?.value ?? null, ...limits(kappa) };
  },
  blindSpot({ cases }) {
    const table = new ArmSums(1000);
    for (const each of cases) table.add(...each);
    const result = testBlindSpot([table]);
    if (!result) return { verdict: "too_little_data" };
    const [logOdds, additive] = [result.logOdds, result.additive].map((each) => ({
      estimate: each.value,
      ...limits(each),
    }));
    return { verdict: result.direction, logOdds, additive };
  },
  errorOverlap({ errors }) {
    const pairs = errors.flatMap((a, i) => errors.slice(i + 1).map((b) => ({ phi: phi(a, b) })));
    return {
      pairs,
      effectiveVotes: effectiveVotes(
        errors.length,
        pairs.map((pair) => pair.phi),
      ),
    };
  },
  panelCrossValidation({ loss }) {
    const inFold = (candidate, fold) => loss.reduce((sum, row, i) => (i % 5 === fold ? sum + row[candidate] : sum), 0);
    return crossValidate(loss[0].map((_, candidate) => [0, 1, 2, 3, 4].map((fold) => inFold(candidate, fold))));
  },
  correctedRate({ observed, acceptOnMet, acceptOnUnmet }) {
    const { status, estimate } = correctedRate(observed, acceptOnMet, acceptOnUnmet);
    return { status, estimate: estimate?.value ?? null, ...(estimate && limits(estimate)) };
  },
  paired({ clusters, level, margin }) {
    const result = pairedDifference(clusters, level);
    return {
      ...(result && { estimate: result.value }),
      ...limits(result),
      gate: withinMargin(result, margin),
      pWorse: result?.pBelow ?? null,
      mdd: result?.detectable ?? null,
    };
  },
};

describe.skipIf(!hasShared)("against SciPy, statsmodels and scikit-learn", () => {
  const { vectors, tolerance } = hasShared ? JSON.parse(load(join(SHARED, "reference/stats-reference.json"))) : {};

  function expectClose(actual, expected, where) {
    if (typeof actual === "object" && actual !== null) {
      for (const key of Object.keys(Array.isArray(expected) ? expected : actual))
        expectClose(actual[key], expected[key], `${where}.${key}`);
    } else if (typeof actual === "number" && typeof expected === "number") {
      expect(Math.abs(actual - expected), where).toBeLessThanOrEqual(
        tolerance.absolute + tolerance.relative * Math.abs(expected),
      );
    } else {
      expect(actual, where).toBe(expected);
    }
  }

  test.each(Object.keys(METHODS))("%s", (method) => {
    expect(vectors[method].cases.length).toBeGreaterThan(0);
    for (const { name, input, expected } of vectors[method].cases) expectClose(METHODS[method](input), expected, name);
  });
});

describe("properties", () => {
  const cluster = fc.integer({ min: 1, max: 9 }).chain((size) => fc.tuple(fc.nat(size), fc.constant(size)));
  const clusters = fc.array(cluster, { minLength: 2, maxLength: 60 });

  test("a rate lies inside its interval, and its complement mirrors it", () => {
    fc.assert(
      fc.property(clusters, (sample) => {
        const [one, other] = [rate(sample), rate(sample.map(([sum, size]) => [size - sum, size]))];
        expect([0, one.low, one.value, one.high, 1]).toEqual(
          [0, one.low, one.value, one.high, 1].toSorted((a, b) => a - b),
        );
        expect(other.high).toBeCloseTo(1 - one.low, 9);
      }),
    );
  });

  test("swapping two judges mirrors their difference", () => {
    fc.assert(
      fc.property(clusters, (sample) => {
        const [one, other] = [pairedDifference(sample), pairedDifference(sample.map(([sum, size]) => [-sum, size]))];
        expect(other.high).toBeCloseTo(-one.low, 9);
        expect(one.high).toBeGreaterThan(one.low);
      }),
    );
  });

  test("a flawless run on 25 groups still allows 14.6%", () => {
    expect(rate(Array(25).fill([0, 4])).high).toBeCloseTo(0.146, 3);
  });
});
