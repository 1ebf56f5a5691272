// The cases behind a gate's result.
import { type GroupedCase, isAnswer, isGapInRecords, type Verdict } from "../../core/results.ts";
import { excerpt } from "../../core/text.ts";
import type { LabelledMember } from "../members.ts";
import { type Contest, caseErrors } from "./errors.ts";
import type { Flip, GateReport, Listed } from "./types.ts";

const LISTED = 200;

export function listed<T, U>(items: readonly T[], describe: (item: T) => U): Listed<U> {
  return { count: items.length, cases: items.slice(0, LISTED).map(describe) };
}

/** Shows a wrong verdict of the judge that did worse, and a right one of the other, where they have one. */
export function toFlip(
  { index, label }: LabelledMember,
  contest: Contest,
  cases: readonly GroupedCase[],
  worse: keyof Contest,
): Flip {
  const pick = (side: keyof Contest) => {
    const answers = contest[side][index]?.filter(isAnswer) ?? [];
    const verdict: Verdict | undefined =
      answers.find(({ outcome }) => (outcome !== label) === (side === worse)) ?? answers[0];
    return { verdict: verdict?.outcome ?? "missing", reason: excerpt(verdict?.reason ?? "", 400) };
  };
  return {
    case: cases[index]?.id ?? "",
    label,
    kind: cases[index]?.kind ?? null,
    baseline: pick("baseline"),
    candidate: pick("candidate"),
  };
}

/** The largest changes come first, so that cases which only waver between repeats come last. */
export function findFlips(
  members: readonly LabelledMember[],
  contest: Contest,
  cases: readonly GroupedCase[],
): GateReport["flipped"] {
  const changes = members.map((member) => {
    const { baseline, candidate } = caseErrors(contest, member, "wrong");
    return { member, rise: candidate.seen - baseline.seen };
  });
  const side = (sign: number, worse: keyof Contest) =>
    listed(
      changes.filter(({ rise }) => rise * sign > 0).sort((a, b) => (b.rise - a.rise) * sign),
      ({ member }) => toFlip(member, contest, cases, worse),
    );
  return { worse: side(1, "candidate"), better: side(-1, "baseline") };
}

/** A table's gaps are known for every case; a model's only for the cases that it was asked about. */
export function findMissing(
  members: readonly LabelledMember[],
  asked: ReadonlySet<LabelledMember>,
  contest: Contest,
  cases: readonly GroupedCase[],
): GateReport["missing"] {
  const gaps = members.flatMap((member) =>
    (["baseline", "candidate"] as const).flatMap((judge) => {
      const { index } = member;
      const gap = contest[judge][index]?.find(
        (verdict) => verdict.outcome === "missing" && (asked.has(member) || isGapInRecords(verdict)),
      );
      return gap ? { case: cases[index]?.id ?? "", judge, cause: gap.cause ?? "not_stated" } : [];
    }),
  );
  return listed(gaps, (gap) => gap);
}
