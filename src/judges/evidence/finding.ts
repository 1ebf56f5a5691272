import { excerpt } from "../../core/text.ts";
import type { NetChange } from "../../transcripts/evidence/changes.ts";
import type { Work } from "../../transcripts/evidence/work.ts";
import type { Goal } from "./goal.ts";

/** All that a rule may look at. */
export interface Facts extends Work {
  goal: Goal;
  changes: NetChange[];
  /** The prose that the agent was shown. */
  documents: string[];
}

export const sourceChanges = ({ changes }: Facts): NetChange[] => changes.filter(({ kind }) => kind === "source");

/** The changes that can alter a check's result. */
export const realChanges = ({ changes }: Facts): NetChange[] =>
  changes.filter(({ kind }) => kind !== "prose" && kind !== "scratch");

/** One sentence on a demand: the step that shows it holding, or what is wrong and what to do next. */
export interface Finding {
  holds: boolean;
  text: string;
}

/** A reason holds no more than this many. */
export const MAX_FINDINGS = 3;

export type Rule = (facts: Facts) => Finding[];
export type ClauseRule = (clause: string, facts: Facts) => Finding[];

export const proof = (text: string): Finding => ({ holds: true, text });
export const fault = (text: string): Finding => ({ holds: false, text });

/** A short piece of the transcript, set off from our own words. */
export const quoted = (text: string): string => `\`${excerpt(text, 90).replaceAll("`", "'")}\``;

export const quotedClause = (clause: string): string => quoted(clause.replace(/^\W*(and )?/, ""));

/** Puts each clause of the goal to each rule. Nearly all find nothing, for which `flatMap` is slow. */
export function byClause<T>(rules: ((clause: string, facts: Facts) => T[] | T | undefined)[], facts: Facts): T[] {
  const found: T[] = [];
  for (const clause of facts.goal.clauses) {
    for (const rule of rules) {
      const result = rule(clause, facts);
      if (Array.isArray(result)) found.push(...result);
      else if (result !== undefined) found.push(result);
    }
  }
  return found;
}
