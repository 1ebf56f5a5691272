// Takes the groups in a shuffled order, and stops at the first look that settles the gate.
import type { GroupedCase, JudgeResults } from "../../core/results.ts";
import type { GateResult } from "../../stats/paired.ts";
import { byGroup, inIdOrder, type LabelledMember, shuffleGroups, slicesOf } from "../members.ts";
import type { Groups } from "../rates.ts";
import { checkLimits, checkRequired, checkUsable } from "./absolutes.ts";
import { type CheckSpec, runChecks } from "./checks.ts";
import { findFlips, findMissing, listed, toFlip } from "./evidence.ts";
import { casesToSettleGate } from "./more-cases.ts";
import { GATED, type GateCheck, type GateReport, type GateRules } from "./types.ts";

const DEFAULT_MARGIN = 0.05;
const LOOKS = [0.1, 0.2, 0.3, 0.5, 0.7];
const FEWEST_GROUPS_FOR_A_LOOK = 20;
/** Five early looks at this level add at most 0.5 points to each error rate of the gate. */
const EARLY_LEVEL = 0.998;
const SLICED_BY = new Set(["kind", "worker", "tag"]);

/** Gets verdicts for the cases at these positions, and returns all that the baseline and the candidate have so far. */
export type Judging = (positions: number[]) => Promise<[baseline: JudgeResults, candidate: JudgeResults]>;

function sliceSpecs(members: readonly LabelledMember[], cases: readonly GroupedCase[]): CheckSpec[] {
  return slicesOf(members, cases)
    .filter(({ field, groups }) => SLICED_BY.has(field) && groups.flat().length < members.length)
    .map(({ field, value, groups }) => ({ name: `${field}=${value}`, measure: "wrong", groups }));
}

const worstFirst = (a: GateCheck, b: GateCheck) =>
  Number(b.result === "fail") - Number(a.result === "fail") || (b.change?.low ?? -2) - (a.change?.low ?? -2);

/** `judge` is called once for each look, each time with the cases that the look adds. */
export async function decideGate(
  cases: readonly GroupedCase[],
  judge: Judging,
  rules: GateRules = {},
): Promise<GateReport> {
  const { margin = DEFAULT_MARGIN, earlyStop = true } = rules;
  const seed = String(rules.seed ?? 1);
  const { scored, hidden } = inIdOrder(cases);
  const required = [...scored, ...hidden].filter(({ index }) => rules.required?.has(cases[index]?.id ?? ""));
  const all = shuffleGroups(byGroup(scored, cases), cases, "gate", seed);

  const asked = new Set<LabelledMember>();

  function look(groups: Groups, [baseline, candidate]: Awaited<ReturnType<Judging>>): GateReport {
    const stoppedEarly = groups.length < all.length;
    const members = groups.flat();
    const contest = { baseline: baseline.verdicts, candidate: candidate.verdicts };
    const headline = GATED.map((measure): CheckSpec => ({ name: measure, measure, groups }));
    const bySlice = sliceSpecs(members, cases);
    // Slices would use up an early look's small share of the error rate. There they are tested apart.
    const [checks, slices] = stoppedEarly
      ? [runChecks(headline, contest, margin, EARLY_LEVEL), runChecks(bySlice, contest, margin, EARLY_LEVEL)]
      : splitAt(runChecks([...headline, ...bySlice], contest, margin, 0.95), headline.length);
    const limits = [...checkLimits(rules.limits, all, contest.candidate), ...checkUsable(groups, contest.candidate)];
    const must = checkRequired(required, contest.candidate);

    const needed: GateResult[] = [...checks, ...limits, must].map(({ result }) => result);
    if (!stoppedEarly && slices.some(({ result }) => result === "fail")) needed.push("fail");
    const missing = findMissing([...new Set([...scored, ...required])], asked, contest, cases);
    // Gaps outside an early look could hide a slice that fails, so only the last look may pass with any.
    if (slices.some(({ couldFail }) => couldFail) || (stoppedEarly && missing.count > 0)) needed.push("inconclusive");
    const result = needed.includes("fail") ? "fail" : needed.includes("inconclusive") ? "inconclusive" : "pass";
    return {
      result,
      baseline: baseline.name,
      candidate: candidate.name,
      margin,
      cases: scored.length,
      groups: all.length,
      judged: { cases: members.length, groups: groups.length },
      stoppedEarly,
      seed,
      checks,
      slices: slices.sort(worstFirst),
      limits,
      required:
        required.length === 0
          ? null
          : {
              result: must.result,
              total: required.length,
              missed: listed(must.missed, (member) => toFlip(member, contest, cases, "candidate")),
            },
      flipped: findFlips(members, contest, cases),
      missing,
      moreCases: result === "inconclusive" && missing.count === 0 ? casesToSettleGate(checks, margin) : null,
    };
  }

  async function advance(size: number): Promise<GateReport> {
    const groups = all.slice(0, size);
    const fresh = [...new Set([...required, ...groups.flat()])].filter((member) => !asked.has(member));
    for (const member of fresh) asked.add(member);
    return look(groups, await judge(fresh.map(({ index }) => index)));
  }

  const sizes = earlyStop ? LOOKS.map((share) => Math.round(share * all.length)) : [];
  for (const size of sizes.filter((each) => each >= FEWEST_GROUPS_FOR_A_LOOK)) {
    const report = await advance(size);
    if (report.result !== "inconclusive") return report;
  }
  return advance(all.length);
}

const splitAt = <T>(items: T[], position: number): [T[], T[]] => [items.slice(0, position), items.slice(position)];
