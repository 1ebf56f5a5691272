// How far the judges' errors coincide. An error here is a false accept or a false reject.
import type { GroupedCase } from "../core/results.ts";
import type { Cluster, Estimate } from "../stats/clusters.ts";
import { effectiveVotes, phi } from "../stats/overlap.ts";
import { at, type ScoredJudge } from "./answers.ts";
import { estimate, type Groups } from "./rates.ts";

const LISTED = 100;

export interface SharedErrors {
  /** For each order of each pair: how often b makes the error on the cases where a makes it. Read it beside b's own rate. */
  pairs: { a: string; b: string; falseAccept: Estimate | null; falseReject: Estimate | null; phi: number | null }[];
  /** How many independent judges they are worth together. Null if one is always right or always wrong. */
  effectiveVotes: number | null;
  /** Cases on which every judge errs in most of its repeats: how many, and the first ids. */
  foolAll: { count: number; cases: string[] };
}

export function findSharedErrors(
  judges: readonly ScoredJudge[],
  groups: Groups,
  cases: readonly GroupedCase[],
): SharedErrors | null {
  if (judges.length < 2 || groups.length === 0) return null;
  const members = groups.flat();
  const isMet = members.map(({ label }) => label === "met");
  const sides = judges.map(({ name, shares }) => ({
    name,
    errors: Float64Array.from(members, ({ index }, i) =>
      isMet[i] ? 1 - at(shares.met, index) : at(shares.met, index),
    ),
  }));

  /** Each case weighs as much as a's error on it. */
  function given(a: Float64Array, b: Float64Array, onMet: boolean): Estimate | null {
    const clusters: Cluster[] = [];
    let i = 0;
    for (const { length } of groups) {
      let both = 0;
      let weight = 0;
      for (const end = i + length; i < end; i++) {
        const product = at(a, i) * at(b, i);
        if (isMet[i] !== onMet || Number.isNaN(product)) continue;
        both += product;
        weight += at(a, i);
      }
      if (weight > 0) clusters.push([both, weight]);
    }
    return estimate(clusters);
  }

  const pairs = sides.flatMap((a) =>
    sides
      .filter((b) => b !== a)
      .map((b) => ({
        a: a.name,
        b: b.name,
        falseAccept: given(a.errors, b.errors, false),
        falseReject: given(a.errors, b.errors, true),
        phi: phi(a.errors, b.errors),
      })),
  );
  const fooling = members.filter((_, i) => sides.every(({ errors }) => at(errors, i) > 0.5));
  return {
    pairs,
    effectiveVotes: effectiveVotes(
      judges.length,
      pairs.map((pair) => pair.phi),
    ),
    foolAll: { count: fooling.length, cases: fooling.slice(0, LISTED).map(({ index }) => cases[index]?.id ?? "") },
  };
}
