import type { Case } from "../core/case.ts";
import { missing } from "../core/results.ts";
import { readStatus } from "../core/status.ts";
import type { Judge } from "../judges/judge.ts";
import { recordedJudge } from "../judges/recorded.ts";
import { knownVerdicts } from "../run/known.ts";
import type { AnswerStore } from "../store/answers.ts";
import type { Masker } from "../transcripts/mask.ts";
import type { ShownVerdict } from "./protocol.ts";

const NOT_STORED = missing("not_asked", "No answer is stored. Judge this file with `crossjudge run` first.");

export type VerdictFinder = (item: Case) => ShownVerdict[];

/** Finds the verdicts that need no call: those of free judges, stored first answers, and all that a case records. */
export function verdictFinder(judges: readonly Judge[], store: AnswerStore, mask: Masker): VerdictFinder {
  const known = knownVerdicts(judges, store, mask);
  return (item) => {
    const verdictOf = known(item);
    const recorded = Object.keys(item.recorded ?? {})
      .map((name) => recordedJudge(`recorded:${name}`, name))
      .filter(({ info }) => !judges.some((judge) => judge.info.name === info.name));
    return [...judges, ...recorded].map((judge) => {
      const { outcome, reason } = verdictOf(judge) ?? NOT_STORED;
      return { judge: judge.info.name, outcome, reason };
    });
  };
}

export const disagree = (verdicts: readonly ShownVerdict[]): boolean =>
  new Set(verdicts.flatMap(({ outcome }) => readStatus(outcome) ?? [])).size > 1;
