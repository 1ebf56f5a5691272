// Replays recorded verdicts through every small panel. Error rates are never multiplied, because judges err together.
import { isAnswer, type JudgeResults } from "../core/results.ts";
import type { Member } from "./members.ts";

/** Panels of three grow with the cube of this. */
const MOST_JUDGES_FOR_MAJORITIES = 16;

export interface Voter {
  name: string;
  /** US dollars per verdict, or null if unknown. */
  cost: number | null;
  /** 1 for an accept, by case and then by round. */
  votes: Uint8Array;
}

export interface Rule {
  name: string;
  /** In the order in which they are asked. A member is asked only while its answer can change the result. */
  members: Voter[];
}

/** A judge with fewer answers to a case than there are rounds repeats them in turn. */
export function toVoter(
  { name, verdicts }: JudgeResults,
  cost: number | null,
  members: readonly Member[],
  rounds: number,
): Voter {
  const votes = new Uint8Array(members.length * rounds);
  members.forEach(({ index }, i) => {
    const answers = verdicts[index]?.filter(isAnswer) ?? [];
    for (let round = 0; round < rounds; round++)
      votes[i * rounds + round] = Number(answers[round % answers.length]?.outcome === "met");
  });
  return { name, cost, votes };
}

/** Single judges, pairs that must both accept, and majorities of three, with the simplest and cheapest first. */
export function allRules(voters: readonly Voter[]): Rule[] {
  const sorted = voters.toSorted((a, b) => (a.cost ?? Number.MAX_VALUE) - (b.cost ?? Number.MAX_VALUE));
  const after = (team: Voter[]) => sorted.slice(Math.max(...team.map((member) => sorted.indexOf(member))) + 1);
  const grow = (teams: Voter[][]) => teams.flatMap((team) => after(team).map((next) => [...team, next]));
  const singles = sorted.map((voter) => [voter]);
  const pairs = grow(singles);
  const trios = voters.length <= MOST_JUDGES_FOR_MAJORITIES ? grow(pairs) : [];
  return [...singles, ...pairs, ...trios].map((members) => {
    const names = members.map(({ name }) => name).join();
    return { name: members.length === 1 ? names : `${members.length === 2 ? "all" : "majority"}(${names})`, members };
  });
}

/** Over the votes from `start` to `end`: how many the rule accepts, and on how many it needs its last member. */
export function replay({ members: [first, second, third] }: Rule, start: number, end: number) {
  let accepts = 0;
  let lastAsked = 0;
  for (let i = start; i < end; i++) {
    const a = first?.votes[i] ?? 0;
    const b = second ? (second.votes[i] ?? 0) : 1;
    accepts += third && a !== b ? (third.votes[i] ?? 0) : a & b;
    lastAsked += third ? a ^ b : second ? a : 1;
  }
  return { accepts, lastAsked };
}

/** US dollars per verdict, when the last member is asked on this share of cases. */
export function ruleCost({ members }: Rule, lastShare: number): number | null {
  if (members.some(({ cost }) => cost === null)) return null;
  return members.reduce((sum, { cost }, i) => sum + (cost ?? 0) * (i === members.length - 1 ? lastShare : 1), 0);
}
